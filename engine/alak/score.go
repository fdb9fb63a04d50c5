package alak

import "math/bits"

// A score is the value of a board or a move to the side to move; more is better.
// Beyond ±forcedWin it is a forced win or loss, in which a quicker win and a
// slower loss score more. Between those it is an estimate.
type score int16

const (
	drawScore  score = 0
	pieceScore score = 100
	likelyWin  score = 5_000  // above any lead in pieces
	forcedWin  score = 10_000 // above any estimate
	winScore   score = 30_000 // a game that is already won
)

func winIn(plies int) score { return winScore - score(plies) }

func (s score) isForced() bool { return s > forcedWin || s < -forcedWin }

// plies returns the length of a forced result.
func (s score) plies() int { return int(winScore - max(s, -s)) }

// backedUp returns the exact score of the move that leads to a board of exact
// score s: the other side's view, and one ply longer.
func (s score) backedUp() score {
	switch {
	case s > drawScore:
		return -s + 1
	case s < drawScore:
		return -s - 1
	}
	return drawScore
}

// asEstimate maps a forced win or loss into the range of estimates, preserving
// order.
func (s score) asEstimate() score {
	if s > drawScore {
		return s - (winScore - forcedWin)
	}
	return s + (winScore - forcedWin)
}

// estimate is the static evaluation of an unfinished board. Safe slots only
// break ties between equal leads in pieces, but they decide games on long
// boards.
func (b board) estimate() score {
	lead := bits.OnesCount32(b.mine) - bits.OnesCount32(b.theirs)
	return pieceScore*score(lead) + score(b.safeSlots()-b.flip().safeSlots())
}

// safeSlots counts the empty slots in gaps that border on none of the opponent's
// pieces. A side that has none must move where it risks capture.
func (b board) safeSlots() int {
	clearBelow := gapsNotAfter(b.empty, b.theirs)
	clearAbove := bits.Reverse32(gapsNotAfter(bits.Reverse32(b.empty), bits.Reverse32(b.theirs)))
	return bits.OnesCount32(clearBelow & clearAbove)
}

// gapsNotAfter returns the runs of empty that do not start just above a piece.
func gapsNotAfter(empty, pieces uint32) uint32 {
	return empty & (empty + pieces<<1&empty) // the carry clears the others
}
