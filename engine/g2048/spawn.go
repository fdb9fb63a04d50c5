package g2048

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/notation"
	"github.com/gamesd/gamesd/engine/phrase"
)

// A spawn is a new tile.
type spawn struct {
	cell int
	rank rank
}

// String returns the record of chance: tile@row,column, counted from 1.
func (s spawn) String() string {
	return fmt.Sprintf("%d@%d,%d", s.rank.Tile(), s.cell/side+1, s.cell%side+1)
}

// puzzleSpawn returns the puzzle's new tile for a board that has room for it.
func puzzleSpawn(b board) spawn { return spawn{b.Empty().Last(), 1} }

// randomSpawn draws a new tile for a board that has room for it.
func randomSpawn(b board, rng *rand.Rand) spawn {
	cell, r := b.RandomSpawn(rng)
	return spawn{cell, r}
}

// recordedSpawn reads a new tile back, and checks that it can appear on b.
func recordedSpawn(b board, record string) (spawn, error) {
	const form = "write it as TILE@ROW,COLUMN, such as 2@4,3"
	if record == "" {
		return spawn{}, illegalMove("the new tile is missing: %s", form)
	}
	tileText, place, _ := strings.Cut(record, "@")
	tile, tileOK := notation.ParseNumber(tileText)
	r, c, placeOK := notation.Pair(place)
	switch {
	case !tileOK || !placeOK:
		return spawn{}, illegalMove("%s is not a new tile: %s", phrase.Quote(record), form)
	case tile.Value != 2 && tile.Value != 4:
		return spawn{}, illegalMove("the new tile cannot be %s: it is a 2 or a 4", tile)
	case min(r.Value, c.Value) < 1 || max(r.Value, c.Value) > side:
		return spawn{}, illegalMove("the new tile at %s,%s is off the board: rows and columns are 1 to %d", r, c, side)
	}
	s := spawn{(r.Value-1)*side + c.Value - 1, rank(tile.Value / 2)}
	if !b.Empty().Has(s.cell) {
		return spawn{}, illegalMove("the new tile cannot appear at %s,%s: that cell holds %d after the push", r, c, b.At(s.cell).Tile())
	}
	return s, nil
}

func illegalMove(format string, args ...any) error {
	return engine.Refuse(engine.ErrIllegalMove, format, args...)
}
