package host

import (
	"context"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state/listing"
)

func TestAMatchStaysInMemoryOnlyWhileItIsUseful(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		h := newTestHost(t, 0)
		id := h.create(match.Me).ID
		replaysAfter := func(d time.Duration) int32 {
			time.Sleep(d)
			before := h.log.reads.Load()
			h.get(id)
			return h.log.reads.Load() - before
		}
		for range 3 {
			fixture.Want(t, "replays soon after a use", replaysAfter(evictionDelay-time.Second), 0)
		}
		fixture.Want(t, "replays long after", replaysAfter(evictionDelay+time.Second), 1)

		handle, err := h.Open(t.Context(), id)
		fixture.WantError(t, err, nil)
		fixture.Want(t, "replays while it is open", replaysAfter(10*evictionDelay), 0)
		fixture.WantError(t, h.act(t.Context(), id, resign), nil)
		handle.Close()
		fixture.Want(t, "replays once it is over", replaysAfter(0), 1)

		_, err = h.Open(t.Context(), id+1)
		fixture.WantError(t, err, refusal.UnknownMatch)
		fixture.Want(t, "matches in memory", len(h.handles), 0)
	})
}

func TestACallerWhoLeavesDuringAReplayFailsAlone(t *testing.T) {
	h := newTestHost(t, 0)
	id := h.create(match.Me).ID
	h.restart()

	// The second caller arrives during the first one's read, and then the first leaves.
	ctx, cancel := context.WithCancel(t.Context())
	second := newHandle(h.Host, id)
	second.refs, h.handles[id], h.log.beforeRead = 1, second, cancel
	_, err := h.Open(ctx, id)
	fixture.WantError(t, err, context.Canceled)
	fixture.WantError(t, second.load(t.Context()), nil)
	fixture.Want(t, "sequence", second.Match().Sequence, 1)
}

func TestListingReplaysNothing(t *testing.T) {
	h := newTestHost(t, 0)
	finished, live := h.create(match.Me).ID, h.create(match.Me).ID
	fixture.WantError(t, h.act(t.Context(), finished, resign), nil)
	wanted := []match.Summary{h.get(live).Summary, h.get(finished).Summary}
	h.restart()

	before := h.log.reads.Load()
	page, got, err := h.List(t.Context(), listing.Query{Player: "ana"})
	fixture.WantError(t, err, nil)
	fixture.Want(t, "summaries", got, wanted)
	fixture.Want(t, "next page", page.Next, "")
	fixture.Want(t, "replays", h.log.reads.Load()-before, 0)
}

func TestLongMatchesThatNobodyUsesLeaveMemoryOldestFirst(t *testing.T) {
	h := newTestHost(t, 0)
	short := h.create(match.Me).ID
	var long []match.ID
	for range maxUnusedEvents/match.MaxEvents + 2 {
		handle, err := h.Open(t.Context(), h.create(match.Me).ID)
		fixture.WantError(t, err, nil)
		grown := *handle.Match()
		grown.Sequence = match.MaxEvents
		handle.publish(&grown, nil)
		handle.Close()
		long = append(long, grown.ID)
	}
	kept := slices.Sorted(slices.Values(append(long[2:], short)))
	fixture.Want(t, "matches in memory", slices.Sorted(maps.Keys(h.handles)), kept)
}
