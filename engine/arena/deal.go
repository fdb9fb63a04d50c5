package arena

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gamesd/gamesd/engine"
)

// Deal returns a start for a competition. In a game that has only one, that is the position
// after a random opening, each of whose moves is proved to keep the draw.
func Deal(game engine.Game, options engine.Options, rng *rand.Rand, pulse engine.Pulse) (engine.Position, error) {
	start, err := game.New(options, rng)
	if err != nil {
		return nil, err
	}
	line := engine.NewLine(game, start)
	for range game.Info().OpeningMoves {
		drawing := slices.DeleteFunc(game.Analyze(line, pulse), func(e engine.Evaluation) bool { return e.Verdict != engine.Draw })
		if err := pulse(); err != nil {
			return nil, err
		}
		if len(drawing) == 0 {
			return nil, fmt.Errorf("no move is proved to keep the draw in %s", line.Position())
		}
		if line, err = line.Play(drawing[rng.IntN(len(drawing))].Move, engine.Chance{Rand: rng}); err != nil {
			return nil, err
		}
	}
	return line.Position(), nil
}
