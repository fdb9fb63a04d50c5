package host

import (
	"bytes"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state"
)

// A proposal is a record that this server is appending, with the match after it. It saves
// applying the record a second time.
type proposal struct {
	version uint64
	data    []byte
	next    *match.Match
}

// publishAfter returns the one way by which a record reaches a match in memory, whichever server
// wrote it. Whoever sees the new view finds the folds changed, and whoever sees the folds
// changed and then opens the match finds the new view.
func (h *Host) publishAfter(fold state.MatchFold) state.MatchFold {
	return func(r state.MatchRecord) state.MatchChange {
		h.mu.Lock()
		handle := h.handles[r.ID]
		h.mu.Unlock()
		if handle == nil {
			return fold(r)
		}
		handle.mu.Lock()
		defer handle.mu.Unlock()
		change := fold(r)
		handle.receive(r)
		return change
	}
}

// receive publishes the match after a stored record. A record that does not apply fails every
// later use of the handle. The caller holds h.mu.
func (h *Handle) receive(r state.MatchRecord) {
	switch {
	case r.Version <= h.version || h.damage != nil: // a replay may read a record before the fold has it
	case r.Version == h.proposal.version && bytes.Equal(r.Data, h.proposal.data):
		h.advance(h.proposal.next, r.Version)
	case h.Match() == nil:
		r.Data = nil
		h.pendingRecords = append(h.pendingRecords, r)
	default:
		if next, err := h.apply(r); err != nil {
			h.damage = h.host.errNoReplay(h.id, err)
			h.publish(h.Match(), h.damage)
		} else {
			h.advance(next, r.Version)
		}
	}
}

// hasRecords reports whether the match is in memory, or the fold has passed on a record of it.
func (h *Handle) hasRecords() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.version > 0 || len(h.pendingRecords) > 0
}

func (h *Handle) apply(r state.MatchRecord) (_ *match.Match, err error) {
	defer refusal.Recover(h.host.config.Logger, &err)
	return match.Next(h.id, h.host.config.Games, h.Match(), r.Record)
}

// advance publishes the match after so many records. The caller holds h.mu.
func (h *Handle) advance(m *match.Match, version uint64) {
	first := h.version == 0
	h.version = version
	h.publish(m, nil)
	if first {
		h.markLoaded()
	}
}
