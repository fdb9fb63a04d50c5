package match

import (
	"slices"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

var (
	reasons = map[engine.Ending]stored.Reason{
		engine.PlayedOut:  stored.Reason_REASON_PLAYED_OUT,
		engine.Repetition: stored.Reason_REASON_REPETITION,
		engine.MoveLimit:  stored.Reason_REASON_MOVE_LIMIT,
	}
	results = map[engine.Result]stored.Result{
		engine.Win:  stored.Result_RESULT_WIN,
		engine.Loss: stored.Result_RESULT_LOSS,
		engine.Draw: stored.Result_RESULT_DRAW,
	}
)

// Outcome returns how the rules ended a game, as it is stored.
func Outcome(status engine.Status) (stored.Reason, []stored.Result) {
	bySeat := make([]stored.Result, len(status.Results))
	for i, result := range status.Results {
		bySeat[i] = results[result]
	}
	return reasons[status.Ending], bySeat
}

// Score returns what a result is worth: 1, a half or 0.
func Score(r stored.Result) float64 {
	switch r {
	case stored.Result_RESULT_WIN:
		return 1
	case stored.Result_RESULT_DRAW:
		return 0.5
	}
	return 0
}

// Drawn returns the results of a draw.
func Drawn(seats int) []stored.Result {
	return slices.Repeat([]stored.Result{stored.Result_RESULT_DRAW}, seats)
}

// LostBy returns the results when one seat forfeits.
func LostBy(loser, seats int) []stored.Result {
	bySeat := slices.Repeat([]stored.Result{stored.Result_RESULT_WIN}, seats)
	bySeat[loser-1] = stored.Result_RESULT_LOSS
	return bySeat
}

// PointsWon returns the points that the seat with this index had at the end, without any komi.
func PointsWon(ended *stored.Ended, seatIndex int) int32 {
	switch points := ended.GetPoints(); {
	case seatIndex >= len(points):
		return 0
	case seatIndex == 1:
		return points[1] - ended.GetSetup().GetKomi()
	default:
		return points[seatIndex]
	}
}
