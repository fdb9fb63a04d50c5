package ratings

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// NearestLevel returns the one of some levels whose rating is nearest to the player's, or the
// first if the game rates none. There must be at least one.
func (t *Table) NearestLevel(game engine.Info, player string, levels []engine.Level, now time.Time) engine.Level {
	t.mu.RLock()
	defer t.mu.RUnlock()
	rating := t.ledgerOf(game.ID).standingOf(&stored.Seat{Player: player}, now.UnixMilli()).Rating.Value
	distance := func(l engine.Level) float64 { return math.Abs(float64(game.Ratings[l]) - rating) }
	return slices.MinFunc(levels, func(a, b engine.Level) int { return cmp.Compare(distance(a), distance(b)) })
}
