// Package engine is the contract between the games and the programs that host
// them. It and the packages below it use only the standard library, do no I/O
// and read no clock: randomness and time come in from the caller.
package engine

import "math/rand/v2"

// A Game is one set of rules, with the machines (computer players) that play it.
// It is safe for concurrent use.
type Game interface {
	// Info describes the game. The caller must not change its slices.
	Info() Info

	// New returns a starting position, using rng for any random setup (the deal).
	// It fails with [ErrInvalidOption].
	New(options Options, rng *rand.Rand) (Position, error)

	// Parse reads a position in the game's notation, or as people type it.
	// It fails with [ErrInvalidPosition].
	Parse(text string) (Position, error)

	// Machine returns the game's computer player at one of the [Levels].
	Machine(level Level) Machine

	// Analyze evaluates every legal move in the last position of an unfinished
	// game, best first. It searches until the result is exact, more search would
	// not improve it, or pulse returns an error. The result covers every move,
	// however early the search stops.
	Analyze(line Line, pulse Pulse) []Evaluation
}

// Info is what a host needs to know about a game besides its rules.
type Info struct {
	ID      string   // lower case, one shell word: "2048-random"
	Summary string   // one line that names the variant
	Rules   string   // the rules and the notation, as plain text for a person
	Seats   int      // the number of players
	Options []Option // what New accepts
	Chance  bool     // whether moves have random outcomes

	// A game is drawn when a position occurs for the RepetitionLimit-th time, or
	// after MoveLimit moves; zero means never. The positions of a game with a
	// RepetitionLimit can be compared with ==.
	RepetitionLimit, MoveLimit int

	// ValueUnit says what an Evaluation's Value measures.
	ValueUnit string
	// Tolerance is the largest difference between two estimated values that counts
	// as noise.
	Tolerance float64
}

// A Position is the state of a game between moves. It is immutable and always
// valid.
type Position interface {
	// String returns the full notation, which Game.Parse reads back.
	String() string

	// Status says who is to move, or how the game ended.
	Status() Status

	// Moves lists the legal moves, in a fixed order. A finished position has
	// none.
	Moves() []Move

	// ParseMove reads a move in the game's notation, or as people type it. It
	// fails with [ErrIllegalMove] if the text is no move on a board of this
	// size; whether the move is legal now is for Apply to say.
	ParseMove(text string) (Move, error)

	// Apply returns the position after a move, and what the move did. It fails
	// with [ErrGameOver], or with [ErrIllegalMove] for a move that is not
	// legal or a record of chance that is impossible.
	Apply(move Move, chance Chance) (Position, Effect, error)
}

// A Move is a value of its game's own move type. Moves can be compared with ==.
type Move interface {
	// String returns the notation, which Position.ParseMove reads back.
	String() string
}

// Chance is the source of a move's random outcome, such as a new tile. The
// outcome is drawn from Rand if that is set, and otherwise replayed from Record.
type Chance struct {
	Rand   *rand.Rand
	Record string // an earlier Effect's Chance
}

// An Effect is what a move removed from the board and added to it.
type Effect struct {
	Removed  []Cell // taken off the board, where they stood when taken
	Appeared []Cell // put on the board after the move
	Chance   string // the random outcome, as one word; empty if there was none
}

// A Cell is a place on a board and what it holds.
type Cell struct {
	Index int // from 0, reading row by row
	Value int // a tile, a number, or the seat that owns a piece
}
