package alak

import (
	"math/bits"
	"sync"
)

// An index is a minimal perfect hash: it numbers, without gaps, all the boards
// of one size up to some numbers of pieces. Boards with the same numbers of
// pieces form a class. Within a class they are ordered by which slots are
// occupied, and then by which of those are the mover's, each as a combination in
// colexicographic order.
type index struct {
	material // the most that it covers
	choose   *binomials
	first    [maxSlots][maxSlots]int32 // each class's first number, by the pieces of the mover and of the opponent
	stages   []stage
}

// A material is a board's size and its two sides' numbers of pieces.
type material struct{ size, more, fewer int }

// A stage is the range of numbers of one material's boards, with either side to
// move. Only a capture leaves a stage, and always for an earlier one.
type stage struct {
	material
	start, end int
}

func (b board) material() material {
	mine, theirs := bits.OnesCount32(b.mine), bits.OnesCount32(b.theirs)
	return material{b.size(), max(mine, theirs), min(mine, theirs)}
}

// covers reports whether captures could turn m into other.
func (m material) covers(other material) bool {
	return m.size == other.size && m.more >= other.more && m.fewer >= other.fewer
}

// stages lays out the materials that m covers, one after another. It returns
// nil if they hold too many boards to solve.
func (m material) stages() []stage {
	choose := binomialTable()
	var stages []stage
	var end int64
	for more := minPieces; more <= m.more; more++ {
		for fewer := minPieces; fewer <= min(more, m.fewer); fewer++ {
			boards := int64(choose[m.size][more+fewer]) * int64(choose[more+fewer][more])
			if fewer < more {
				boards *= 2
			}
			if end+boards > maxTablebaseBoards {
				return nil
			}
			stages = append(stages, stage{material{m.size, more, fewer}, int(end), int(end + boards)})
			end += boards
		}
	}
	return stages
}

func newIndex(stages []stage) index {
	x := index{material: stages[len(stages)-1].material, choose: binomialTable(), stages: stages}
	for _, s := range stages {
		x.first[s.fewer][s.more] = int32((s.start + s.end) / 2)
		x.first[s.more][s.fewer] = int32(s.start)
	}
	return x
}

// indexOf returns the number of an unfinished board.
func (x *index) indexOf(b board) int {
	var slots, sides, pieces, mine uint32
	for rest := b.mine | b.theirs; rest != 0; rest &= rest - 1 {
		slot := bits.TrailingZeros32(rest)
		isMine := b.mine >> slot & 1
		mine += isMine
		sides += x.choose[pieces][mine] & -isMine
		pieces++
		slots += x.choose[slot][pieces]
	}
	return int(x.first[mine][pieces-mine]) + int(slots*x.choose[pieces][mine]+sides)
}

// boardAt is the inverse of indexOf, for a number in stage s. The board may be
// invalid, with enclosed runs.
func (x *index) boardAt(s stage, number int) board {
	mine, theirs := s.more, s.fewer
	if number >= int(x.first[theirs][mine]) {
		mine, theirs = theirs, mine
	}
	pieces := mine + theirs
	inClass, ways := uint32(number-int(x.first[mine][theirs])), x.choose[pieces][mine]
	slots, sides := inClass/ways, inClass%ways

	var b board
	for slot := x.size - 1; pieces > 0; slot-- {
		if slots < x.choose[slot][pieces] {
			continue
		}
		slots -= x.choose[slot][pieces]
		pieces--
		if mine > 0 && sides >= x.choose[pieces][mine] {
			sides -= x.choose[pieces][mine]
			mine--
			b.mine |= 1 << slot
		} else {
			b.theirs |= 1 << slot
		}
	}
	b.empty = ^uint32(0) >> (maxSlots - x.size) &^ (b.mine | b.theirs)
	return b
}

// binomials holds n choose k at [n][k].
type binomials [maxSlots + 1][maxSlots + 1]uint32

var binomialTable = sync.OnceValue(func() *binomials {
	var choose binomials
	for n := range choose {
		choose[n][0] = 1
		for k := 1; k <= n; k++ {
			choose[n][k] = choose[n-1][k-1] + choose[n-1][k]
		}
	}
	return &choose
})
