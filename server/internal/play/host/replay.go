package host

import (
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/store"
)

// load brings the match into memory, if it exists, and at least as far as the folds show it.
func (h *Handle) load(ctx context.Context) error {
	m, version, err := h.replayIfNeeded(ctx)
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.Match() != nil:
	case m == nil || err != nil:
		return err
	default:
		h.advance(m, version)
		for _, r := range h.pendingRecords {
			h.receive(r)
		}
		h.pendingRecords = nil
	}
	return h.damage
}

// replayIfNeeded gives up once the match is in memory. All who open it together queue for a
// replay of their own, and the first to finish ends the others'. So nobody waits for a caller who
// has much other work queued, or who leaves.
func (h *Handle) replayIfNeeded(ctx context.Context) (_ *match.Match, version uint64, err error) {
	if h.Match() != nil {
		return nil, 0, nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(h.loaded, cancel)()
	return h.host.replay(ctx, h.id)
}

// replay returns a match, or nil if there is none, and the number of its records.
func (h *Host) replay(ctx context.Context, id match.ID) (m *match.Match, version uint64, err error) {
	c := h.config
	defer refusal.Recover(c.Logger, &err)
	last, exists, err := c.Log.Last(ctx, id.Key())
	if err != nil || !exists {
		return nil, 0, err
	}
	var encoded [][]byte
	read := func() error {
		records, err := c.Log.Read(ctx, id.Key())
		for _, r := range records {
			encoded = append(encoded, r.Data)
		}
		return err
	}
	_, err = c.Pool.RunAfter(ctx, replayClass(last), read, func(yield engine.Yield) (err error) {
		switch m, err = match.Replay(id, c.Games, encoded, yield); {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case errors.Is(err, match.ErrOnlyResult): // the operator has dealt with that
			return refusal.StoreDamaged.Because("match %s cannot be opened, because damage to the store has left only its result", id)
		}
		return h.errNoReplay(id, err)
	})
	return m, uint64(len(encoded)), err
}

// errNoReplay logs why a match's records do not apply, and returns the refusal of calls about it.
func (h *Host) errNoReplay(id match.ID, err error) error {
	h.config.OnDamage()
	h.config.Logger.Error("a match does not replay", "match", id, "err", err)
	return refusal.StoreDamaged.Because("match %s cannot be opened, because it does not replay (%v): other matches are not affected", id, err)
}

// replayClass judges a replay's length by the match's last record, which it does not decode
// if that is long itself.
func replayClass(last store.Record) pool.Class {
	var r stored.Match
	if pool.ForBytes(len(last.Data)) == pool.LongTasks || proto.Unmarshal(last.Data, &r) != nil {
		return pool.LongTasks
	}
	return pool.ForMoves(int(r.GetSequence()))
}
