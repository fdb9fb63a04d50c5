package diamantes

import "math/bits"

// planes holds a board of up to 8×8 with one bit a cell in each word. A column
// is a byte with its floor in the lowest bit. The three digit words spell each
// number less one, and are 0 in an empty cell.
type planes struct{ full, ones, twos, fours uint64 }

const (
	floor   = 0x0101010101010101
	ceiling = floor << 7
)

// group returns the cells that picking one removes.
func (p planes) group(cell int) uint64 {
	near := uint64(1) << (cell & 63)
	near |= near<<1&^floor | near>>1&^ceiling
	near |= near<<8 | near>>8
	unlike := func(digit uint64) uint64 { return digit ^ -(digit >> (cell & 63) & 1) }
	return near & p.full &^ (unlike(p.ones) | unlike(p.twos) | unlike(p.fours))
}

// without removes cells and lets the rest fall. It starts at the top, so that
// those still to go keep their places.
func (p planes) without(cells uint64) planes {
	for cells != 0 {
		cell := (bits.Len64(cells) - 1) & 63
		cells &^= 1 << cell
		column := uint64(0xff) << (cell & 56)
		stay, land := ^(column & (column << (cell & 7))), column>>1&(column<<(cell&7))
		p.full = p.full&stay | p.full>>1&land
		p.ones = p.ones&stay | p.ones>>1&land
		p.twos = p.twos&stay | p.twos>>1&land
		p.fours = p.fours&stay | p.fours>>1&land
	}
	return p
}

// spares returns the tops of the columns that have no equal in their own column
// or the next ones.
func (p planes) spares() uint64 {
	tops := p.full &^ (p.full >> 1 &^ ceiling)
	ones, twos, fours := flood(p.ones&tops), flood(p.twos&tops), flood(p.fours&tops)
	own := p.full &^ tops &^ ((p.ones ^ ones) | (p.twos ^ twos) | (p.fours ^ fours))
	west := p.full << 8 &^ ((p.ones<<8 ^ ones) | (p.twos<<8 ^ twos) | (p.fours<<8 ^ fours))
	east := p.full >> 8 &^ ((p.ones>>8 ^ ones) | (p.twos>>8 ^ twos) | (p.fours>>8 ^ fours))
	return tops &^ flood(own|west|east)
}

// flood fills each column that has a bit set.
func flood(cells uint64) uint64 {
	return (cells&^ceiling + (ceiling - floor) | cells) >> 7 & floor * 0xff
}

// alike returns the cells that equal the one so many bits further on.
func (p planes) alike(shift int) uint64 {
	return p.full & (p.full >> shift) &^ ((p.ones ^ p.ones>>shift) | (p.twos ^ p.twos>>shift) | (p.fours ^ p.fours>>shift))
}

// counts holds a number from 0 to 8 for each cell, one binary digit a word.
type counts struct{ ones, twos, fours, eights uint64 }

// neighbours counts the equal neighbours of all cells at once.
func (p planes) neighbours() counts {
	up, right := p.alike(1)&^ceiling, p.alike(8)
	rising, falling := p.alike(9)&^ceiling, p.alike(7)&^floor

	a, carryA := add(up, up<<1, right)
	b, carryB := add(right<<8, rising, rising<<9)
	c, carryC := add(a, b, falling)
	ones, carryD := add(c, falling<<7, 0)
	d, carryE := add(carryA, carryB, carryC)
	twos, carryF := add(d, carryD, 0)
	return counts{ones, twos, carryE ^ carryF, carryE & carryF}
}

// add is 64 full adders side by side.
func add(a, b, c uint64) (sum, carry uint64) { return a ^ b ^ c, a&b | (a^b)&c }

// best returns those of the cells that have the greatest gain, and that gain.
func (c counts) best(cells uint64) (best uint64, gain int) {
	if cells&c.eights != 0 {
		return cells & c.eights, maxGain
	}
	if cells != 0 {
		gain = 1
	}
	if some := cells & c.fours; some != 0 {
		cells, gain = some, gain+4
	}
	if some := cells & c.twos; some != 0 {
		cells, gain = some, gain+2
	}
	if some := cells & c.ones; some != 0 {
		cells, gain = some, gain+1
	}
	return cells, gain
}
