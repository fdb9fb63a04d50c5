package contest

import (
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A format is the rules in which contests differ: who plays next, when it is over, and what a
// game is worth. Each is a view of one state of a Contest.
type format interface {
	// admit fails unless there is room, and still time, for a player who is not in.
	admit(player string) error

	// due returns the pairings whose matches should begin now.
	due(now time.Time) []Pairing
	// dealOf returns the deal of a due pairing.
	dealOf(Pairing) *stored.Deal
	// noteBegun is called with the first record that is seen of a game, and reports whether the game counts.
	noteBegun(game *stored.ContestGame, over bool) bool
	// recount is called once the entrants have changed.
	recount()

	// isExhausted reports whether no other game will begin.
	isExhausted() bool
	progress() Progress

	// isRanked reports whether an entrant has a row in the standings.
	isRanked(*stored.Entrant) bool
	// score counts the games in standings that are in the entrants' order, and returns those rows, best first.
	score([]Standing, engine.Yield) ([]Standing, error)
}

func (c *Contest) format() format {
	if c.Arena() {
		return arenaFormat{c}
	}
	return allPlayAll{c}
}

// Progress is how far a contest has got.
type Progress struct {
	Pairings int // the games that it calls for
	Decided  int // those with a result, by a match or by a withdrawal
	Unplayed int // those of the Decided that have no match, since an entrant was withdrawn first
}

// Progress returns the counts of the games.
func (c *Contest) Progress() Progress { return c.format().progress() }
