package diamantes

import (
	"cmp"
	"math/bits"
)

const bitboardSize = 8

// A bitboard is the search board for sizes up to bitboardSize. It holds the
// cells in four 64-bit words, and undoes a move by restoring them.
type bitboard struct {
	current   bitplanes
	undoStack [maxPlies]bitplanes
	plies     int
}

func (at coord) bit() int { return int(at.column)*8 + int(at.height) }

func (b *bitboard) load(p Position) {
	b.current, b.plies = bitplanes{}, 0
	for i, number := range []byte(p.cells) {
		if number != 0 {
			bit, digits := p.coordOf(Cell{i%p.size + 1, i/p.size + 1}).bit(), uint64(number-1)
			b.current.occupied |= 1 << bit
			b.current.ones |= digits & 1 << bit
			b.current.twos |= digits >> 1 & 1 << bit
			b.current.fours |= digits >> 2 << bit
		}
	}
}

func (b *bitboard) left() int   { return bits.OnesCount64(b.current.occupied) }
func (b *bitboard) cost() int64 { return 1 }

func (b *bitboard) key() uint64 {
	return mix(mix(mix(mix(0, b.current.occupied), b.current.ones), b.current.twos), b.current.fours)
}

func (b *bitboard) bestGain() int {
	_, gain := b.current.neighbours().best(b.current.occupied)
	return gain
}

func (b *bitboard) moves(buffer []move, leastGain int) []move {
	neighbours, n := b.current.neighbours(), 0
	for rest := b.current.occupied; rest != 0; {
		cells, gain := neighbours.best(rest)
		if gain < leastGain {
			break
		}
		for rest &^= cells; cells != 0 && n < len(buffer); cells &= cells - 1 {
			bit := uint8(bits.TrailingZeros64(cells))
			buffer[n] = move{coord: coord{bit / 8, bit % 8}, gain: int8(gain)}
			n++
		}
	}
	return buffer[:n]
}

func (b *bitboard) excess() int {
	_, excess := b.current.triples()
	return excess
}

func (b *bitboard) solverMoves(buffer []move) []move {
	neighbours, n := b.current.neighbours(), 0
	triples, _ := b.current.triples()
	for rest := b.current.occupied; rest != 0; {
		cells, gain := neighbours.best(rest)
		for rest &^= cells; cells != 0; n++ {
			bit := bits.TrailingZeros64(cmp.Or(cells&triples, cells))
			if cells &^= 1 << bit; gain == 2 {
				cells &^= b.current.group(bit)
			}
			buffer[n] = move{coord: coord{uint8(bit / 8), uint8(bit % 8)}, gain: int8(gain)}
		}
	}
	return buffer[:n]
}

func (b *bitboard) play(at coord) {
	b.undoStack[b.plies] = b.current
	b.plies++
	b.current = b.current.without(b.current.group(at.bit()))
}

func (b *bitboard) removeSpares() int {
	start := b.plies
	for spares := b.current.spares(); spares != 0; spares = b.current.spares() {
		for ; spares != 0; spares &= spares - 1 {
			b.undoStack[b.plies] = b.current
			b.plies++
			keep := ^(spares & -spares)
			b.current = bitplanes{b.current.occupied & keep, b.current.ones & keep, b.current.twos & keep, b.current.fours & keep}
		}
	}
	return b.plies - start
}

func (b *bitboard) undo(moves int) {
	if moves > 0 {
		b.plies -= moves
		b.current = b.undoStack[b.plies]
	}
}

func (b *bitboard) playout(rng *lcg, lookAhead [2]bool) (margin, tried int) {
	p := b.current
	cells, gain := p.neighbours().best(p.occupied)
	for side := 0; gain > 0; side ^= 1 {
		margin += gain * (1 - 2*side)
		for try := 1; ; try++ {
			group := p.group(nthBit(cells, rng.intN(bits.OnesCount64(cells))))
			next := p.without(group)
			replies, reply := next.neighbours().best(next.occupied)
			tried++
			if cells &^= group; !lookAhead[side&1] || reply <= gain || cells == 0 || try == maxTries {
				p, cells, gain = next, replies, reply
				break
			}
		}
	}
	return margin, tried
}
