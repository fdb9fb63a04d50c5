package analysis

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/engine"
)

// reviewPulses is a review's budget of engine.Pulse calls: about five seconds.
// It is counted in work and not in time, so that a busy server gives the same review.
const reviewPulses = 5000

// A MoveReview compares a move that was played with the best one.
type MoveReview struct {
	Number, Seat int
	Played, Best engine.Evaluation
	Mistake      Mistake
	Position     engine.Position // in which the move was made
}

// A Mistake is what a move cost.
type Mistake int

// The mistakes, from none to the worst.
const (
	NoMistake Mistake = iota
	LostValue
	ChangedVerdict
)

// Review judges each move of a game, in order.
func (a Analyzer) Review(ctx context.Context, game engine.Line, report func(MoveReview) error) error {
	line, tolerance := engine.NewLine(game.Game(), game.Start()), game.Game().Info().Tolerance
	budget := reviewPulses
	for i, step := range game.Steps() {
		// 1.5 times an even share, since late moves are often solved at once.
		share := max(1, min(budget, 3*budget/(2*(game.Len()-i))))
		evaluations, err := a.evaluate(ctx, line, func() bool { share--; budget--; return share <= 0 })
		if err != nil {
			return err
		}
		played := evaluations[slices.IndexFunc(evaluations, func(e engine.Evaluation) bool { return e.Move == step.Move })]
		if err := report(MoveReview{i + 1, step.Seat, played, evaluations[0], classify(played, evaluations[0], tolerance), line.Position()}); err != nil {
			return err
		}
		if line, err = line.Play(step.Move, engine.Chance{Record: step.Chance}); err != nil {
			return err
		}
	}
	return nil
}

func classify(played, best engine.Evaluation, tolerance float64) Mistake {
	proved := played.Exact && best.Exact
	switch loss := best.Value - played.Value; {
	case proved && played.Verdict < best.Verdict:
		return ChangedVerdict
	case proved && loss > 0, loss > tolerance:
		return LostValue
	}
	return NoMistake
}
