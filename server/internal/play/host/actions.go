package host

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Join seats the player.
func (h *Handle) Join(ctx context.Context, player string) (*match.Match, error) {
	return h.write(func(m *match.Match) (*match.Match, error) {
		return h.commit(ctx, m, func(m *match.Match, now time.Time) (*stored.Match, error) {
			r, err := m.Join(player, now)
			if r != nil {
				err = h.host.requireQuotaFor(player, m.Summary)
			}
			return r, err
		}, h.host.claimQuota(player, m.Summary)...)
	})
}

// TimeOut returns the [Decision] for a match whose time has run out. The seat to move loses, unless
// its player has put the match aside by saving it: a load will take its place, so it ends unscored.
func (h *Host) TimeOut(ctx context.Context, m *match.Match) Decision {
	saved := h.config.IsSaved(ctx, m.Summary)
	return func(m *match.Match, now time.Time) (*stored.Match, error) {
		if saved {
			return m.Expire(now), nil
		}
		return m.TimeOut(now), nil
	}
}

// Act does a player's action, or finds that it was done before. It returns the
// match afterwards, and the sequence of the first event that the action caused.
//
// If the seat to move has run out of time, the match ends first. So a late move is refused
// even when the scheduler is later still.
func (h *Handle) Act(ctx context.Context, player string, a match.Action) (m *match.Match, sequence int, err error) {
	if err := h.host.config.Storage.AwaitStorage(ctx, player); err != nil {
		return nil, 0, err
	}
	m, err = h.write(func(m *match.Match) (*match.Match, error) {
		spent, expired, err := h.host.config.Clocks.Spent(ctx, m.Summary)
		if expired {
			m, err = h.commit(ctx, m, h.host.TimeOut(ctx, m))
		}
		if err != nil {
			return nil, err
		}
		a.Spent, sequence = spent, cmp.Or(a.Expected, m.Sequence)+1
		return h.commit(ctx, m, func(m *match.Match, now time.Time) (*stored.Match, error) { return m.Act(player, a, now) })
	})
	return m, sequence, err
}

// PlayLaterMoves makes moves after the player's event of the given sequence, and skips those that
// are illegal when their turn comes. It returns the match afterwards.
//
// A repeated call makes no move twice. Each move is then either the event that it caused
// before, or it was skipped before and so differs from the event in its place: it is stale.
func (h *Handle) PlayLaterMoves(ctx context.Context, player string, sequence int, moves []string) (*match.Match, error) {
	for _, move := range moves {
		switch _, next, err := h.Act(ctx, player, match.Action{Kind: match.Move, Move: move, Expected: sequence}); {
		case err == nil:
			sequence = next
		case !errors.Is(err, engine.ErrIllegalMove) && !errors.Is(err, refusal.StaleSequence):
			return nil, err
		}
	}
	return h.Match(), nil
}
