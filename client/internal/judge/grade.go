package judge

import (
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// A Grading is the terms on which entrants are graded.
type Grading struct {
	Series
	Against []string // levels; none means random to hard
	Deals   int      // 0 means the game's default

	// Progress is called after each game, and its calls do not overlap. Left is an estimate of
	// the time that the rest will take, or 0 until there is one.
	Progress func(done, total int, left time.Duration)
}

// Grades are the outcome of a [Grading].
type Grades struct {
	Against []string
	Deals   int
	Results []Grade // the programs in order, and then the levels
}

// A Grade is how one entrant did.
type Grade struct {
	Entrant         // of a level, only Player is set
	Grade   float64 // from 0 to 100, with one decimal
	Levels  []LevelResult
	Faults  int          // the games that it lost by one
	Note    wording.Text // its Problem, or the first fault of each kind
	Losses  []Loss       // the worst few, worst first
}

// A LevelResult is how an entrant did against one machine. In a game for one, it wins a deal by
// making more points there than the machine does.
type LevelResult struct {
	Level               string
	Share               float64 // from 0 to 1
	Wins, Draws, Losses int
}

// A Loss is a game that an entrant lost.
type Loss struct {
	referee.Game
	Level      string // the opponent; "" in a game for one
	Deal, Seat int    // from 1
}
