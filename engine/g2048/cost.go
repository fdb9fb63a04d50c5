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

// flattened returns costs that grow by only a fifth with each rank above 512.
func (s rankCosts) flattened() rankCosts {
	for r := 10; r <= maxRank; r++ {
		s[r] = s[r-1] * 6 / 5
	}
	return s
}

// terms are the parts of the evaluation. Each is counted along every row and column,
// starting at the wall where the large tiles belong.
type terms struct {
	tile    rankCosts // any tile; less than twice the one before
	pair    rankCosts // earned back by two tiles that a push would merge
	offWall rankCosts // a tile one cell from the wall, and half as much again further out
	rise    rankCosts // a tile behind a smaller one or a gap
	drop    rankCosts // a tile behind a larger one, for each rank between
	between rankCosts // a tile between two larger ones

	outside rankCosts // a tile past the first few cells,
	inside  int       // of which there are so many
}

// standardTerms were tuned by self-play.
func standardTerms() terms {
	return terms{
		tile: geometricCosts(29, 171), pair: geometricCosts(67, 140), offWall: geometricCosts(4, 166),
		rise: geometricCosts(58, 177), drop: geometricCosts(2, 185), between: geometricCosts(20, 165),
	}
}

// blockTerms draw the large tiles into the first cells, towards the block that the policy
// needs. They also keep the cost of a misplaced large tile below that of a loss: with the
// standard terms, the search would rather lose than move a 16384.
func blockTerms(inside int, outside rankCosts) terms {
	t := standardTerms()
	return terms{
		tile: t.tile, pair: t.pair.flattened(), offWall: t.offWall.flattened(),
		rise: t.rise.flattened(), drop: t.drop.flattened(), between: t.between.flattened(),
		outside: outside, inside: inside,
	}
}

// cost evaluates a row whose wall is on the left.
func (t *terms) cost(r row) cost {
	var sum cost
	var mergeable rank // the last tile, if it has no partner yet
	for i := range side {
		tile := r.At(i)
		if tile == 0 {
			continue
		}
		sum += t.tile[tile]
		if i > 0 {
			sum += t.offWall[tile]*cost(min(i+1, 3))/2 + t.step(r.At(i-1), tile)
		}
		if i > 0 && i < side-1 {
			sum += max(0, t.between[min(r.At(i-1), r.At(i+1))]-t.between[tile])
		}
		if i >= t.inside {
			sum += t.outside[tile]
		}
		if tile == mergeable {
			sum -= t.pair[tile]
			tile = 0
		}
		mergeable = tile
	}
	if r != 0 {
		return max(sum, winCost+1) // a pair of 2s earns more than it costs
	}
	return sum
}

// step evaluates a tile by its neighbour on the side of the wall.
func (t *terms) step(neighbour, tile rank) cost {
	switch {
	case neighbour == 0:
		return t.rise[tile] * 2 / 3
	case neighbour < tile:
		return t.rise[tile] - t.rise[neighbour]
	}
	return t.drop[tile] * cost(neighbour-tile)
}
