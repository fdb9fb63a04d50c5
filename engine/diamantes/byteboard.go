package diamantes

import (
	"math/bits"
	"strings"
)

// maxPlayoutPlies is the depth at which a playout stops on a board with too many
// cells to play to the end.
const maxPlayoutPlies = 24

// A byteboard is the search board for any size. It holds one byte per cell, and
// compares eight cells at once in a 64-bit word.
type byteboard struct {
	columns [maxSize + 2*padding]column
	totals
	size         int
	nodeCost     int64
	playoutLimit int
	undoStack    [maxPlies]undoRecord
	plies        int
}

// padding is the number of empty columns on each side of the board. A move
// changes cells one column away, and so the gains (the cells that a pick would
// remove) two columns away.
const padding = 2

// totals aggregates the summaries of all columns.
type totals struct {
	hash      uint64
	cells     int
	bestCount [maxGain + 1]int16 // by gain, the sum of bestCount over the columns whose best it is
}

// An undoRecord is what a move overwrote.
type undoRecord struct {
	first   int
	columns [2*padding + 1]column
	totals
}

func (b *byteboard) load(p Position) {
	b.columns, b.totals = [len(b.columns)]column{}, totals{cells: p.left}
	b.size, b.plies = p.size, 0
	b.nodeCost = int64(5 + p.size/32 + p.left/p.size/8)
	b.playoutLimit = maxPlies
	if p.left > maxPlies {
		b.playoutLimit = maxPlayoutPlies
	}
	for i := range p.size {
		c, numbers := &b.columns[padding+i], strings.TrimLeft(p.column(i+1), "\x00")
		c.height = uint8(len(numbers))
		for depth := range len(numbers) {
			c.numbers[len(numbers)-depth] = numbers[depth]
		}
	}
	b.refresh(0, p.size-1)
}

// around returns column i with its two neighbours.
func (b *byteboard) around(i int) *[3]column { return (*[3]column)(b.columns[padding+i-1:]) }

// refresh brings the summaries of a range of columns up to date.
func (b *byteboard) refresh(first, last int) {
	for i := max(first, 0); i <= min(last, b.size-1); i++ {
		c := &b.columns[padding+i]
		b.bestCount[c.best] -= int16(c.bestCount)
		b.hash ^= c.hash
		summarize(b.around(i), uint64(i))
		b.bestCount[c.best] += int16(c.bestCount)
		b.hash ^= c.hash
	}
}

func (b *byteboard) left() int   { return b.cells }
func (b *byteboard) key() uint64 { return b.hash }
func (b *byteboard) cost() int64 { return b.nodeCost }

func (b *byteboard) bestGain() int {
	gain := maxGain
	for gain > 0 && b.bestCount[gain] == 0 {
		gain--
	}
	return gain
}

func (b *byteboard) moves(buffer []move, leastGain int) []move {
	n := 0
	for gain := uint8(b.bestGain()); int(gain) >= leastGain; gain-- {
		for i := range b.size {
			c := &b.columns[padding+i]
			for height := 0; height < int(c.height) && c.best >= gain; height += 8 {
				for cells := bytesEqual(gains(b.around(i), height), gain); cells != 0; cells &= cells - 1 {
					if n == len(buffer) {
						return buffer
					}
					buffer[n] = move{coord: coord{uint8(i), uint8(height + bits.TrailingZeros64(cells)/8)}, gain: int8(gain)}
					n++
				}
			}
		}
	}
	return buffer[:n]
}

func (b *byteboard) play(at coord) {
	i := int(at.column)
	c := &b.undoStack[b.plies]
	c.first, c.totals = i, b.totals
	copy(c.columns[:], b.columns[i:])
	b.plies++

	columns := b.around(i)
	number := columns[1].numbers[at.height+1]
	first, last := i-1, i+1
	b.cells -= columns[1].remove(int(at.height), number)
	if removed := columns[0].remove(int(at.height), number); removed > 0 {
		b.cells -= removed
		first--
	}
	if removed := columns[2].remove(int(at.height), number); removed > 0 {
		b.cells -= removed
		last++
	}
	b.refresh(first, last)
}

func (b *byteboard) removeSpares() int {
	start := b.plies
	for i := range b.size {
		for c := &b.columns[padding+i]; c.height > 0 && topIsSpare(b.around(i)); {
			b.play(coord{uint8(i), c.height - 1})
		}
	}
	return b.plies - start
}

func (b *byteboard) undo(moves int) {
	for range moves {
		b.plies--
		c := &b.undoStack[b.plies]
		copy(b.columns[c.first:], c.columns[:])
		b.totals = c.totals
	}
}

func (b *byteboard) playout(rng *lcg, lookAhead [2]bool) (margin, played int) {
	start, side := b.plies, 0
	for ; b.cells > 0 && b.plies < b.playoutLimit; side ^= 1 {
		gain := b.bestGain()
		margin += gain * (1 - 2*side)
		for try, tries := 1, min(maxTries, int(b.bestCount[gain])/gain); ; try++ {
			b.play(b.nthBest(uint8(gain), rng.intN(int(b.bestCount[gain]))))
			played++
			if !lookAhead[side] || try >= tries || b.bestGain() <= gain {
				break
			}
			b.undo(1)
		}
	}
	margin += estimateMargin(b.bestGain()) * (1 - 2*side)
	b.undo(b.plies - start)
	return margin, played
}

// nthBest returns the nth cell, from 0, of those that have the board's best
// gain.
func (b *byteboard) nthBest(gain uint8, n int) coord {
	i := 0
	for ; ; i++ {
		if c := &b.columns[padding+i]; c.best == gain {
			if n < int(c.bestCount) {
				break
			}
			n -= int(c.bestCount)
		}
	}
	for height := 0; ; height += 8 {
		cells := bytesEqual(gains(b.around(i), height), gain)
		if count := bits.OnesCount64(cells); n >= count {
			n -= count
			continue
		}
		return coord{uint8(i), uint8(height + nthBit(cells, n)/8)}
	}
}
