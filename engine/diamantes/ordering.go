package diamantes

import (
	"slices"

	"github.com/gamesd/gamesd/engine/internal/search"
)

// maxCandidates is how many moves of one position a search considers.
const maxCandidates = 64

// A move is a cell to pick, with what move ordering has found out about it.
type move struct {
	coord
	gain     int8   // the number of cells that it removes
	reply    int8   // the most that the opponent can take next; set by orderMoves
	picks    int16  // how many picks leave the same board; set by dedupe
	examined bool   // orderMoves has played it, so reply is no guess
	key      uint64 // the hash of the board that it leaves; set by orderMoves
}

// estimateMargin estimates how many more points than the opponent the mover
// scores in the rest of the game, from the most that it can take now. Pairs and
// single cells mostly cancel out.
func estimateMargin(bestGain int) int { return max(bestGain-1, 0) }

// orderingScore rates a move two plies deep. The mover's own gain counts double,
// since what the opponent takes next tends to be won back.
func (m move) orderingScore() int { return 2*int(m.gain) - int(m.reply) }

// orderMoves finds the best reply to each move, and sorts the moves by
// orderingScore, best first. Once the counter has stopped the search, it assumes
// that the reply takes as much as moves[0], which must have the greatest gain.
func orderMoves(b board, counter *search.NodeCounter, moves []move) []move {
	for i := range moves {
		m := &moves[i]
		if counter.Err() != nil {
			m.reply = moves[0].gain
			continue
		}
		counter.Add(2 * b.cost())
		b.play(m.coord)
		m.reply, m.key, m.examined = int8(b.bestGain()), b.key(), true
		b.undo(1)
	}
	slices.SortStableFunc(moves, func(a, b move) int { return b.orderingScore() - a.orderingScore() })
	return moves
}

// dedupe copies ordered moves to buffer, as many as fit. Of moves that leave the
// same board it keeps only the first. ordered and buffer may be the same slice.
func dedupe(ordered, buffer []move) []move {
	kept := buffer[:0]
	for _, m := range ordered {
		if i := indexOfDuplicate(m, kept); i >= 0 {
			kept[i].picks++
			continue
		}
		if len(kept) == len(buffer) {
			break
		}
		m.picks = 1
		kept = append(kept, m)
	}
	return kept
}

// indexOfDuplicate returns the index of the move in others that leaves the same
// board as m, or -1. A move that removes one cell has no duplicate.
func indexOfDuplicate(m move, others []move) int {
	if m.gain == 1 {
		return -1
	}
	return slices.IndexFunc(others, func(other move) bool { return other.key == m.key })
}
