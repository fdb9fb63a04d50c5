package g2048

import "sync"

// A cost is the heuristic evaluation of a board: how far it is from making the
// next large tile. Less is better, and only a won board costs nothing. Costs are
// integers, so that every computer makes the same choices.
type cost int32

const (
	winCost      cost = 0
	infiniteCost cost = 1 << 28 // above any board's cost, with room for two more bits
)

// rankCosts holds a cost for each tile, by its rank (its exponent of two).
type rankCosts [maxRank + 1]cost

// geometricCosts returns costs that start at two for a tile of 2, and are
// multiplied by percent/100 with each rank.
func geometricCosts(two, percent int) rankCosts {
	var s rankCosts
	for r, hundredths := 1, 100*two; r <= maxRank; r, hundredths = r+1, hundredths*percent/100 {
		s[r] = cost(hundredths / 100)
	}
	return s
}

// The terms of the evaluation, tuned by self-play. Each is counted along every
// row and column, starting at the wall where the large tiles belong.
var (
	tileCost    = geometricCosts(29, 171) // any tile; less than twice the one before
	pairBonus   = geometricCosts(67, 140) // two tiles that a push would merge
	offWallCost = geometricCosts(4, 166)  // a tile one cell from the wall, and half as much again further out
	riseCost    = geometricCosts(58, 177) // a tile behind a smaller one or a gap
	dropCost    = geometricCosts(2, 185)  // a tile behind a larger one, for each rank between
	betweenCost = geometricCosts(20, 165) // a tile between two larger ones
)

// cost evaluates a row whose wall is on the left.
func (r row) cost() cost {
	var sum cost
	var mergeable rank // the last tile, if it has no partner yet
	for i := range side {
		tile := r.at(i)
		if tile == 0 {
			continue
		}
		sum += tileCost[tile]
		if i > 0 {
			sum += offWallCost[tile]*cost(min(i+1, 3))/2 + stepCost(r.at(i-1), tile)
		}
		if i > 0 && i < side-1 {
			sum += max(0, betweenCost[min(r.at(i-1), r.at(i+1))]-betweenCost[tile])
		}
		if tile == mergeable {
			sum -= pairBonus[tile]
			tile = 0
		}
		mergeable = tile
	}
	if r != 0 {
		return max(sum, winCost+1) // a pair of 2s earns more than it costs
	}
	return sum
}

// stepCost evaluates a tile by its neighbour on the side of the wall.
func stepCost(neighbour, tile rank) cost {
	switch {
	case neighbour == 0:
		return riseCost[tile] * 2 / 3
	case neighbour < tile:
		return riseCost[tile] - riseCost[neighbour]
	}
	return dropCost[tile] * cost(neighbour-tile)
}

// leastCost returns what tiles of this sum cost when they are merged as far as
// they can be, and nothing is out of place.
func leastCost(sum int) cost {
	var least cost
	for r := rank(1); r <= maxRank; r++ {
		least += 2 * tileCost[r] * cost(sum>>r&1) // in a row and in a column
	}
	return least
}

// A costTable holds the cost of every row.
type costTable [rowCount]cost

// costTables holds the tables for a wall on the left and on the right.
var costTables = sync.OnceValue(newCostTables)

func newCostTables() *[2]costTable {
	t := new([2]costTable)
	for i := range rowCount {
		r := row(i)
		t[0][r] = r.cost()
		t[1][r.reversed()] = t[0][r]
	}
	return t
}

func (t *costTable) total(b board) cost {
	return t[row(b)] + t[row(b>>16)] + t[row(b>>32)] + t[row(b>>48)]
}

// An evaluator computes the cost of boards whose large tiles belong in one
// particular corner.
type evaluator struct{ rows, columns *costTable }

// newEvaluator returns the evaluator for the corner that suits a position best.
// In the puzzle that is always the top left, away from the new tiles: without
// randomness, a search can safely move the large tiles there from anywhere.
func newEvaluator(p Position) evaluator {
	tables := costTables()
	if p.variant == puzzle {
		return evaluator{&tables[0], &tables[0]}
	}
	wall := func(b board) *costTable {
		if tables[1].total(b) < tables[0].total(b) {
			return &tables[1]
		}
		return &tables[0]
	}
	return evaluator{wall(p.board), wall(p.board.transposed())}
}

func (e evaluator) cost(b board) cost { return e.rows.total(b) + e.columns.total(b.transposed()) }
