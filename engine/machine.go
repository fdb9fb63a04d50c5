package engine

import "math/rand/v2"

// A Machine chooses a move at the end of an unfinished line. Its budget is in
// nodes, so the same line and generator give the same move on any computer.
// It fails only if pulse does.
type Machine func(line Line, rng *rand.Rand, pulse Pulse) (Move, error)

// A Pulse is how a caller keeps control of a search, which calls it after each
// fixed amount of work: about a millisecond's worth. It may block to let other
// work run, and stops the search by returning an error. The Err method of a
// context is a Pulse.
type Pulse func() error

// SearchMemory bounds the bytes that one running Machine or analysis holds.
const SearchMemory = 16 << 20

// A Level is how well a machine plays.
type Level string

// The levels. Every game has them all.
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
	Verdict Result  // under perfect play; set only if Exact
	Plies   int     // to an Exact win or loss, this move included; 0 if not counted
	Summary string  // the above in a few words: "wins in 7", "ends 4 ahead"
}
