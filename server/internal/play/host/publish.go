package host

import (
	"slices"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state"
)

// An inbox holds the records of one match that the log has stored and the handle has yet to show.
// The fold cannot apply them itself: a commit holds the handle's lock while it waits for the fold.
type inbox struct {
	mu        sync.Mutex
	records   []state.MatchRecord // oldest first
	appending bool                // a commit is under way, and will empty the inbox
}

// stored passes a record to its match, if that is in memory.
func (h *Host) stored(r state.MatchRecord) {
	h.mu.Lock()
	handle := h.handles[r.ID]
	h.mu.Unlock()
	if handle != nil && handle.inbox.put(r) {
		go handle.MatchAfterCommit()
	}
}

// put reports whether the caller must have the inbox applied, since nobody else is about to.
func (i *inbox) put(r state.MatchRecord) (needsApply bool) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.records = append(i.records, r)
	return len(i.records) == 1 && !i.appending
}

// after drops the records up to a version, and returns the next.
func (i *inbox) after(version uint64) (_ state.MatchRecord, ok bool) {
	i.mu.Lock()
	defer i.mu.Unlock()
	for len(i.records) > 0 && i.records[0].Version <= version {
		i.records = slices.Delete(i.records, 0, 1)
	}
	if len(i.records) == 0 {
		return state.MatchRecord{}, false
	}
	return i.records[0], true
}

func (i *inbox) isEmpty() bool {
	i.mu.Lock()
	defer i.mu.Unlock()
	return len(i.records) == 0
}

func (i *inbox) setAppending(appending bool) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.appending = appending
}

// awaitInbox returns once the handle shows every record that it has been given.
func (h *Handle) awaitInbox() error {
	if h.inbox.isEmpty() {
		return nil
	}
	h.writeMu.Lock()
	defer h.writeMu.Unlock()
	return h.applyInbox()
}

// applyInbox publishes the match after each record in the inbox. One that does not apply stays there,
// and fails every later use of the handle. The caller holds h.writeMu.
func (h *Handle) applyInbox() error {
	for h.loaded.Err() != nil && h.damage == nil {
		r, ok := h.inbox.after(h.version)
		if !ok {
			break
		}
		if next, err := h.apply(r); err != nil {
			h.damage = h.host.errNoReplay(h.id, err)
			h.publish(h.Match(), h.damage)
		} else {
			h.version++
			h.publish(next, nil)
		}
	}
	return h.damage
}

func (h *Handle) apply(r state.MatchRecord) (_ *match.Match, err error) {
	defer refusal.Recover(h.host.config.Logger, &err)
	return match.Next(h.id, h.host.config.Games, h.Match(), r.Record)
}
