package search

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
)

// Random is every game's machine at level [engine.Random].
func Random(line engine.Line, rng *rand.Rand, _ engine.Yield) (engine.Move, error) {
	moves := line.Position().Moves()
	return moves[rng.IntN(len(moves))], nil
}
