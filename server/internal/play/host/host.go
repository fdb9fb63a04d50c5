// Package host keeps the matches that are in use in memory, and commits their
// records. A change is checked, made durable, and only then shown to anyone.
package host

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
)

// evictionDelay is how long an unfinished match stays in memory after its last use,
// so that a player who makes a call for each move does not cause a replay for each.
const evictionDelay = time.Minute

// Config is what a Host needs.
type Config struct {
	Log    store.Log
	State  *state.State // that follows Log
	Games  games.List
	Logger *slog.Logger

	// LiveLimit is the most unfinished matches that one player may sit in; 0 is
	// no limit.
	LiveLimit int
}

// A Host is a cache of matches, through which every change to one passes. It is
// safe for concurrent use.
type Host struct {
	config Config
	quota  quota

	mu      sync.Mutex
	handles map[match.ID]*Handle
}

// New returns a host with no match in memory.
func New(c Config) *Host {
	return &Host{
		config:  c,
		quota:   quota{listing: c.State.Listing, limit: c.LiveLimit, pending: map[string]int{}},
		handles: map[match.ID]*Handle{},
	}
}

// Open returns the handle of a match, replaying its records if it is not in memory.
// The caller must Close it.
func (h *Host) Open(ctx context.Context, id match.ID) (*Handle, error) {
	handle, err := h.open(ctx, id)
	// The match's first commit may be under way.
	if err == nil && handle.Match() == nil && handle.Latest() == nil {
		handle.Close()
		return nil, refusal.UnknownMatch.Because("there is no match %s on this server: check the id", id)
	}
	return handle, err
}

// Match returns the current state of a match.
func (h *Host) Match(ctx context.Context, id match.ID) (*match.Match, error) {
	handle, err := h.Open(ctx, id)
	if err != nil {
		return nil, err
	}
	defer handle.Close()
	return handle.Match(), nil
}

// open is Open for a match that need not exist yet.
func (h *Host) open(ctx context.Context, id match.ID) (*Handle, error) {
	h.mu.Lock()
	handle := h.handles[id]
	if handle == nil {
		handle = newHandle(h, id)
		h.handles[id] = handle
	}
	handle.refs++
	h.mu.Unlock()

	if err := handle.load(ctx); err != nil {
		handle.Close()
		return nil, err
	}
	return handle, nil
}

// Close ends one use of the handle. After the last, a finished match leaves memory
// at once, and an unfinished one after evictionDelay.
func (h *Handle) Close() {
	h.host.mu.Lock()
	defer h.host.mu.Unlock()
	h.refs--
	switch m := h.Match(); {
	case h.refs > 0:
	case m == nil || m.Over():
		h.evict()
	case h.eviction == nil:
		h.eviction = time.AfterFunc(evictionDelay, h.evictIfUnused)
	default:
		h.eviction.Reset(evictionDelay)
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
	if h.eviction != nil {
		h.eviction.Stop()
	}
}
