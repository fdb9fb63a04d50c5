package host

import (
	"container/list"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A Handle is one match in memory, shared by all who have it open.
type Handle struct {
	host *Host
	id   match.ID
	key  string
	view atomic.Pointer[View]

	loaded     context.Context // ends once the match is in memory
	markLoaded context.CancelFunc

	// writeMu orders this server's changes to the match, each of which must wait until
	// the one before is durable. Readers and the fold do not take it.
	writeMu sync.Mutex

	// mu is held to publish a view, and to apply a record to the match, which shares memory with
	// the next. The fold takes it, so it is never held across I/O.
	mu             sync.Mutex
	version        uint64 // how many records the view shows
	damage         error  // why the next record does not apply
	proposal       proposal
	pendingRecords []state.MatchRecord // those that came before the match was in memory

	// These are guarded by host.mu.
	refs         int
	eviction     *time.Timer
	unused       *list.Element // in host.unused
	unusedEvents int           // what it counts as there
}

func newHandle(host *Host, id match.ID) *Handle {
	h := &Handle{host: host, id: id, key: id.Key()}
	h.loaded, h.markLoaded = context.WithCancel(context.Background())
	h.view.Store(newView(nil, nil))
	return h
}

// Match returns the current state of the match, without waiting.
func (h *Handle) Match() *match.Match { return h.view.Load().Match }

// A Decision returns the record of a change to m, or nil to leave it alone. It is asked
// again if another record comes first. It must not block.
type Decision func(m *match.Match, now time.Time) (*stored.Match, error)

// Commit makes the change that decide chooses, and returns the match after it.
// If the game's rules panic, those who wait for a new [View] are told as well.
func (h *Handle) Commit(ctx context.Context, decide Decision) (*match.Match, error) {
	return h.write(func(m *match.Match) (*match.Match, error) { return h.commit(ctx, m, decide) })
}

// write calls attempt with h.writeMu held and the current match, until it loses no race.
func (h *Handle) write(attempt func(*match.Match) (*match.Match, error)) (*match.Match, error) {
	h.writeMu.Lock()
	defer h.writeMu.Unlock()
	for {
		if m, err := attempt(h.Match()); !errors.Is(err, store.ErrConflict) {
			return m, err
		}
	}
}

// commit is one attempt of Commit. It fails with [store.ErrConflict] if m is out of date.
func (h *Handle) commit(ctx context.Context, m *match.Match, decide Decision, claims ...store.Claim) (*match.Match, error) {
	r, next, version, err := h.prepare(m, decide)
	if errors.Is(err, refusal.Internal) {
		h.Fail(err)
	}
	if err != nil {
		return nil, err
	}
	if r == nil {
		return m, nil
	}
	if err := h.store(ctx, version, r, next, claims); err != nil {
		return nil, err
	}
	h.host.charge(next.Summary, r)
	return next, nil
}

// prepare decides on a record and applies it as a restart would, so that nothing is
// stored that would not replay. The version is m's.
func (h *Handle) prepare(m *match.Match, decide Decision) (r *stored.Match, next *match.Match, version uint64, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	defer refusal.Recover(h.host.config.Logger, &err)
	switch {
	case h.damage != nil:
		return nil, nil, 0, h.damage
	case m != h.Match():
		return nil, nil, 0, store.ErrConflict
	}
	if r, err = decide(m, h.host.config.Log.Now()); r != nil && err == nil {
		next, err = m.Apply(r)
	}
	return r, next, h.version, err
}

// store appends a record after so many others. The fold publishes next, the match after it.
// The caller holds h.writeMu.
func (h *Handle) store(ctx context.Context, version uint64, r *stored.Match, next *match.Match, claims []store.Claim) error {
	data, err := proto.Marshal(r)
	if err != nil {
		return err
	}
	h.propose(proposal{version + 1, data, next})
	defer h.propose(proposal{})
	err = h.host.config.Log.Append(ctx, h.key, version, data, claims...)
	if err == nil && next.Over() {
		h.host.config.Logger.Info("match ended", "match", h.id, "game", next.Setup.GetGame(), "reason", next.Ended.GetReason(), "moves", next.MoveCount)
	}
	return err
}

func (h *Handle) propose(p proposal) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.proposal = p
}
