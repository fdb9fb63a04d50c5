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

// costTables holds the tables for large tiles that belong on the left and on the right.
type costTables struct{ left, right costTable }

// rowCosts returns the tables, which it builds on first use.
var rowCosts = sync.OnceValue(newCostTables)

func newCostTables() *costTables {
	t := new(costTables)
	for i := range bitboard.RowCount {
		r := row(i)
		t.left[r] = rowCost(r)
		t.right[r.Reversed()] = t.left[r]
	}
	return t
}

// cheaper returns the table that suits a board's rows better.
func (t *costTables) cheaper(b board) *costTable {
	if t.right.total(b) < t.left.total(b) {
		return &t.right
	}
	return &t.left
}

// An evaluator computes the cost of boards whose large tiles belong in one
// particular corner.
type evaluator struct{ rows, columns *costTable }

// newEvaluator returns the evaluator for the corner that suits a position best.
// In the puzzle that is always the top left, away from the new tiles: without
// randomness, a search can safely move the large tiles there from anywhere.
func newEvaluator(p Position) evaluator {
	tables := rowCosts()
	if p.variant == puzzle {
		return evaluator{&tables.left, &tables.left}
	}
	return evaluator{tables.cheaper(p.board), tables.cheaper(p.board.Transposed())}
}

func (e evaluator) cost(b board) cost { return e.rows.total(b) + e.columns.total(b.Transposed()) }
