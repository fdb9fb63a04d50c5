package g2048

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
// row and column, starting at the edge where the large tiles belong.
var (
	tileCost    = geometricCosts(29, 171) // any tile; less than twice the one before
	pairBonus   = geometricCosts(67, 140) // two tiles that a push would merge
	offEdgeCost = geometricCosts(4, 166)  // a tile one cell from the edge, and half as much again further out
	riseCost    = geometricCosts(58, 177) // a tile behind a smaller one or a gap
	dropCost    = geometricCosts(2, 185)  // a tile behind a larger one, for each rank between
	betweenCost = geometricCosts(20, 165) // a tile between two larger ones
)

// rowCost evaluates a row whose large tiles belong on the left.
func rowCost(r row) cost {
	var sum cost
	var mergeable rank // the last tile, if it has no partner yet
	for i := range side {
		tile := r.At(i)
		if tile == 0 {
			continue
		}
		sum += tileCost[tile]
		if i > 0 {
			sum += offEdgeCost[tile]*cost(min(i+1, 3))/2 + stepCost(r.At(i-1), tile)
		}
		if i > 0 && i < side-1 {
			sum += max(0, betweenCost[min(r.At(i-1), r.At(i+1))]-betweenCost[tile])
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

// stepCost evaluates a tile by its neighbour on the side of the edge.
func stepCost(neighbour, tile rank) cost {
	switch {
	case neighbour == 0:
		return riseCost[tile] * 2 / 3
	case neighbour < tile:
		return riseCost[tile] - riseCost[neighbour]
	}
	return dropCost[tile] * cost(neighbour-tile)
}
