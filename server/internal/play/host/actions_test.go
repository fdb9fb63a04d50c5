package host

import (
	"context"
	"testing"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func TestARepeatedRequestGetsItsMatchWithoutANewPlan(t *testing.T) {
	h := newTestHost(t, 0)
	first, err := h.Create(t.Context(), alak("once", match.Me))
	fixture.WantError(t, err, nil)
	h.restart()
	again, err := h.Create(t.Context(), creation("once", match.CreateRequest{Game: "no game"}))
	fixture.WantError(t, err, nil)
	fixture.Want(t, "match", again.Summary, first.Summary)
}

func TestARequestWhoseIDIsTakenGetsAnother(t *testing.T) {
	h := newTestHost(t, 0)
	taken, check := match.NewID(h.config.State.IDKey(), "ana", "unlucky", 0)
	_, err := h.createIfAbsent(t.Context(), taken, check+1, alak("", match.Anyone))
	fixture.WantError(t, err, nil)
	m, err := h.Create(t.Context(), alak("unlucky", match.Me))
	fixture.WantError(t, err, nil)
	fixture.Want(t, "is the other request's match", m.ID == taken || m.Waiting(), false)
}

func TestAMatchOfThreeSeatsIsRefusedBeforeItIsStored(t *testing.T) {
	h := newTestHost(t, 0)
	_, err := h.Create(t.Context(), Creation{Player: "ana", Plan: func(yield engine.Yield) (match.Plan, error) {
		p, err := alak("", match.Me).Plan(yield)
		p.Seats = append(p.Seats, &stored.Seat{Player: "ana"})
		return p, err
	}})
	fixture.WantError(t, err, refusal.NotAllowed)
	fixture.Want(t, "live matches", h.config.State.Listing.Len(), 0)
}

func TestOnlyOneOfTwoMatchesTakesTheLastSeat(t *testing.T) {
	h := newTestHost(t, 1)
	create := func(ctx context.Context) error {
		_, err := h.Create(ctx, alak("", match.Me))
		return err
	}
	ctx, cancel := context.WithCancel(t.Context())
	h.log.beforeAppend = cancel
	fixture.WantError(t, create(ctx), context.Canceled) // A match that is not stored does not count.

	var id match.ID
	h.log.beforeAppend = func() {
		h.log.beforeAppend = func() {}
		id = h.create(match.Me).ID
	}
	fixture.WantError(t, create(t.Context()), refusal.LimitExceeded)
	fixture.WantError(t, h.act(t.Context(), id, resign), nil)
	fixture.WantError(t, create(t.Context()), nil)
}

func TestAMatchThatLosesARaceIsPlannedOnce(t *testing.T) {
	h := newTestHost(t, 2)
	h.log.beforeAppend = func() {
		h.log.beforeAppend = func() {}
		h.create(match.Me)
	}
	c, plans := alak("", match.Me), 0
	plan := c.Plan
	c.Plan = func(yield engine.Yield) (match.Plan, error) {
		plans++
		return plan(yield)
	}
	_, err := h.Create(t.Context(), c)
	fixture.WantError(t, err, nil)
	fixture.Want(t, "plans and live matches", []int{plans, h.config.State.Listing.Len()}, []int{1, 2})
}

func TestExpireSparesAMatchThatHasChanged(t *testing.T) {
	h := newTestHost(t, 0)
	idle := h.create(match.Me).Summary
	fixture.WantError(t, h.act(t.Context(), idle.ID, firstMove), nil)
	fixture.WantError(t, h.Expire(t.Context(), idle), nil)
	fixture.Want(t, "over", h.get(idle.ID).Over(), false)

	fixture.WantError(t, h.Expire(t.Context(), h.get(idle.ID).Summary), nil)
	fixture.Want(t, "reason", h.get(idle.ID).Ended.GetReason(), stored.Reason_REASON_ABANDONED)
}

func TestTheQuotaCountsAMatchOnceThatIsListedAndStillBeingStored(t *testing.T) {
	h := newTestHost(t, 2)
	h.log.afterAppend = func() {
		h.log.afterAppend = func() {}
		h.create(match.Me)
	}
	h.create(match.Me)
	fixture.Want(t, "live matches", h.config.State.Listing.Len(), 2)
}

func TestALateMoveIsRefusedThoughNothingElseEndsTheMatch(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		h := newTestHost(t, 0)
		m, err := h.Create(t.Context(), creation("", match.CreateRequest{Game: "alak", Opponent: match.Me, Clock: match.ClockRequest{PerMove: new(time.Second)}}))
		fixture.WantError(t, err, nil)
		time.Sleep(time.Second)
		fixture.WantError(t, h.act(t.Context(), m.ID, firstMove), refusal.MatchOver)
		fixture.Want(t, "reason", h.get(m.ID).Ended.GetReason(), stored.Reason_REASON_TIMED_OUT)
	})
}
