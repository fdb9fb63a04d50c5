package host

import (
	"fmt"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/state"
)

// otherServer returns a second host on the same log. Each learns of the other's records as
// servers on one database do.
func (h testHost) otherServer() testHost {
	h.restart()
	return h
}

func TestAMoveIsFoldedThenPublishedOnceThenAnnounced(t *testing.T) {
	for _, writer := range []string{"this server", "another server"} {
		t.Run(writer, func(t *testing.T) {
			mover := newTestHost(t, 0)
			id, s := mover.create(match.Me).ID, mover.config.State
			var handle *Handle
			var steps []string
			note := func(step string) {
				steps = append(steps, fmt.Sprintf("%s: folds at %d, view at %d", step, s.Listing.SeatedIn("ana")[0].Sequence, handle.Match().Sequence))
			}
			s.WrapMatchFold(func(fold state.MatchFold) state.MatchFold {
				return func(r state.MatchRecord) state.MatchChange {
					defer note("folded")
					return fold(r)
				}
			})
			h := mover.otherServer()
			if handle = h.use(id); writer == "this server" {
				mover = h
			}
			var announced *View
			s.Subscribe(func(match.Summary) {
				note("announced")
				announced = handle.View()
			})

			fixture.WantError(t, mover.act(t.Context(), id, firstMove), nil)
			fixture.Want(t, "the steps", steps, []string{"folded: folds at 2, view at 1", "announced: folds at 2, view at 2"})
			fixture.Want(t, "published again", handle.View() != announced, false)
		})
	}
}

func TestWhoeverSeesTheFoldsChangeOpensTheNewMatch(t *testing.T) {
	h := newTestHost(t, 0)
	id := h.create(match.Me).ID
	found := make(chan int, 1)
	h.config.State.WrapMatchFold(func(fold state.MatchFold) state.MatchFold {
		return func(r state.MatchRecord) state.MatchChange {
			change, started := fold(r), make(chan struct{})
			go func() {
				close(started) // The match is yet to be published.
				found <- h.get(id).Sequence
			}()
			<-started
			return change
		}
	})
	h.restart()
	h.use(id)
	for i := range 20 {
		fixture.WantError(t, h.act(t.Context(), id, []match.Action{firstMove, {Kind: match.Undo}}[i%2]), nil)
		fixture.Want(t, "the sequence", <-found, i+2)
	}
}

func TestTheMatchThatWasCheckedIsTheOnePublished(t *testing.T) {
	h := newTestHost(t, 0)
	handle := h.use(h.create(match.Me).ID)
	m, _, err := handle.Act(t.Context(), "ana", firstMove)
	fixture.WantError(t, err, nil)
	fixture.Want(t, "applied again", handle.Match() != m, false)
}

func TestAMoveThatLosesToAnotherServerIsNeverShown(t *testing.T) {
	h := newTestHost(t, 0)
	id, other := h.create(match.Me).ID, h.otherServer()
	h.log.beforeAppend = func() {
		h.log.beforeAppend = func() {}
		fixture.WantError(t, other.act(t.Context(), id, firstMove), nil)
	}
	fixture.WantError(t, h.act(t.Context(), id, match.Action{Kind: match.Move, Move: "1-4", Expected: 1}), refusal.StaleSequence)
	events := h.get(id).Events
	fixture.Want(t, "events", []any{len(events), events[1].Step.Move.String()}, []any{2, "0-4"})
}

func TestARequestThatTwoServersGetMakesOneMatch(t *testing.T) {
	h := newTestHost(t, 0)
	other := h.otherServer()
	var first *match.Match
	h.log.beforeAppend = func() {
		h.log.beforeAppend = func() {}
		var err error
		first, err = other.Create(t.Context(), alak("request", match.Me))
		fixture.WantError(t, err, nil)
		fixture.WantError(t, other.act(t.Context(), first.ID, firstMove), nil)
	}
	m, err := h.Create(t.Context(), alak("request", match.Me))
	fixture.WantError(t, err, nil)
	fixture.Want(t, "the match", []any{m.ID, m.Sequence, h.config.State.Listing.Len()}, []any{first.ID, 2, 1})
}

func TestARecordThatComesDuringAReplayIsNotMissed(t *testing.T) {
	other := newTestHost(t, 0)
	id, h := other.create(match.Me).ID, other.otherServer()
	h.log.afterRead = func() { fixture.WantError(t, other.act(t.Context(), id, firstMove), nil) }
	fixture.Want(t, "the sequence", h.get(id).Sequence, 2)
}

func TestARequestThatTwoServersGetIsNotRefusedForItsOwnMatch(t *testing.T) {
	h := newTestHost(t, 1)
	other, c := h.otherServer(), alak("request", match.Me)
	other.config.Pool = pool.New(1)
	var first *match.Match
	slow := c
	slow.Plan = func(yield engine.Yield) (_ match.Plan, err error) {
		if first, err = other.Create(t.Context(), c); err != nil {
			return match.Plan{}, err
		}
		return c.Plan(yield)
	}
	m, err := h.Create(t.Context(), slow)
	fixture.WantError(t, err, nil)
	fixture.Want(t, "the match", m.ID, first.ID)
}
