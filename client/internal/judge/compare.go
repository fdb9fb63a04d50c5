package judge

import "github.com/gamesd/gamesd/client/internal/wording"

// A Comparing is the terms on which two entrants are compared.
type Comparing struct {
	Series
	First, Second string // each a program's Player, or a level
	MaxGames      int    // 0 means the default

	// Progress is called as games are counted, and its calls do not overlap.
	Progress func(Comparison)
}

// A Comparison says which of two entrants is stronger, by the games so far.
type Comparison struct {
	Verdict string // first, second, even or unsure
	Games   int
	// Elo is the first's strength less the second's, and lies within the interval. All are finite.
	Elo, EloLow, EloHigh float64
	Wins, Draws, Losses  int // the first's
	// Repeats is how many games only repeated earlier ones, and are not among the Games.
	Repeats int

	// These are of the first entrant and the second, as in a [Grade].
	Faults [2]int
	Notes  [2]wording.Text
}
