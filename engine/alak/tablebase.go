package alak

import (
	"slices"
	"sync"

	"github.com/gamesd/gamesd/engine/internal/search"
)

// A tablebase holds the exact score of every board in its index. The scores are
// computed by retrograde analysis in stages, one for each count of pieces,
// fewest first.
//
// Every search that needs the tablebase helps to compute it, a batch at a time,
// and calls its yield between batches without holding the lock. So a paused
// search blocks no other, and the work of a stopped one is not lost.
type tablebase struct {
	index
	scores []score // those of solved stages never change, and need no lock

	mu     sync.Mutex
	solved int // the number of stages that are complete
	pass   passState
}

// A passState is the progress of the passes over the current stage's boards.
// Pass 0 scores the captures, which lead to stages that are already solved. Pass
// n propagates each win or loss in n plies to the board's predecessors. A final
// pass scores the remaining boards as draws.
type passState struct {
	plies    int     // the number of the current pass
	longest  int     // the most plies of any win or loss found so far
	done     int     // the boards that this pass has visited
	unscored []uint8 // for each board, its quiet (non-capturing) moves that have no score yet
}

// A batch takes about a millisecond. Visiting a board costs one unit, and
// following a move from it costs moveCost.
const (
	batchCost = 1 << 20
	moveCost  = 32
)

func newTablebase(stages []stage) *tablebase {
	return &tablebase{index: newIndex(stages), scores: make([]score, stages[len(stages)-1].end)}
}

// score returns the exact score of a finished board, or one of a solved stage.
func (t *tablebase) score(b board) score {
	switch {
	case b.lost():
		return -winScore
	case b.won():
		return winScore
	}
	return t.scores[t.indexOf(b)]
}

// solve computes scores until the boards of m, which t must cover, are solved.
// It returns false if the counter stops it first.
func (t *tablebase) solve(m material, counter *search.NodeCounter) bool {
	for !t.solveBatch(m) {
		if !counter.Add(yieldInterval) {
			return false
		}
	}
	return true
}

// solveBatch does at most one batch of work, and reports whether m is solved.
func (t *tablebase) solveBatch(m material) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	needed := 1 + slices.IndexFunc(t.stages, func(s stage) bool { return s.material == m })
	for cost := 0; t.solved < needed && cost < batchCost; {
		cost += t.advance(t.stages[t.solved])
	}
	return t.solved >= needed
}

// advance continues the current pass over the next few boards, and returns the
// cost.
func (t *tablebase) advance(s stage) int {
	pass := &t.pass
	if pass.unscored == nil {
		pass.unscored = make([]uint8, s.end-s.start)
	}
	from, to := pass.done, min(pass.done+256, len(pass.unscored))
	scores, unscored := t.scores[s.start+from:s.start+to], pass.unscored[from:to]
	moves := 0
	switch win := winIn(pass.plies); {
	case pass.plies == 0:
		for i := range scores {
			moves += t.scoreCaptures(s, s.start+from+i)
		}
	case pass.plies <= pass.longest:
		for i, known := range scores {
			// One winning move proves a win; a loss needs every move scored.
			if known == win || known == -win && unscored[i] == 0 {
				moves += t.propagate(s, s.start+from+i)
			}
		}
	default:
		for i := range scores {
			if unscored[i] > 0 {
				scores[i] = max(scores[i], drawScore)
			}
		}
		if to == len(pass.unscored) {
			t.solved++
			*pass = passState{}
			return len(scores)
		}
	}
	if pass.done = to; to == len(pass.unscored) {
		pass.plies, pass.done = pass.plies+1, 0
	}
	return len(scores) + moves*moveCost
}

// scoreCaptures gives a board the score of its best capture and counts its
// quiet moves. It returns how many moves it followed.
func (t *tablebase) scoreCaptures(s stage, number int) int {
	b := t.boardAt(s, number)
	if b.enclosures() != 0 {
		return 1
	}
	var buffer moveBuffer
	moves, best := b.moves(&buffer), -winScore
	for _, m := range moves {
		if b.movePiece(m).enclosures() == 0 {
			t.pass.unscored[number-s.start]++
		} else {
			best = max(best, t.score(b.play(m)).backedUp())
		}
	}
	t.setScore(number, best)
	return len(moves)
}

// propagate backs up a board's final score to each board that leads to it by a
// quiet move. Quiet moves are reversible, so those predecessors are the boards
// that the opponent's quiet moves reach. It returns how many moves it followed.
func (t *tablebase) propagate(s stage, number int) int {
	b, backedUp := t.boardAt(s, number).flip(), t.scores[number].backedUp()
	var buffer moveBuffer
	moves := b.moves(&buffer)
	for _, m := range moves {
		if before := b.movePiece(m); before.enclosures() == 0 {
			n := t.indexOf(before)
			t.pass.unscored[n-s.start]--
			t.setScore(n, max(t.scores[n], backedUp))
		}
	}
	return len(moves)
}

func (t *tablebase) setScore(number int, best score) {
	t.scores[number] = best
	if best != drawScore {
		t.pass.longest = max(t.pass.longest, best.plies())
	}
}
