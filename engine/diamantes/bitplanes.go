package diamantes

import "math/bits"

// bitplanes holds a board of up to 8×8, with one bit per cell in each word. A
// column is a byte, with its bottom cell in the lowest bit. ones, twos and fours
// are the binary digits of each cell's number minus one, and are 0 in an empty
// cell.
type bitplanes struct{ occupied, ones, twos, fours uint64 }

// The lowest and the highest bit of each byte. In bitplanes, they are the bottom
// row and the top row.
const (
	lowBits  = 0x0101010101010101
	highBits = lowBits << 7
)

// group returns the cells that picking one removes.
func (p bitplanes) group(cell int) uint64 {
	near := uint64(1) << (cell & 63)
	near |= near<<1&^lowBits | near>>1&^highBits
	near |= near<<8 | near>>8
	differing := func(digit uint64) uint64 { return digit ^ -(digit >> (cell & 63) & 1) }
	return near & p.occupied &^ (differing(p.ones) | differing(p.twos) | differing(p.fours))
}

// without removes cells and lets the rest fall. It works from the top down, so
// that the cells still to be removed keep their indexes.
func (p bitplanes) without(cells uint64) bitplanes {
	for cells != 0 {
		cell := (bits.Len64(cells) - 1) & 63
		cells &^= 1 << cell
		column := uint64(0xff) << (cell & 56)
		stay, land := ^(column & (column << (cell & 7))), column>>1&(column<<(cell&7))
		p.occupied = p.occupied&stay | p.occupied>>1&land
		p.ones = p.ones&stay | p.ones>>1&land
		p.twos = p.twos&stay | p.twos>>1&land
		p.fours = p.fours&stay | p.fours>>1&land
	}
	return p
}

// spares returns the top cells whose number occurs nowhere else in their own
// column or the adjacent ones.
func (p bitplanes) spares() uint64 {
	tops := p.occupied &^ (p.occupied >> 1 &^ highBits)
	ones, twos, fours := fillColumns(p.ones&tops), fillColumns(p.twos&tops), fillColumns(p.fours&tops)
	own := p.occupied &^ tops &^ ((p.ones ^ ones) | (p.twos ^ twos) | (p.fours ^ fours))
	west := p.occupied << 8 &^ ((p.ones<<8 ^ ones) | (p.twos<<8 ^ twos) | (p.fours<<8 ^ fours))
	east := p.occupied >> 8 &^ ((p.ones>>8 ^ ones) | (p.twos>>8 ^ twos) | (p.fours>>8 ^ fours))
	return tops &^ fillColumns(own|west|east)
}

// triples returns the cells that may yet be part of a group of three or more, and
// the board's excess.
func (p bitplanes) triples() (cells uint64, excess int) {
	low, high := p.occupied&^p.fours, p.fours
	for _, two := range [...]uint64{low &^ p.twos, low & p.twos, high &^ p.twos, high & p.twos} {
		for _, equal := range [...]uint64{two &^ p.ones, two & p.ones} {
			count := countByColumn(equal)
			centres := bytesAbove(count+count<<8+count>>8, 2) & bytesAbove(count, 0)
			near := equal & ((centres | centres<<8 | centres>>8) * 0xff)
			cells |= near
			excess += bits.OnesCount64(near) - 2*bits.OnesCount64(centres&^(centres<<8|centres<<16))
		}
	}
	return cells, excess
}

// countByColumn returns, in each byte, how many of its bits are set.
func countByColumn(cells uint64) uint64 {
	cells -= cells >> 1 & (0x55 * lowBits)
	cells = cells&(0x33*lowBits) + cells>>2&(0x33*lowBits)
	return (cells + cells>>4) & (0x0f * lowBits)
}

// fillColumns fills each column that has a bit set.
func fillColumns(cells uint64) uint64 {
	return (cells&^highBits + (highBits - lowBits) | cells) >> 7 & lowBits * 0xff
}

// equalAt returns the cells whose number equals that of the cell shift bits
// higher.
func (p bitplanes) equalAt(shift int) uint64 {
	return p.occupied & (p.occupied >> shift) &^ ((p.ones ^ p.ones>>shift) | (p.twos ^ p.twos>>shift) | (p.fours ^ p.fours>>shift))
}

// counts holds a number from 0 to 8 for each cell, with one word per binary
// digit.
type counts struct{ ones, twos, fours, eights uint64 }

// neighbours counts the equal neighbours of all cells at once.
func (p bitplanes) neighbours() counts {
	up, right := p.equalAt(1)&^highBits, p.equalAt(8)
	rising, falling := p.equalAt(9)&^highBits, p.equalAt(7)&^lowBits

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

// best returns those of the cells that would remove the most if picked, and how
// many that is.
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
