package host

import (
	"container/list"
	"time"

	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// evictionDelay is how long an unfinished match stays in memory after its last use,
// so that a player who makes a call for each move does not cause a replay for each.
const evictionDelay = time.Minute

// maxUnusedEvents bounds the long matches that stay for that reason, at about 100 MB.
const maxUnusedEvents = 400_000

// unusedMatches are the long matches in memory that nobody has open.
type unusedMatches struct {
	handles list.List // least recently used first
	events  int
}

func (u *unusedMatches) add(h *Handle) {
	if events := h.Match().Sequence; events > pool.ShortMoves {
		h.unused, h.unusedEvents = u.handles.PushBack(h), events
		u.events += events
	}
}

func (u *unusedMatches) remove(h *Handle) {
	if h.unused != nil {
		u.handles.Remove(h.unused)
		u.events -= h.unusedEvents
		h.unused = nil
	}
}

// Close ends one use of the handle. After the last, a finished match leaves memory
// at once, and an unfinished one after evictionDelay or when its memory is needed.
func (h *Handle) Close() {
	h.host.mu.Lock()
	defer h.host.mu.Unlock()
	if h.refs--; h.refs > 0 {
		return
	}
	switch m := h.Match(); {
	case m == nil || m.Over():
		h.evict()
		return
	case h.eviction == nil:
		h.eviction = time.AfterFunc(evictionDelay, h.evictIfUnused)
	default:
		h.eviction.Reset(evictionDelay)
	}
	unused := &h.host.unused
	for unused.add(h); unused.events > maxUnusedEvents; {
		unused.handles.Front().Value.(*Handle).evict()
	}
}

func (h *Handle) evictIfUnused() {
	h.host.mu.Lock()
	defer h.host.mu.Unlock()
	if h.refs == 0 && h.host.handles[h.id] == h {
		h.evict()
	}
}

func (h *Handle) evict() {
	delete(h.host.handles, h.id)
	h.host.unused.remove(h)
	if h.eviction != nil {
		h.eviction.Stop()
	}
}
