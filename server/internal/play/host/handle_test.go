package host

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func TestAChangeIsShownOnlyOnceItIsStored(t *testing.T) {
	h := newTestHost(t, 0)
	id := h.create(match.Me).ID
	changed := h.use(id).View().Changed("ana")

	// A reader who waited for the commit would deadlock here.
	h.log.beforeAppend = func() {
		fixture.Want(t, "sequence during the append", h.get(id).Sequence, 1)
		fixture.Want(t, "changed during the append", isClosed(changed), false)
	}
	fixture.WantError(t, h.act(t.Context(), id, firstMove), nil)
	fixture.Want(t, "changed", isClosed(changed), true)
	h.restart()
	fixture.Want(t, "sequence after a restart", h.get(id).Sequence, 2)
}

func TestACancelledCommitLeavesNoTrace(t *testing.T) {
	h := newTestHost(t, 0)
	id := h.create(match.Me).ID
	ctx, cancel := context.WithCancel(t.Context())
	h.log.beforeAppend = cancel
	fixture.WantError(t, h.act(ctx, id, match.Action{Kind: match.Move, Move: "1-4"}), context.Canceled)
	fixture.WantError(t, h.act(t.Context(), id, firstMove), nil)
	for range 2 {
		events := h.get(id).Events
		fixture.Want(t, "events", []any{len(events), events[1].Step.Move.String()}, []any{2, "0-4"})
		h.restart()
	}
}

func TestARecordThatWouldNotReplayIsNotStored(t *testing.T) {
	h := newTestHost(t, 0)
	handle := h.use(h.create(match.Me).ID)
	before := h.log.Stats().Records
	_, err := handle.Commit(t.Context(), func(*match.Match, time.Time) (*stored.Match, error) { return &stored.Match{Sequence: 9}, nil })
	fixture.Want(t, "refused", err != nil, true)
	fixture.Want(t, "records", h.log.Stats().Records, before)
}

func TestAPanicInADecisionIsPublished(t *testing.T) {
	h := newTestHost(t, 0)
	id := h.create(match.Me).ID
	handle := h.use(id)
	_, err := handle.Commit(t.Context(), func(*match.Match, time.Time) (*stored.Match, error) { panic("a bug") })
	fixture.WantError(t, err, refusal.Internal)
	fixture.WantError(t, handle.View().Err, refusal.Internal)
	fixture.WantError(t, h.act(t.Context(), id, firstMove), nil)
	fixture.WantError(t, handle.View().Err, nil)
}

func TestWatchersHearAfterPlayers(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		h := newTestHost(t, 0)
		id := h.create(match.Me).ID
		view := h.use(id).View()
		player, watcher := view.Changed("ana"), view.Changed("eve")
		began := time.Now()
		fixture.WantError(t, h.act(t.Context(), id, firstMove), nil)
		<-player
		fixture.Want(t, "the player's delay", time.Since(began), 0)
		<-watcher
		fixture.Want(t, "the watcher's delay", time.Since(began), watcherDelay)
	})
}

func TestAwaitTurnEndsWithTheTurnOrAnError(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		h := newTestHost(t, 0)
		handle := h.use(h.create(match.Anyone).ID)
		_, err := handle.Join(t.Context(), "ben")
		fixture.WantError(t, err, nil)
		await := func(ctx context.Context, player string, meanwhile func()) error {
			result := make(chan error, 1)
			go func() {
				_, err := handle.AwaitTurn(ctx, handle.View(), player)
				result <- err
			}()
			synctest.Wait()
			meanwhile()
			return <-result
		}

		fixture.WantError(t, await(t.Context(), "eve", func() {}), refusal.NotSeated)
		ctx, cancel := context.WithCancel(t.Context())
		fixture.WantError(t, await(ctx, "ben", cancel), context.Canceled)
		failure := errors.New("the turn failed")
		fixture.WantError(t, await(t.Context(), "ben", func() { handle.Fail(failure) }), failure)
		// That failure came before this call, which waits on.
		fixture.WantError(t, await(t.Context(), "ben", func() { fixture.WantError(t, h.act(t.Context(), handle.id, firstMove), nil) }), nil)
	})
}
