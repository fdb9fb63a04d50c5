package analysis

import (
	"context"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/review"
)

// Review judges each move of a game, in order. Each move waits for its own turn in the pool.
func (a Analyzer) Review(ctx context.Context, game engine.Line, report func(review.Judgement) error) error {
	return review.Moves(game, func(search func(engine.Yield)) error { return a.run(ctx, search) }, report)
}
