// Package engine is the contract between the games and the programs that host
// them. It and the packages below it use only the standard library, do no I/O
// and read no clock: randomness and time come in from the caller.
package engine

import "math/rand/v2"

// A Game is one set of rules, with the machines (computer players) that play it.
// It is safe for concurrent use.
type Game interface {
	// Info describes the game. The caller must not change its slices or maps.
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
	// not improve it, or yield returns an error. The result covers every move,
	// however early the search stops.
	Analyze(line Line, yield Yield) []Evaluation
}

// Info is what a host needs to know about a game besides its rules. Its text
// must be valid UTF-8.
type Info struct {
	// ID is the game's name, such as "2048-random": at most 255 lower-case
	// letters, digits and dashes, with no dash first. It is also used as a
	// directory name, so it must not be one that Windows reserves, such as "con".
	ID string

	Summary string   // one line that names the variant
	Rules   string   // the rules and the notation, as plain text for a person
	Seats   int      // the number of players: 1 or 2
	Options []Option // what New accepts
	Chance  bool     // whether moves have random outcomes

	// A game is drawn when a position occurs for the RepetitionLimit-th time, or
	// after MoveLimit moves; zero means never. The positions of a game with a
	// RepetitionLimit can be compared with ==.
	RepetitionLimit, MoveLimit int

	// ValueUnit says what an Evaluation's Value measures.
	ValueUnit string
	// Tolerance is the largest difference between two estimated values that counts
	// as noise. It must not be negative.
	Tolerance float64

	// Standard has a value for each of Options: the game as it is played for ratings.
	Standard Options
	// OpeningMoves is 0 if New deals at random. A game that has only one start is varied
	// by an opening of so many random moves without a capture, after which seat 1 must be
	// to move. Some such openings must be proved draws in which half the moves lose.
	OpeningMoves int
	// WarmUpMoves is for a game without chance, whose deals soon lead a program to the same
	// position. Where many games must differ, each begins with so many random moves.
	WarmUpMoves int
	// GradingDeals is how many deals tell a stronger program from a weaker one; 0 means the usual number.
	GradingDeals int
	// Ratings has the measured strength of each level in the standard game for two.
	// Without them, only matches between players can be rated.
	Ratings map[Level]int

	Example Example
}

// A Position is the state of a game between moves. It is immutable and always
// valid.
//
// A host saves a game as a text record of its start, its moves and their
// [Effect.Chance]. So the notation of all three must:
//   - be one word of printable UTF-8, without ".", "+" or "#";
//   - not be "result" in any letter case, nor end in "/result" for a position;
//   - mean the same when it is read back in lower case;
//   - be short enough that the record of the longest game fits in 1 MiB. That
//     game has Info.MoveLimit moves, or 50,000 if that is zero or higher. With
//     50,000, there is room for a start of 30 KB and for 10 bytes of move and
//     chance together.
type Position interface {
	// String returns the full notation. It holds the whole state: Game.Parse reads
	// it back as a position that plays the same.
	String() string

	// Options returns the choices that deal another game like this one, so the notation
	// must hold them. It may leave out one that has its default.
	Options() Options

	// Status says who is to move, or how the game ended.
	Status() Status

	// Moves lists the legal moves, in a fixed order. A finished position has
	// none.
	Moves() []Move

	// ParseMove reads a move in the game's notation, or as people type it, and
	// ignores spaces around it. It fails with [ErrIllegalMove] if the text is no
	// move on a board of this size. It must accept a move that is not legal now,
	// such as the one just played: legality is for Apply to say.
	ParseMove(text string) (Move, error)

	// Apply returns the position after a move, and what the move did. It fails
	// with [ErrGameOver], or with [ErrIllegalMove] for a move that is not
	// legal or a record of chance that is impossible.
	Apply(move Move, chance Chance) (Position, Effect, error)
}

// A Move is a value of its game's own move type, which must be comparable with
// ==. Its notation has the limits given at [Position].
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
	Chance   string // the random outcome, if any, within the limits given at Position
}

// A Cell is a place on a board and what it holds. Both numbers must fit an
// int32.
type Cell struct {
	Index int // from 0, reading row by row
	Value int // a tile, a number, or the seat that owns a piece
}
