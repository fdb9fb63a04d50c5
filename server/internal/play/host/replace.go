package host

import (
	"context"
	"errors"
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// Replace is Create for a match that takes the place of some of the player's unfinished ones,
// which it then abandons. The player must be alone in those. Since their number does not grow,
// the limit on live matches does not refuse it.
func (h *Host) Replace(ctx context.Context, c Creation, replaces func(match.Summary) bool) (*match.Match, error) {
	unfinished := func() []match.Summary { return h.config.State.Listing.SeatedIn(c.Player) }
	c.Unlimited = slices.ContainsFunc(unfinished(), replaces)
	m, err := h.Create(ctx, c)
	if err != nil {
		return nil, err
	}
	// A request that is repeated late, or that races with another, leaves the newer match.
	oldestFirst := unfinished()
	own := slices.IndexFunc(oldestFirst, func(s match.Summary) bool { return s.ID == m.ID })
	for _, older := range oldestFirst[:max(0, own)] {
		if replaces(older) {
			if err := h.abandon(ctx, c.Player, older.ID); err != nil {
				return nil, err
			}
		}
	}
	return m, nil
}

func (h *Host) abandon(ctx context.Context, player string, id match.ID) error {
	handle, err := h.Open(ctx, id)
	if err == nil {
		defer handle.Close()
		_, _, err = handle.Act(ctx, player, match.Action{Kind: match.Abandon})
	}
	if errors.Is(err, refusal.MatchOver) || errors.Is(err, refusal.StoreDamaged) {
		return nil // Neither can be lost on time.
	}
	return err
}
