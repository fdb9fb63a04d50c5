package match

import (
	"slices"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/record"
)

var (
	reasons = map[engine.Ending]record.Reason{
		engine.PlayedOut:  record.Reason_REASON_PLAYED_OUT,
		engine.Repetition: record.Reason_REASON_REPETITION,
		engine.MoveLimit:  record.Reason_REASON_MOVE_LIMIT,
	}
	results = map[engine.Result]record.Result{
		engine.Win:  record.Result_RESULT_WIN,
		engine.Loss: record.Result_RESULT_LOSS,
		engine.Draw: record.Result_RESULT_DRAW,
	}
)

// Outcome returns how the rules ended a game, in the journal's terms.
func Outcome(status engine.Status) (record.Reason, []record.Result) {
	bySeat := make([]record.Result, len(status.Results))
	for i, result := range status.Results {
		bySeat[i] = results[result]
	}
	return reasons[status.Ending], bySeat
}

// Drawn returns the results of a draw.
func Drawn(seats int) []record.Result {
	return slices.Repeat([]record.Result{record.Result_RESULT_DRAW}, seats)
}

// LostBy returns the results when one seat forfeits.
func LostBy(loser, seats int) []record.Result {
	bySeat := slices.Repeat([]record.Result{record.Result_RESULT_WIN}, seats)
	bySeat[loser-1] = record.Result_RESULT_LOSS
	return bySeat
}
