package alak

import (
	"math/rand/v2"
	"sync/atomic"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

// minPuzzleMoves keeps a puzzle from being solved by a guess.
const minPuzzleMoves = 4

// knownPuzzles has every puzzle by level, once a search for them has been completed.
var knownPuzzles atomic.Pointer[map[engine.Level][]engine.Puzzle]

// Puzzle implements [engine.PuzzleMaker]. Every puzzle of the level is equally likely.
func (game) Puzzle(level engine.Level, rng *rand.Rand, yield engine.Yield) (engine.Puzzle, error) {
	if knownPuzzles.Load() == nil {
		found, err := findPuzzles(yield)
		if err != nil {
			return engine.Puzzle{}, err
		}
		knownPuzzles.Store(&found)
	}
	puzzles := (*knownPuzzles.Load())[level]
	return puzzles[rng.IntN(len(puzzles))], nil
}

// findPuzzles searches all that can follow the start, breadth first.
func findPuzzles(yield engine.Yield) (map[engine.Level][]engine.Puzzle, error) {
	counter, m := search.NewNodeCounter(yield, yieldInterval), startPosition.board.material()
	t := sharedCache.get(m)
	if !t.solve(m, &counter) {
		return nil, counter.Err()
	}
	found := map[engine.Level][]engine.Puzzle{}
	seen := make([][2]bool, len(t.scores)) // by board and seat
	seen[t.indexOf(startPosition.board)][0] = true
	var buffer moveBuffer
	for queue := []Position{startPosition}; len(queue) > 0 && counter.Err() == nil; queue = queue[1:] {
		p := queue[0]
		moves := p.board.moves(&buffer)
		if level, ok := t.puzzleLevel(p.board, moves); ok {
			found[level] = append(found[level], engine.Puzzle{Position: p, Depth: t.score(p.board).plies()})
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
	return found, counter.Err()
}

// puzzleLevel returns the level of which b is a puzzle, if it is one.
func (t *tablebase) puzzleLevel(b board, moves []bitMove) (level engine.Level, ok bool) {
	switch s := t.score(b); {
	case s <= drawScore || len(moves) < minPuzzleMoves || s.plies() < 3 || s.plies() > 17:
		return "", false
	case s.plies() == 3:
		level = engine.Easy
	case s.plies() <= 9:
		level = engine.Medium
	default:
		level = engine.Hard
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
	return level, wins == 1 && (level == engine.Easy || b.captures(solution) == 0 && -leafScore(b.play(solution), 1) < bestAtOnce)
}
