// Package host keeps the matches that are in use in memory, and commits their
// records. A change is checked, made durable, and only then shown to anyone.
package host

import (
	"context"
	"log/slog"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/play/clocks"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
)

// Config is what a Host needs.
type Config struct {
	Log    store.Log
	State  *state.State // that follows Log
	Games  games.List
	Pool   *pool.Pool // for replays
	Clocks clocks.Clocks
	Logger *slog.Logger

	// LiveLimit is the most unfinished matches that one player may sit in; 0 is
	// no limit.
	LiveLimit int
	Storage   StorageLimit
	// OnDamage is called each time that a match is found not to replay.
	OnDamage func()
	// IsSaved reports whether the player to move has a save of the match as it stands.
	IsSaved func(context.Context, match.Summary) bool
}

// A Host is a cache of matches, through which each of this server's changes to one passes.
// It follows the changes that other servers make. It is safe for concurrent use.
type Host struct {
	config Config

	mu      sync.Mutex
	handles map[match.ID]*Handle
	unused  unusedMatches
}

// New returns a host with no match in memory.
func New(c Config) *Host {
	h := &Host{config: c, handles: map[match.ID]*Handle{}}
	c.State.WrapMatchFold(h.publishAfter)
	return h
}

// Open returns the handle of a match, replaying its records if it is not in memory.
// The match is at least as new as the folds show it. The caller must Close the handle.
func (h *Host) Open(ctx context.Context, id match.ID) (*Handle, error) {
	handle, err := h.open(ctx, id)
	if err == nil && handle.Match() == nil {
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
	h.unused.remove(handle)
	h.mu.Unlock()

	if err := handle.load(ctx); err != nil {
		handle.Close()
		return nil, err
	}
	return handle, nil
}
