package diamantes

import (
	"slices"

	"github.com/gamesd/gamesd/engine/internal/search"
)

// maxChoices is how many moves of one position a search goes into.
const maxChoices = 64

// A move is a pick as the searches see it.
type move struct {
	spot
	gain  int8   // the cells it removes
	reply int8   // the most that the opponent can take next; set by rank
	twins int16  // how many picks it stands for; set by distinct
	after uint64 // the key of the board that it leaves; set by rank
}

// prospect guesses the margin that a mover gains over the rest of the game from
// the most that it can take now. Pairs and single cells mostly cancel out.
func prospect(bestGain int) int { return max(bestGain-1, 0) }

// merit is how good a move looks two plies deep. A point in hand counts double,
// since what is left to the opponent tends to come back.
func (m move) merit() int { return 2*int(m.gain) - int(m.reply) }

// rank looks at the reply to each of a board's moves, and sorts them by merit.
// Once the meter stops, it takes it that the best gain still stands.
func rank(b board, meter *search.Meter, moves []move) []move {
	for i := range moves {
		m := &moves[i]
		if meter.Err() != nil {
			m.reply = moves[0].gain
			continue
		}
		meter.Spend(2 * b.cost())
		b.play(m.spot)
		m.reply, m.after = int8(b.bestGain()), b.key()
		b.undo(1)
	}
	slices.SortStableFunc(moves, func(a, b move) int { return b.merit() - a.merit() })
	return moves
}

// distinct fills a buffer with ranked moves, as far as they fit. Of twins, which
// are picks that leave the same board, it keeps the first. The moves may be in
// that buffer.
func distinct(ranked, buffer []move) []move {
	kept := buffer[:0]
	for _, m := range ranked {
		if twin := twinOf(m, kept); twin >= 0 {
			kept[twin].twins++
			continue
		}
		if len(kept) == len(buffer) {
			break
		}
		m.twins = 1
		kept = append(kept, m)
	}
	return kept
}

// twinOf returns the index of a move's twin among others, or -1.
func twinOf(m move, others []move) int {
	if m.gain == 1 {
		return -1
	}
	return slices.IndexFunc(others, func(other move) bool { return other.after == m.after })
}
