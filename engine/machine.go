package engine

import "math/rand/v2"

// A Machine is a computer player: it chooses a move in the last position of an
// unfinished game. Its search has a node budget and no time limit, so the same
// line and rng give the same move on any computer. It fails only if yield does.
type Machine func(line Line, rng *rand.Rand, yield Yield) (Move, error)

// A Yield is a callback through which a caller pauses or cancels a search. The
// search calls it after each fixed number of nodes, about once a millisecond. It
// may block to give the CPU to other work, and it stops the search by returning
// an error. The Err method of a context is a Yield.
type Yield func() error

// SearchMemory is the most bytes that one running [Machine] or analysis uses.
const SearchMemory = 16 << 20

// A Level is how well a machine plays.
type Level string

// The levels. Every game has them all. Those below Best answer within a few
// milliseconds, which a host may rely on.
const (
	Random Level = "random" // uniformly random among the legal moves
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Best   Level = "best"
)

// Levels lists the levels, weakest first.
func Levels() []Level { return []Level{Random, Easy, Medium, Hard, Best} }

// An Evaluation is what one move is worth to the seat that makes it.
type Evaluation struct {
	Move    Move
	Value   float64 // in the game's Info.ValueUnit; more is better
	Exact   bool    // whether Value is proved, rather than estimated
	Verdict Result  // the result under perfect play; set only if Exact
	Plies   int     // moves by either seat to an Exact win or loss, this one included; 0 if not counted
	Summary string  // the above in a few words: "wins in 7", "ends 4 ahead"

	Consequence Consequence
	Drawback    Drawback // why the best move is better, if it has a higher value or a lower Risk; only in 2048
}
