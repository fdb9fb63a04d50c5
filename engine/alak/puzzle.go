package alak

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

// minPuzzleMoves keeps a puzzle from being solved by a guess.
const minPuzzleMoves = 4

// puzzleDepths has, for each level, the least and the most plies to the win.
var puzzleDepths = map[engine.Level][2]int{engine.Easy: {3, 3}, engine.Medium: {5, 9}, engine.Hard: {11, 17}}

// Puzzle implements [engine.PuzzleMaker]. Every puzzle of the level is equally likely.
func (game) Puzzle(level engine.Level, rng *rand.Rand, pulse engine.Pulse) (engine.Puzzle, error) {
	counter, m := search.NewNodeCounter(pulse, pulseInterval), startPosition.board.material()
	table := sharedCache.get(m)
	if !table.solve(m, &counter) {
		return engine.Puzzle{}, counter.Err()
	}
	puzzles := table.puzzles(level, &counter)
	if err := counter.Err(); err != nil {
		return engine.Puzzle{}, err
	}
	p := puzzles[rng.IntN(len(puzzles))]
	return engine.Puzzle{Position: p, Depth: table.score(p.board).plies()}, nil
}

// puzzles lists a level's puzzles, by a breadth-first search of all that can follow
// the start.
func (t *tablebase) puzzles(level engine.Level, counter *search.NodeCounter) (found []Position) {
	seen := make([][2]bool, len(t.scores)) // by board and seat
	seen[t.indexOf(startPosition.board)][0] = true
	var buffer moveBuffer
	for queue := []Position{startPosition}; len(queue) > 0 && counter.Err() == nil; queue = queue[1:] {
		p := queue[0]
		moves := p.board.moves(&buffer)
		if t.isPuzzle(p.board, moves, level) {
			found = append(found, p)
		}
		for _, m := range moves {
			if after := p.after(m); !after.board.over() {
				if visited := &seen[t.indexOf(after.board)][after.seat-1]; !*visited {
					*visited, queue = true, append(queue, after)
				}
			}
		}
		counter.Add(int64(len(moves)))
	}
	return found
}

func (t *tablebase) isPuzzle(b board, moves []bitMove, level engine.Level) bool {
	s, depths := t.score(b), puzzleDepths[level]
	if s <= drawScore || s.plies() < depths[0] || s.plies() > depths[1] || len(moves) < minPuzzleMoves {
		return false
	}
	var solution bitMove
	wins, bestAtOnce := 0, -winScore
	for _, m := range moves {
		after := b.play(m)
		if t.score(after) < drawScore {
			solution, wins = m, wins+1
		}
		bestAtOnce = max(bestAtOnce, -leafScore(after, 1))
	}
	// A capture is the first thing that a person tries, and bestAtOnce is what easy plays.
	return wins == 1 && (level == engine.Easy || b.captures(solution) == 0 && -leafScore(b.play(solution), 1) < bestAtOnce)
}
