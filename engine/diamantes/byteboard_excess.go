package diamantes

import "math/bits"

// A numberSet has one bit for each number. Numbers that are 64 apart share a bit,
// which can only overstate a board's excess.
type numberSet = uint64

func setOf(number uint8) numberSet { return 1 << (number % 64) }

// occurrences holds the numbers that a column has at least so many times.
type occurrences struct{ once, twice, thrice numberSet }

func (c *column) occurrences() (o occurrences) {
	for _, number := range c.numbers[1 : c.height+1] {
		set := setOf(number)
		o = occurrences{o.once | set, o.twice | o.once&set, o.thrice | o.twice&set}
	}
	return o
}

// centres returns, for each column, its numbers that occur at least three times in
// it and the adjacent ones.
func (b *byteboard) centres() (centres [maxSize + 2*padding]numberSet) {
	west, middle := occurrences{}, b.columns[padding].occurrences()
	for i := padding; i < padding+b.size; i++ {
		east := b.columns[i+1].occurrences()
		centres[i] = middle.thrice | middle.twice&(west.once|east.once) | middle.once&(west.twice|east.twice|west.once&east.once)
		west, middle = middle, east
	}
	return centres
}

func (b *byteboard) excess() int {
	centres, excess := b.centres(), 0
	for i := padding; i < padding+b.size; i++ {
		c, near := &b.columns[i], centres[i-1]|centres[i]|centres[i+1]
		for _, number := range c.numbers[1 : c.height+1] {
			excess += bits.OnesCount64(near & setOf(number))
		}
		excess -= 2 * bits.OnesCount64(centres[i]&^(centres[i-1]|centres[i-2]))
	}
	return excess
}

func (b *byteboard) solverMoves(buffer []move) []move {
	centres, moves := b.centres(), b.moves(buffer, 1)
	first := 0 // of the moves with this gain that do not count towards excess
	for i, m := range moves {
		if moves[first].gain != m.gain {
			first = i
		}
		column := padding + int(m.column)
		if (centres[column-1]|centres[column]|centres[column+1])&setOf(b.columns[column].numbers[m.height+1]) != 0 {
			moves[first], moves[i] = m, moves[first]
			first++
		}
	}
	return moves
}
