package g2048

import (
	"fmt"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
	"github.com/gamesd/gamesd/engine/phrase"
)

// consequence describes the push that leaves a board.
func (p Position) consequence(pushed board) engine.Consequence {
	c := engine.Consequence{Gain: pushed.MergePoints() - p.board.MergePoints(), Risk: p.risk(pushed), Summary: "merges nothing"}
	if merges := pushed.Empty().Count() - p.board.Empty().Count(); merges > 0 {
		c.Summary = fmt.Sprintf("merges %s for %d points", phrase.Plural(merges, "pair", "pairs"), c.Gain)
	}
	return c
}

// risk returns the chance that the push which leaves a board loses at once.
func (p Position) risk(pushed board) float64 {
	empty, losing := pushed.Empty(), 0
	switch {
	case pushed.Holds(p.target):
	case empty == 0:
		return 1
	case p.variant == classic && empty.Count() == 1:
		if stuck(pushed.With(empty.First(), 1)) {
			losing += bitboard.SpawnsPerFour - 1
		}
		if stuck(pushed.With(empty.First(), 2)) {
			losing++
		}
	}
	return float64(losing) / bitboard.SpawnsPerFour
}
