package arena

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
)

// Deal returns a start for a competition. In a game that has only one, that is the position after
// a random opening without a capture: a proved draw, in which at least half of the moves lose.
// Neither seat is then bound to lose, and a player who moves aimlessly seldom draws.
func Deal(game engine.Game, options engine.Options, rng *rand.Rand, yield engine.Yield) (engine.Position, error) {
	start, err := game.New(options, rng)
	moves := game.Info().OpeningMoves
	if err != nil || moves == 0 {
		return start, err
	}
	for {
		opened, ok := playQuietly(start, moves, rng)
		ok = ok && isSharpDraw(game.Analyze(engine.NewLine(game, opened), yield))
		if err := yield(); err != nil {
			return nil, err
		}
		if ok {
			return opened, nil
		}
	}
}

// WarmUp returns the position after a game's WarmUpMoves, or fewer if one would end the game.
func WarmUp(game engine.Game, p engine.Position, rng *rand.Rand) engine.Position {
	for range game.Info().WarmUpMoves {
		legal := p.Moves()
		after, _, err := p.Apply(legal[rng.IntN(len(legal))], engine.Chance{Rand: rng})
		if err != nil || after.Status().Over() {
			break
		}
		p = after
	}
	return p
}

// playQuietly makes so many random moves that capture nothing and do not end the game, if it can.
func playQuietly(p engine.Position, moves int, rng *rand.Rand) (_ engine.Position, ok bool) {
	if moves == 0 {
		return p, true
	}
	legal := p.Moves()
	for _, i := range rng.Perm(len(legal)) {
		after, effect, err := p.Apply(legal[i], engine.Chance{Rand: rng})
		if err == nil && len(effect.Removed) == 0 && !after.Status().Over() {
			return playQuietly(after, moves-1, rng)
		}
	}
	return nil, false
}

// isSharpDraw reports whether the best move draws and at least half lose. They come best first.
func isSharpDraw(moves []engine.Evaluation) bool {
	return moves[0].Verdict == engine.Draw && moves[len(moves)/2].Verdict == engine.Loss
}
