package host

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Create makes the match that plan describes. If the player has used requestID
// before, it returns the match made then, and does not call plan.
func (h *Host) Create(ctx context.Context, player, requestID string, plan func() (match.Plan, error)) (*match.Match, error) {
	if requestID == "" {
		requestID = rand.Text()
	}
	for attempt := 0; ; attempt++ {
		id, check := match.NewID(h.config.State.IDKey(), player, requestID, attempt)
		m, err := h.createIfAbsent(ctx, id, check, player, plan)
		if err != nil || m.CreatedBy(check) {
			return m, err
		}
	}
}

func (h *Host) createIfAbsent(ctx context.Context, id match.ID, check uint64, player string, plan func() (match.Plan, error)) (*match.Match, error) {
	handle, err := h.open(ctx, id)
	if err != nil {
		return nil, err
	}
	defer handle.Close()
	return handle.commitWithQuota(ctx, player, func(existing *match.Match, now time.Time) (*stored.Match, error) {
		if existing != nil {
			return nil, nil
		}
		p, err := plan()
		if err != nil {
			return nil, err
		}
		return match.Create(p, check, now)
	})
}

// Join seats the player.
func (h *Handle) Join(ctx context.Context, player string) (*match.Match, error) {
	return h.commitWithQuota(ctx, player, func(m *match.Match, now time.Time) (*stored.Match, error) { return m.Join(player, now) })
}

// commitWithQuota is Commit for a change that gives the player one more live match.
func (h *Handle) commitWithQuota(ctx context.Context, player string, decide Decision) (*match.Match, error) {
	reserved := false
	defer func() {
		if reserved {
			h.host.quota.release(player)
		}
	}()
	return h.Commit(ctx, func(m *match.Match, now time.Time) (*stored.Match, error) {
		r, err := decide(m, now)
		if r != nil && r.GetEnded() == nil {
			err = h.host.quota.reserve(player)
			reserved = err == nil
		}
		return r, err
	})
}

// Act does a player's action, or finds that it was done before. It returns the
// match afterwards, and the sequence of the first event that the action caused.
func (h *Handle) Act(ctx context.Context, player string, a match.Action) (m *match.Match, sequence int, err error) {
	m, err = h.Commit(ctx, func(m *match.Match, now time.Time) (*stored.Match, error) {
		if sequence = a.Expected + 1; a.Expected == 0 {
			sequence = m.Sequence + 1
		}
		return m.Act(player, a, now)
	})
	return m, sequence, err
}

// Expire ends a match as abandoned, unless it has changed since the summary. It also
// ends a match that does not replay, which would otherwise count as live for ever.
func (h *Host) Expire(ctx context.Context, summary match.Summary) error {
	r := summary.Expire(time.Now())
	handle, err := h.Open(ctx, summary.ID)
	if errors.Is(err, refusal.StoreDamaged) {
		return h.appendWithoutReplay(ctx, summary.ID, r)
	}
	if err != nil {
		return err
	}
	defer handle.Close()
	_, err = handle.Commit(ctx, func(m *match.Match, _ time.Time) (*stored.Match, error) {
		if m.Sequence != summary.Sequence {
			return nil, nil
		}
		return r, nil
	})
	return err
}

func (h *Host) appendWithoutReplay(ctx context.Context, id match.ID, r *stored.Match) error {
	last, _, err := h.config.Log.Last(ctx, id.Key())
	if err != nil {
		return err
	}
	return h.append(ctx, id.Key(), last.Version, r)
}
