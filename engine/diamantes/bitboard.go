package diamantes

import "math/bits"

const bitboardSize = 8

// A bitboard is the board for sizes up to bitboardSize.
type bitboard struct {
	now   planes
	past  [maxPlies]planes
	plies int
}

func (s spot) bit() int { return int(s.column)*8 + int(s.height) }

func (b *bitboard) load(p Position) {
	b.now, b.plies = planes{}, 0
	for i, number := range []byte(p.cells) {
		if number != 0 {
			bit, digits := p.spotOf(Cell{i%p.size + 1, i/p.size + 1}).bit(), uint64(number-1)
			b.now.full |= 1 << bit
			b.now.ones |= digits & 1 << bit
			b.now.twos |= digits >> 1 & 1 << bit
			b.now.fours |= digits >> 2 << bit
		}
	}
}

func (b *bitboard) left() int   { return bits.OnesCount64(b.now.full) }
func (b *bitboard) cost() int64 { return 1 }

func (b *bitboard) key() uint64 {
	return mix(mix(mix(mix(0, b.now.full), b.now.ones), b.now.twos), b.now.fours)
}

func (b *bitboard) bestGain() int {
	_, gain := b.now.neighbours().best(b.now.full)
	return gain
}

func (b *bitboard) moves(buffer []move) []move {
	neighbours, n := b.now.neighbours(), 0
	for rest := b.now.full; rest != 0; {
		cells, gain := neighbours.best(rest)
		for rest &^= cells; cells != 0 && n < len(buffer); cells &= cells - 1 {
			bit := uint8(bits.TrailingZeros64(cells))
			buffer[n] = move{spot: spot{bit / 8, bit % 8}, gain: int8(gain)}
			n++
		}
	}
	return buffer[:n]
}

func (b *bitboard) play(s spot) {
	b.past[b.plies] = b.now
	b.plies++
	b.now = b.now.without(b.now.group(s.bit()))
}

func (b *bitboard) shed() int {
	start := b.plies
	for spares := b.now.spares(); spares != 0; spares = b.now.spares() {
		for ; spares != 0; spares &= spares - 1 {
			b.past[b.plies] = b.now
			b.plies++
			keep := ^(spares & -spares)
			b.now = planes{b.now.full & keep, b.now.ones & keep, b.now.twos & keep, b.now.fours & keep}
		}
	}
	return b.plies - start
}

func (b *bitboard) undo(moves int) {
	if moves > 0 {
		b.plies -= moves
		b.now = b.past[b.plies]
	}
}

func (b *bitboard) playout(d *dice, careful [2]bool) (margin, tried int) {
	p := b.now
	cells, gain := p.neighbours().best(p.full)
	for side := 0; gain > 0; side ^= 1 {
		margin += gain * (1 - 2*side)
		for try := 1; ; try++ {
			group := p.group(nthBit(cells, d.roll(bits.OnesCount64(cells))))
			next := p.without(group)
			replies, reply := next.neighbours().best(next.full)
			tried++
			if cells &^= group; !careful[side&1] || reply <= gain || cells == 0 || try == maxTries {
				p, cells, gain = next, replies, reply
				break
			}
		}
	}
	return margin, tried
}
