package diamantes

import "math/bits"

// A column is one column of a byteboard, with a summary of its gains. A cell's
// gain is the number of cells that picking it removes.
type column struct {
	// numbers lists the cells from the bottom up. One empty cell before them and
	// several after let word read around any cell without a special case.
	numbers   [maxSize + 10]uint8
	height    uint8
	best      uint8 // the greatest gain
	bestCount uint8 // how many cells have it
	hash      uint64
}

// word returns eight numbers from an index on, one per byte.
func (c *column) word(index int) uint64 {
	b := c.numbers[index : index+8]
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

// remove deletes the cells that hold number within one row of height, lets the
// rest fall, and returns how many it deleted.
func (c *column) remove(height int, number uint8) (removed int) {
	for i := height + 2; i >= height; i-- {
		if c.numbers[i] == number {
			copy(c.numbers[i:c.height+1], c.numbers[i+1:])
			c.height--
			removed++
		}
	}
	return removed
}

// gains returns, one per byte, the gains of eight cells of the middle column from
// a height on. An empty cell's gain is 0.
func gains(columns *[3]column, height int) uint64 {
	west, middle, east := &columns[0], &columns[1], &columns[2]
	own := middle.word(height + 1)
	differing := bytesAbove(own^middle.word(height), 0) + bytesAbove(own^middle.word(height+2), 0) +
		bytesAbove(own^west.word(height), 0) + bytesAbove(own^west.word(height+1), 0) + bytesAbove(own^west.word(height+2), 0) +
		bytesAbove(own^east.word(height), 0) + bytesAbove(own^east.word(height+1), 0) + bytesAbove(own^east.word(height+2), 0)
	return (maxGain*lowBits - differing) & (bytesAbove(own, 0) * 0xff)
}

// topIsSpare reports whether the top of the middle column is the only cell with
// its number in the three.
func topIsSpare(columns *[3]column) bool {
	number, count := columns[1].numbers[columns[1].height], 0
	for i := range columns {
		for height := 0; height < int(columns[i].height); height += 8 {
			count += bits.OnesCount64(bytesEqual(columns[i].word(height+1), number))
		}
	}
	return count == 1
}

// bytesAbove returns 1 in each byte that exceeds limit, and 0 in the others. The
// bytes and limit must be below 128.
func bytesAbove(bytes uint64, limit uint8) uint64 {
	return (bytes + uint64(127-limit)*lowBits) >> 7 & lowBits
}

// bytesEqual returns 1 in each byte that equals value, and 0 in the others. The
// bytes and value must be below 128.
func bytesEqual(bytes uint64, value uint8) uint64 {
	return bytesAbove(bytes^uint64(value)*lowBits, 0) ^ lowBits
}

// summarize brings the summary of the middle column up to date. The salt sets
// its hash apart from that of an equal column elsewhere.
func summarize(columns *[3]column, salt uint64) {
	c := &columns[1]
	best, bestCount, hash := uint8(1), 0, mix(0, salt)
	for height := 0; height < int(c.height); height += 8 {
		word := gains(columns, height)
		for bytesAbove(word, best) != 0 {
			best, bestCount = best+1, 0
		}
		bestCount += bits.OnesCount64(bytesEqual(word, best))
		hash = mix(hash, c.word(height+1))
	}
	c.best, c.bestCount, c.hash = best, uint8(bestCount), hash
}
