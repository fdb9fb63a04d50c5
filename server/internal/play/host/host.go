// Package host holds the matches that are in use and commits their records. A
// change is checked, made durable, and only then shown to anyone.
package host

import (
	"log/slog"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state"
)

// idleTimeout is how long an unfinished match stays in memory after its last use, so
// that a player who makes a call for each move does not cause a replay for each.
const idleTimeout = time.Minute

// Config is what a Host needs.
type Config struct {
	Ledger *state.Ledger
	Games  games.List
	Logger *slog.Logger

	// LiveLimit is the most unfinished matches that one player may sit in; 0 is
	// no limit.
	LiveLimit int
}

// A Host is safe for concurrent use.
type Host struct {
	config Config
	due    func(match.Summary)
	quota  quota

	mu      sync.Mutex
	handles map[match.ID]*Handle
}

// New returns a host with no match in memory.
func New(c Config) *Host {
	return &Host{
		config:  c,
		due:     func(match.Summary) {},
		quota:   quota{listing: c.Ledger.Listing, limit: c.LiveLimit, pending: map[string]int{}},
		handles: map[match.ID]*Handle{},
	}
}

// Notify has the host call due, which must not block, with each match that
// changes or gains a follower. Call it before any other method.
func (h *Host) Notify(due func(match.Summary)) { h.due = due }

// Open returns the table of a match, replaying it from the journal if need be.
// The caller must Close it.
func (h *Host) Open(id match.ID) (*Handle, error) {
	t, err := h.open(id)
	if err == nil && t.Match() == nil {
		t.Close()
		return nil, refusal.UnknownMatch.Because("there is no match %s on this server: check the id", id)
	}
	return t, err
}

// Match returns a match as it stands.
func (h *Host) Match(id match.ID) (*match.Match, error) {
	t, err := h.Open(id)
	if err != nil {
		return nil, err
	}
	defer t.Close()
	return t.Match(), nil
}

// open is Open for a match that need not exist yet.
func (h *Host) open(id match.ID) (*Handle, error) {
	h.mu.Lock()
	t := h.handles[id]
	if t == nil {
		t = newHandle(h, id)
		h.handles[id] = t
	}
	t.refs++
	h.mu.Unlock()

	if err := t.load(); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// Close ends one use of the table.
func (t *Handle) Close() {
	h := t.host
	h.mu.Lock()
	defer h.mu.Unlock()
	t.refs--
	switch m := t.Match(); {
	case t.refs > 0:
	case m == nil || m.Over():
		t.evict()
	case t.idle == nil:
		t.idle = time.AfterFunc(idleTimeout, t.evictIfUnused)
	default:
		t.idle.Reset(idleTimeout)
	}
}

func (t *Handle) evictIfUnused() {
	t.host.mu.Lock()
	defer t.host.mu.Unlock()
	if t.refs == 0 && t.host.handles[t.id] == t {
		t.evict()
	}
}

func (t *Handle) evict() {
	delete(t.host.handles, t.id)
	if t.idle != nil {
		t.idle.Stop()
	}
}
