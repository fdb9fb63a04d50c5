// Package review judges each move of a game against the best one.
package review

import (
	"errors"
	"slices"

	"github.com/gamesd/gamesd/engine"
)

// yields is a review's budget of [engine.Yield] calls: about five seconds, though every move
// gets at least one. It is counted in work and not in time, so that a busy computer gives the
// same review.
const yields = 5000

var errShareSpent = errors.New("the move has had its share of the review")

// A Judgement compares a move that was played with the best one.
type Judgement struct {
	Number, Seat int
	Position     engine.Position // in which the move was made
	Played, Best engine.Evaluation
	Mistake      Mistake
}

// A Mistake is what a move cost.
type Mistake int

// The mistakes, from none to the worst.
const (
	NoMistake Mistake = iota
	// LostValue gave value away: proved, or by more than the game's Info.Tolerance.
	LostValue
	// ChangedVerdict made a win a draw or a loss, or a draw a loss. In a game for one it
	// is also a move that lost when the best move would not have, or not so soon.
	ChangedVerdict
)

// A Runner runs one search, with a yield of its choosing. It fails if that yield did.
type Runner func(search func(engine.Yield)) error

// Moves judges each move of a game, and reports them in order. It stops at the first error
// from run or report, and returns it.
func Moves(game engine.Line, run Runner, report func(Judgement) error) error {
	line, info, budget := engine.NewLine(game.Game(), game.Start()), game.Game().Info(), yields
	for i, step := range game.Steps() {
		share := budget / (game.Len() - i)
		if info.Seats > 1 { // their late moves are often solved at once
			share = min(budget, 3*budget/(2*(game.Len()-i)))
		}
		next, err := line.Play(step.Move, engine.Chance{Record: step.Chance})
		if err != nil {
			return err
		}
		var j Judgement
		err = run(func(yield engine.Yield) {
			var spent int
			j, spent = Move(line, step.Move, next.Status(), share, yield)
			budget -= spent
		})
		if err != nil {
			return err
		}
		if err := report(j); err != nil {
			return err
		}
		line = next
	}
	return nil
}

// Move judges a legal move from the end of a line, after which the game had the given status. It
// searches for a number of yields, or until yield fails, and returns how many it has spent.
func Move(line engine.Line, move engine.Move, after engine.Status, yields int, yield engine.Yield) (j Judgement, spent int) {
	evaluations := line.Game().Analyze(line, func() error {
		if spent++; spent >= yields {
			return errShareSpent
		}
		return yield()
	})
	j = Judgement{Number: line.Len() + 1, Seat: line.Status().Seat, Position: line.Position(), Best: evaluations[0]}
	j.Played = evaluations[slices.IndexFunc(evaluations, func(e engine.Evaluation) bool { return e.Move == move })]
	j.Mistake = classify(line.Game().Info(), j.Played, j.Best, after)
	return j, spent
}

// classify judges a move, after which the game had the given status.
func classify(info engine.Info, played, best engine.Evaluation, after engine.Status) Mistake {
	proved := played.Exact && best.Exact
	switch loss := best.Value - played.Value; {
	case proved && played.Verdict < best.Verdict, info.Seats == 1 && isFatal(played, best, after):
		return ChangedVerdict
	case proved && loss > 0, loss > info.Tolerance:
		return LostValue
	}
	return NoMistake
}

func isFatal(played, best engine.Evaluation, after engine.Status) bool {
	lostAtOnce := after.Over() && after.Results[0] == engine.Loss
	return lostAtOnce && best.Consequence.Risk < played.Consequence.Risk || played.Verdict == engine.Loss && best.Verdict != engine.Loss
}
