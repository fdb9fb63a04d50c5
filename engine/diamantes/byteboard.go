package diamantes

import (
	"math/bits"
	"strings"
)

// horizon is where a playout is cut short on a board that is too full to be
// played to its end.
const horizon = 24

// A byteboard is the board for any size. It holds a byte a cell, and compares
// eight at once.
type byteboard struct {
	columns [maxSize + 2*border]column
	totals
	size     int
	nodeCost int64
	horizon  int
	past     [maxPlies]change
	plies    int
}

// border is how many empty columns stand on each side. A move alters the cells
// one column away, and so the gains two away.
const border = 2

// totals sums up the columns.
type totals struct {
	hash  uint64
	cells int
	ties  [maxGain + 1]int16 // the columns' ties, by their best gain
}

// A change is what a move overwrote.
type change struct {
	first   int
	columns [2*border + 1]column
	totals
}

func (b *byteboard) load(p Position) {
	b.columns, b.totals = [len(b.columns)]column{}, totals{cells: p.left}
	b.size, b.plies = p.size, 0
	b.nodeCost = int64(5 + p.size/32 + p.left/p.size/8)
	b.horizon = maxPlies
	if p.left > maxPlies {
		b.horizon = horizon
	}
	for i := range p.size {
		c, numbers := &b.columns[border+i], strings.TrimLeft(p.column(i+1), "\x00")
		c.height = uint8(len(numbers))
		for depth := range len(numbers) {
			c.numbers[len(numbers)-depth] = numbers[depth]
		}
	}
	b.refresh(0, p.size-1)
}

// around returns a column between its neighbours.
func (b *byteboard) around(i int) *[3]column { return (*[3]column)(b.columns[border+i-1:]) }

// refresh brings the summaries of a range of columns up to date.
func (b *byteboard) refresh(first, last int) {
	for i := max(first, 0); i <= min(last, b.size-1); i++ {
		c := &b.columns[border+i]
		b.ties[c.best] -= int16(c.ties)
		b.hash ^= c.hash
		summarize(b.around(i), uint64(i))
		b.ties[c.best] += int16(c.ties)
		b.hash ^= c.hash
	}
}

func (b *byteboard) left() int   { return b.cells }
func (b *byteboard) key() uint64 { return b.hash }
func (b *byteboard) cost() int64 { return b.nodeCost }

func (b *byteboard) bestGain() int {
	gain := maxGain
	for gain > 0 && b.ties[gain] == 0 {
		gain--
	}
	return gain
}

func (b *byteboard) moves(buffer []move) []move {
	n := 0
	for gain := uint8(b.bestGain()); gain > 0; gain-- {
		for i := range b.size {
			c := &b.columns[border+i]
			for height := 0; height < int(c.height) && c.best >= gain; height += 8 {
				for cells := equal(gains(b.around(i), height), gain); cells != 0; cells &= cells - 1 {
					if n == len(buffer) {
						return buffer
					}
					buffer[n] = move{spot: spot{uint8(i), uint8(height + bits.TrailingZeros64(cells)/8)}, gain: int8(gain)}
					n++
				}
			}
		}
	}
	return buffer[:n]
}

func (b *byteboard) play(s spot) {
	i := int(s.column)
	c := &b.past[b.plies]
	c.first, c.totals = i, b.totals
	copy(c.columns[:], b.columns[i:])
	b.plies++

	columns := b.around(i)
	number := columns[1].numbers[s.height+1]
	first, last := i-1, i+1
	b.cells -= columns[1].remove(int(s.height), number)
	if removed := columns[0].remove(int(s.height), number); removed > 0 {
		b.cells -= removed
		first--
	}
	if removed := columns[2].remove(int(s.height), number); removed > 0 {
		b.cells -= removed
		last++
	}
	b.refresh(first, last)
}

func (b *byteboard) shed() int {
	start := b.plies
	for i := range b.size {
		for c := &b.columns[border+i]; c.height > 0 && topIsSpare(b.around(i)); {
			b.play(spot{uint8(i), c.height - 1})
		}
	}
	return b.plies - start
}

func (b *byteboard) undo(moves int) {
	for range moves {
		b.plies--
		c := &b.past[b.plies]
		copy(b.columns[c.first:], c.columns[:])
		b.totals = c.totals
	}
}

func (b *byteboard) playout(d *dice, careful [2]bool) (margin, played int) {
	start, side := b.plies, 0
	for ; b.cells > 0 && b.plies < b.horizon; side ^= 1 {
		gain := b.bestGain()
		margin += gain * (1 - 2*side)
		for try, tries := 1, min(maxTries, int(b.ties[gain])/gain); ; try++ {
			b.play(b.nth(uint8(gain), d.roll(int(b.ties[gain]))))
			played++
			if !careful[side] || try >= tries || b.bestGain() <= gain {
				break
			}
			b.undo(1)
		}
	}
	margin += prospect(b.bestGain()) * (1 - 2*side)
	b.undo(b.plies - start)
	return margin, played
}

// nth returns one of the cells that have the best gain, counting from 0.
func (b *byteboard) nth(gain uint8, n int) spot {
	i := 0
	for ; ; i++ {
		if c := &b.columns[border+i]; c.best == gain {
			if n < int(c.ties) {
				break
			}
			n -= int(c.ties)
		}
	}
	for height := 0; ; height += 8 {
		cells := equal(gains(b.around(i), height), gain)
		if count := bits.OnesCount64(cells); n >= count {
			n -= count
			continue
		}
		return spot{uint8(i), uint8(height + nthBit(cells, n)/8)}
	}
}
