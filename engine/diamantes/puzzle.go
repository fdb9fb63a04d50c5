package diamantes

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gamesd/gamesd/engine"
)

// puzzleSize is the largest board on which every position is solved at once.
const puzzleSize = 5

// A puzzleRange bounds a level's puzzles: the cells left, and the depth.
type puzzleRange struct{ minCells, maxCells, minDepth, maxDepth int }

var puzzleRanges = map[engine.Level]puzzleRange{
	engine.Easy:   {minCells: 6, maxCells: 9, minDepth: 1, maxDepth: 2},
	engine.Medium: {minCells: 10, maxCells: 13, minDepth: 3, maxDepth: 4},
	engine.Hard:   {minCells: 14, maxCells: 17, minDepth: 5, maxDepth: 6},
}

// positionCost is the work of a move on a Position, in nodes.
const positionCost = 20

// Puzzle implements [engine.PuzzleMaker]. It plays games until one passes through a puzzle.
func (game) Puzzle(level engine.Level, rng *rand.Rand, yield engine.Yield) (engine.Puzzle, error) {
	bounds, p := puzzleRanges[level], randomDeal(puzzleSize, rng)
	w := acquireWorkspace(p, yield)
	defer w.release()
	s := w.newSolver()
	s.setBudget(math.MaxInt64)
	for w.counter.Add(positionCost) {
		p, _ = p.play(p.sampledMove(rng))
		switch {
		case p.left < bounds.minCells:
			p = randomDeal(puzzleSize, rng)
		case p.left <= bounds.maxCells:
			if depth := s.puzzleDepth(p, bounds.maxDepth, level == engine.Easy); depth >= bounds.minDepth && w.counter.Err() == nil {
				return engine.Puzzle{Position: p, Depth: depth}, nil
			}
		}
	}
	return engine.Puzzle{}, w.counter.Err()
}

// puzzleDepth returns the depth of p as a puzzle, or 0 if it is none within maxDepth.
func (s *solver) puzzleDepth(p Position, maxDepth int, greedyMayWin bool) int {
	s.board.load(p)
	// Nearly all puzzles have a group of three that would put the mover just ahead, so
	// other positions are not worth solving.
	most := s.board.bestGain()
	if ahead := p.lead() + most; most < 3 || ahead < 1 || ahead > 3 {
		return 0
	}
	var buffer [puzzleSize * puzzleSize]move
	moves := s.board.moves(buffer[:], 1)
	solution, ok := s.onlyWin(p.lead(), moves)
	if !ok || !greedyMayWin && int(solution.gain) == most {
		return 0
	}
	return s.depthToSingleOut(solution, moves, maxDepth)
}

// onlyWin returns the one move that wins for a mover who is lead points ahead, if exactly
// one does. The result is meaningless if the counter has stopped the search.
func (s *solver) onlyWin(lead int, moves []move) (solution move, ok bool) {
	goal := 1 - lead
	goal += (goal + s.board.left()) & 1 // a margin has the parity of the cells left
	for _, m := range moves {
		if s.achieves(m, 0, goal) {
			if ok {
				return move{}, false
			}
			solution, ok = m, true
		}
	}
	return solution, ok
}

// depthToSingleOut returns the fewest plies after which, with best play for points so far,
// solution leads every other move. It returns 0 if that takes more than limit.
func (s *solver) depthToSingleOut(solution move, moves []move, limit int) int {
	for depth := 1; depth <= limit; depth++ {
		goal := 0
		for s.gainsWithin(solution, goal+1, depth) {
			goal++
		}
		for !s.gainsWithin(solution, goal, depth) {
			goal--
		}
		if !slices.ContainsFunc(moves, func(m move) bool { return m.coord != solution.coord && s.gainsWithin(m, goal, depth) }) {
			return depth
		}
	}
	return 0
}

// gainsWithin reports whether a move gains a margin of at least goal in depth plies, itself
// included.
func (s *solver) gainsWithin(m move, goal, depth int) bool {
	if depth == 1 || int(m.gain) == s.board.left() {
		return int(m.gain) >= goal
	}
	s.board.play(m.coord)
	defer s.board.undo(1)
	s.counter.Add(solverCost * s.board.cost())
	if depth == 2 {
		return int(m.gain)-s.board.bestGain() >= goal
	}
	for _, reply := range s.board.moves(s.moves[s.board.left()][:], 1) {
		if s.gainsWithin(reply, int(m.gain)-goal+1, depth-1) {
			return false
		}
	}
	return true
}
