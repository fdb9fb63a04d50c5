package host

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Handle is one match in memory, shared by all who have it open.
type Handle struct {
	host *Host
	id   match.ID
	key  string
	view atomic.Pointer[View]

	// writeMu orders the changes to this one match, each of which must wait until
	// the one before is durable. Once the match is loaded, readers never take it.
	writeMu sync.Mutex
	version uint64 // how many records the log holds; guarded by writeMu
	loaded  atomic.Bool
	loadErr error // set before loaded

	refs     int // guarded by host.mu, as is eviction
	eviction *time.Timer
}

func newHandle(host *Host, id match.ID) *Handle {
	h := &Handle{host: host, id: id, key: id.Key()}
	h.view.Store(newView(nil, nil))
	return h
}

// load replays the match once for all who open it together. If the caller who is
// doing so leaves, the next one takes over.
func (h *Handle) load(ctx context.Context) error {
	if h.loaded.Load() {
		return h.loadErr
	}
	h.writeMu.Lock()
	defer h.writeMu.Unlock()
	if !h.loaded.Load() {
		err := h.replay(ctx)
		if err != nil && ctx.Err() != nil {
			return err
		}
		h.loadErr = err
		h.loaded.Store(true)
	}
	return h.loadErr
}

func (h *Handle) replay(ctx context.Context) (err error) {
	c := h.host.config
	defer refusal.Recover(c.Logger, &err)
	records, err := c.Log.Read(ctx, h.key)
	if err != nil {
		return err
	}
	encoded := make([][]byte, len(records))
	for i, r := range records {
		encoded[i] = r.Data
	}
	m, err := match.Replay(h.id, c.Games, encoded)
	if err != nil {
		c.Logger.Error("match set aside: it does not replay", "match", h.id, "err", err)
		return refusal.StoreDamaged.Because("match %s is set aside, because it does not replay (%v): other matches are not affected", h.id, err)
	}
	h.version = uint64(len(records))
	h.view.Store(newView(m, nil))
	return nil
}

// Match returns the current state of the match, without waiting.
func (h *Handle) Match() *match.Match { return h.view.Load().Match }

// Latest is Match, but first waits for a commit that is under way. The subscribers
// of state.State hear of a change just before its commit returns, so they need this.
func (h *Handle) Latest() *match.Match {
	h.writeMu.Lock()
	defer h.writeMu.Unlock()
	return h.Match()
}

// A Decision returns the record of a change to m, or nil to leave it alone.
type Decision func(m *match.Match, now time.Time) (*stored.Match, error)

// Commit makes the change that decide chooses, and returns the match after it.
// If the game's rules panic, those who wait for a new [View] are told as well.
func (h *Handle) Commit(ctx context.Context, decide Decision) (*match.Match, error) {
	h.writeMu.Lock()
	defer h.writeMu.Unlock()
	r, next, err := h.prepare(decide)
	if errors.Is(err, refusal.Internal) {
		h.publish(h.Match(), err)
	}
	if err != nil {
		return nil, err
	}
	if r == nil {
		return h.Match(), nil
	}
	if err := h.host.append(ctx, h.key, h.version, r); err != nil {
		return nil, err
	}
	h.version++
	h.publish(next, nil)
	if next.Over() {
		h.host.config.Logger.Info("match ended", "match", h.id, "game", next.Setup.GetGame(), "reason", next.Ended.GetReason(), "moves", next.MoveCount)
	}
	return next, nil
}

// prepare decides on a record and applies it as a restart would, so that nothing is
// stored that would not replay.
func (h *Handle) prepare(decide Decision) (r *stored.Match, next *match.Match, err error) {
	c := h.host.config
	defer refusal.Recover(c.Logger, &err)
	if r, err = decide(h.Match(), time.Now()); r != nil && err == nil {
		next, err = match.Next(h.id, c.Games, h.Match(), r)
	}
	return r, next, err
}

func (h *Host) append(ctx context.Context, key string, version uint64, r *stored.Match) error {
	data, err := proto.Marshal(r)
	if err != nil {
		return err
	}
	return h.config.Log.Append(ctx, key, version, data)
}
