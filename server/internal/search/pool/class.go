package pool

import "github.com/gamesd/gamesd/engine"

// A Class is a kind of work, which has a queue of its own.
type Class int

// The classes.
const (
	CheapMoves Class = iota // of machines that answer within milliseconds
	BestMoves               // of machines that search for long
	Analyses                // analyses, reviews and arenas
	Puzzles                 // the making of one, which takes some tens of milliseconds at most
	ShortTasks              // other work of a few milliseconds, such as showing a large board
	LongTasks               // replays of many moves
	hashes                  // of passwords, which only RunHash makes
	classCount
)

// slots is how much work of each class is under way at once, which bounds its memory. At
// engine.SearchMemory each, and half that for a puzzle, the searches leave room under 256 MB
// for the tables that they share.
var slots = [classCount]int{CheapMoves: 2, BestMoves: 6, Analyses: 6, Puzzles: 1, ShortTasks: 16, LongTasks: 4, hashes: 1}

// ForLevel returns the class of a machine's move.
func ForLevel(level engine.Level) Class {
	if level == engine.Best {
		return BestMoves
	}
	return CheapMoves
}

// ShortMoves is the most moves that replay in a few milliseconds on any board.
const ShortMoves = 256

// ForMoves returns the class of a replay of so many moves.
func ForMoves(count int) Class {
	if count > ShortMoves {
		return LongTasks
	}
	return ShortTasks
}

// ForBytes returns the class of a replay of the moves that so many bytes can hold, as
// text or as a message.
func ForBytes(size int) Class { return ForMoves(size / 8) }
