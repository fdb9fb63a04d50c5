package g2048

import (
	"sync"

	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
)

// A costTable holds the cost of every row.
type costTable [bitboard.RowCount]cost

func (t *costTable) total(b board) cost {
	return t[row(b)] + t[row(b>>16)] + t[row(b>>32)] + t[row(b>>48)]
}

// costTables holds the tables for a wall on the left and on the right.
type costTables struct{ left, right costTable }

// Each is built on first use. The block is three cells long and two wide.
var (
	standardTables = sync.OnceValue(func() *costTables { return newCostTables(standardTerms()) })
	longTables     = sync.OnceValue(func() *costTables { return newCostTables(blockTerms(3, geometricCosts(8, 166))) })
	shortTables    = sync.OnceValue(func() *costTables { return newCostTables(blockTerms(2, geometricCosts(12, 166))) })
)

func newCostTables(terms terms) *costTables {
	t := new(costTables)
	for i := range bitboard.RowCount {
		r := row(i)
		t.left[r] = terms.cost(r)
		t.right[r.Reversed()] = t.left[r]
	}
	return t
}

// cheaper returns the table whose wall suits a board's rows better.
func (t *costTables) cheaper(b board) *costTable {
	if t.right.total(b) < t.left.total(b) {
		return &t.right
	}
	return &t.left
}

// An evaluator computes the cost of boards whose large tiles belong in one
// particular corner.
type evaluator struct{ rows, columns *costTable }

// In the original, a board that has three tiles of 256 or more is drawn towards the block.
const (
	blockRank  = 8
	blockTiles = 3
)

// newEvaluator returns the evaluator for the corner that suits a position best.
// In the puzzle that is always the top left, away from the new tiles: without
// randomness, a search can safely move the large tiles there from anywhere.
func newEvaluator(p Position) evaluator {
	facing := func(rows, columns *costTables) evaluator {
		return evaluator{rows.cheaper(p.board), columns.cheaper(p.board.Transposed())}
	}
	switch {
	case p.variant == puzzle:
		return evaluator{&standardTables().left, &standardTables().left}
	case p.board.AtLeast(blockRank).Count() < blockTiles:
		return facing(standardTables(), standardTables())
	}
	wide, tall := facing(longTables(), shortTables()), facing(shortTables(), longTables())
	if tall.cost(p.board) < wide.cost(p.board) {
		return tall
	}
	return wide
}

func (e evaluator) cost(b board) cost { return e.rows.total(b) + e.columns.total(b.Transposed()) }
