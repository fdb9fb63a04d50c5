package engine

import "math/rand/v2"

// An Example is a worked move, to show beside a game's rules. All but Explanation is
// notation.
type Example struct {
	Position, Move string
	Chance         string // the move's Effect.Chance
	Explanation    string // what the move does and why, as plain text for a person
}

// A Consequence is what a move does at once, whatever that is worth in the end. Its
// amounts are of what the game is played for: pieces, cells or points.
type Consequence struct {
	Gain, Loss int
	// Reply is the most that the opponent's next move can gain, if HasReply.
	Reply    int
	HasReply bool
	Summary  string // the above in a few words: "captures 2", "takes 5, and leaves at most 2"
	// Risk is the chance, from 0 to 1, that the move loses a game for one at once.
	Risk float64
}

// A Drawback is the plainest way in which a move is worse than the best one.
type Drawback struct {
	Kind    DrawbackKind
	Amount  int    // as its Kind says
	Summary string // the above, to follow "it": "takes the 512 out of its corner"
}

// A DrawbackKind is something that a move does and the best move does not, or does less.
type DrawbackKind int

// The drawbacks.
const (
	NoDrawback     DrawbackKind = iota
	RisksLoss                   // it loses at once with a chance of Amount percent
	MissesWin                   // the best move is proved to win
	LeavesCorner                // the largest tile, Amount, leaves its corner
	LeavesLessRoom              // Amount fewer cells are empty
	MissesMerge                 // two tiles of Amount could have merged
	MissesPair                  // two tiles of Amount could have been brought together
	TrapsTile                   // a tile of Amount is shut in by larger ones
	BreaksOrder                 // a tile of Amount comes between larger ones in a row or column
	FillsBoard                  // none of the above shows yet, but the board tends to fill up
)

// A PuzzleMaker is a [Game] for two that has puzzles.
type PuzzleMaker interface {
	// Puzzle returns a puzzle of one of the [PuzzleLevels]. The same level and rng give
	// the same puzzle on any computer. It fails only if yield does.
	Puzzle(level Level, rng *rand.Rand, yield Yield) (Puzzle, error)
}

// PuzzleLevels lists the levels of puzzles, easiest first.
func PuzzleLevels() []Level { return []Level{Easy, Medium, Hard} }

// A Puzzle is a position that could arise in play, in which exactly one move wins.
// Above Easy, that is not the move that looks best at once. [Game.Analyze] is exact
// within milliseconds there, and in all that can follow.
type Puzzle struct {
	Position Position
	// Depth is how many moves, by either seat, a player must look ahead to find the
	// solution. Every puzzle of a level is deeper than those of the levels below.
	Depth int
}

// A Continuer is a [Position] of a game for one that can go on after a win.
type Continuer interface {
	// Continue returns the same board and points, with a further goal. It fails with
	// [ErrGameOver] if the game is not won, or there is no further goal.
	Continue() (Position, error)
}
