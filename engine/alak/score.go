package alak

import "math/bits"

// A score is what a board or a move is worth to the side to move; more is
// better. Near its ends it is a forced result, so that a quicker win and a
// slower loss count for more. Between them it is an estimate.
type score int16

const (
	drawn      score = 0
	pieceScore score = 100
	likely     score = 5_000  // beyond every count of pieces
	forced     score = 10_000 // beyond every estimate
	victory    score = 30_000 // a game that is already won
)

func winIn(plies int) score { return victory - score(plies) }

func (s score) isForced() bool { return s > forced || s < -forced }

// plies returns the length of a forced result.
func (s score) plies() int { return int(victory - max(s, -s)) }

// earlier returns the exact score of the move that leads to a board of exact
// score s.
func (s score) earlier() score {
	switch {
	case s > drawn:
		return -s + 1
	case s < drawn:
		return -s - 1
	}
	return drawn
}

// doubted turns a forced result into an estimate, and keeps the order of results.
func (s score) doubted() score {
	if s > drawn {
		return s - (victory - forced)
	}
	return s + (victory - forced)
}

// estimate guesses at an unfinished board. Room only tells apart boards with the
// same lead in pieces, but it is what wins on a long one.
func (b board) estimate() score {
	lead := bits.OnesCount32(b.mine) - bits.OnesCount32(b.theirs)
	return pieceScore*score(lead) + score(b.room()-b.flip().room())
}

// room counts the empty slots in gaps that none of the opponent's pieces borders
// on. A side that runs out of them has to move into danger.
func (b board) room() int {
	clearBelow := gapsNotAfter(b.empty, b.theirs)
	clearAbove := bits.Reverse32(gapsNotAfter(bits.Reverse32(b.empty), bits.Reverse32(b.theirs)))
	return bits.OnesCount32(clearBelow & clearAbove)
}

// gapsNotAfter returns the runs of empty that do not start just above a piece.
func gapsNotAfter(empty, pieces uint32) uint32 {
	return empty & (empty + pieces<<1&empty) // the carry wipes out the others
}
