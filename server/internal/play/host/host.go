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

// linger is how long an unfinished match stays in memory after its last use, so
// that a player who makes a call for each move does not cause a replay for each.
const linger = time.Minute

// Config is what a Host needs.
type Config struct {
	Ledger *state.Ledger
	Games  games.List
	Log    *slog.Logger

	// LiveLimit is the most unfinished matches that one player may sit in; 0 is
	// no limit.
	LiveLimit int
}

// A Host is safe for concurrent use.
type Host struct {
	config Config
	due    func(match.Head)
	quota  quota

	mu     sync.Mutex
	tables map[match.ID]*Table
}

// New returns a host with no match in memory.
func New(c Config) *Host {
	return &Host{
		config: c,
		due:    func(match.Head) {},
		quota:  quota{listing: c.Ledger.Listing, limit: c.LiveLimit, pending: map[string]int{}},
		tables: map[match.ID]*Table{},
	}
}

// Notify has the host call due, which must not block, with each match that
// changes or gains a follower. Call it before any other method.
func (h *Host) Notify(due func(match.Head)) { h.due = due }

// Open returns the table of a match, replaying it from the journal if need be.
// The caller must Close it.
func (h *Host) Open(id match.ID) (*Table, error) {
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
func (h *Host) open(id match.ID) (*Table, error) {
	h.mu.Lock()
	t := h.tables[id]
	if t == nil {
		t = newTable(h, id)
		h.tables[id] = t
	}
	t.users++
	h.mu.Unlock()

	if err := t.load(); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// Close ends one use of the table.
func (t *Table) Close() {
	h := t.host
	h.mu.Lock()
	defer h.mu.Unlock()
	t.users--
	switch m := t.Match(); {
	case t.users > 0:
	case m == nil || m.Over():
		t.drop()
	case t.idle == nil:
		t.idle = time.AfterFunc(linger, t.expire)
	default:
		t.idle.Reset(linger)
	}
}

func (t *Table) expire() {
	t.host.mu.Lock()
	defer t.host.mu.Unlock()
	if t.users == 0 && t.host.tables[t.id] == t {
		t.drop()
	}
}

func (t *Table) drop() {
	delete(t.host.tables, t.id)
	if t.idle != nil {
		t.idle.Stop()
	}
}
