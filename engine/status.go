package engine

// Status says whose turn it is or how the game ended, and the points. A seat is
// a player's number; the slices list seat 1 first.
type Status struct {
	Seat    int      // to move, from 1; 0 once the game is over
	Points  []int    // each from 0 to math.MaxInt32; nil in a game without points
	Komi    int      // how many of seat 2's Points it started with
	Results []Result // nil until the game is over
	Ending  Ending   // why it is over; always PlayedOut in a Position's status
}

// Over reports whether the game has ended.
func (s Status) Over() bool { return s.Seat == 0 }

// PointsWon returns the points of the seat with this index, without any komi.
func (s Status) PointsWon(seatIndex int) int {
	if seatIndex == 1 {
		return s.Points[1] - s.Komi
	}
	return s.Points[seatIndex]
}

// A Result is how a game ended for one seat. A better result is greater.
type Result int

// The results. The zero Result means that none is known.
const (
	Loss Result = iota + 1
	Draw
	Win
)

// An Ending is the rule that ended a game.
type Ending int

// The endings.
const (
	PlayedOut  Ending = iota // the position itself is final
	Repetition               // see Info.RepetitionLimit
	MoveLimit                // see Info.MoveLimit
)
