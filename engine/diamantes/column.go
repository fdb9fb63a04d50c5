package diamantes

import "math/bits"

// A column is one column of a byteboard, with a summary of its gains.
type column struct {
	// numbers starts with an empty cell below the floor, and ends with enough
	// empty cells that any word around a full one can be read.
	numbers [maxSize + 10]uint8
	height  uint8
	best    uint8 // the greatest gain
	ties    uint8 // how many cells have it
	hash    uint64
}

// word returns eight numbers from an index on, one a byte.
func (c *column) word(index int) uint64 {
	b := c.numbers[index : index+8]
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

// remove takes a number from the cells that touch a height, lets the rest fall,
// and returns how many went.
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

// gains returns, one a byte, the gains of eight cells of the middle column from
// a height on. An empty cell has none.
func gains(columns *[3]column, height int) uint64 {
	west, middle, east := &columns[0], &columns[1], &columns[2]
	own := middle.word(height + 1)
	unlike := above(own^middle.word(height), 0) + above(own^middle.word(height+2), 0) +
		above(own^west.word(height), 0) + above(own^west.word(height+1), 0) + above(own^west.word(height+2), 0) +
		above(own^east.word(height), 0) + above(own^east.word(height+1), 0) + above(own^east.word(height+2), 0)
	return (maxGain*floor - unlike) & (above(own, 0) * 0xff)
}

// topIsSpare reports whether the top of the middle column is the only cell with
// its number in the three.
func topIsSpare(columns *[3]column) bool {
	number, count := columns[1].numbers[columns[1].height], 0
	for i := range columns {
		for height := 0; height < int(columns[i].height); height += 8 {
			count += bits.OnesCount64(equal(columns[i].word(height+1), number))
		}
	}
	return count == 1
}

// above returns 1 in each byte that exceeds a limit, and 0 in the others. Bytes
// and limit must be below 128.
func above(bytes uint64, limit uint8) uint64 { return (bytes + uint64(127-limit)*floor) >> 7 & floor }

// equal returns 1 in each byte that holds a value, as above does.
func equal(bytes uint64, value uint8) uint64 { return above(bytes^uint64(value)*floor, 0) ^ floor }

// summarize brings the summary of the middle column up to date. The salt sets
// its hash apart from that of an equal column elsewhere.
func summarize(columns *[3]column, salt uint64) {
	c := &columns[1]
	best, ties, hash := uint8(1), 0, mix(0, salt)
	for height := 0; height < int(c.height); height += 8 {
		word := gains(columns, height)
		for above(word, best) != 0 {
			best, ties = best+1, 0
		}
		ties += bits.OnesCount64(equal(word, best))
		hash = mix(hash, c.word(height+1))
	}
	c.best, c.ties, c.hash = best, uint8(ties), hash
}
