package check2048

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"
)

const (
	largestRank  = 10 // that of 1024, since a board with 2048 is already won
	randomBoards = 500
)

// newTests returns the edge cases and some random ones, smallest first.
func newTests(rng *rand.Rand) []test {
	var pushes []push
	for range randomBoards {
		pushes = append(pushes, randomPush(rng))
	}
	tests := slices.Concat(edgeCases(), testsOf(pushes))
	slices.SortStableFunc(tests, bySize)
	return tests
}

func bySize(a, b test) int { return cmp.Compare(a.board.size(), b.board.size()) }

// testsOf leaves out repeats, and the pushes by which no program can be judged.
func testsOf(pushes []push) (tests []test) {
	seen := map[push]bool{}
	for _, p := range pushes {
		if seen[p] {
			continue
		}
		seen[p] = true
		if t := newTest(p); !t.isOpen() && markerOf(t.board) < 0 && markerOf(t.slid) < 0 {
			tests = append(tests, t)
		}
	}
	return tests
}

var edgeCases = sync.OnceValue(func() []test {
	var pushes []push
	for _, direction := range directions {
		add := func(b board, line int, cells ...int) {
			for steps, cell := range cells {
				b[cellAt(direction, line, steps)] = cell
			}
			pushes = append(pushes, push{b, direction})
		}
		// Each line by itself has a slide of each length, a merge, a win and a near miss.
		for line := range side {
			for _, cells := range [][]int{{0, 2}, {0, 0, 2}, {0, 0, 0, 2}, {0, 8}, {2, 2}, {0, 1024}, {1024, 1024}, {1024, 0, 0, 1024}, {0, 1024, 2, 1024}, {512, 512, 1024}} {
				add(board{}, line, cells...)
			}
		}
		for rank := 1; rank < largestRank; rank++ {
			add(board{}, 0, 1<<rank, 1<<rank)
		}
		// Every line of 0, 2, 4 and 8. A fourth value would add only lines in which nothing merges.
		values := []int{0, 2, 4, 8}
		for n := range 256 {
			add(board{}, 0, values[n%4], values[n/4%4], values[n/16%4], values[n/64])
		}
		// Full boards: as they are, with each cell emptied, and with a pair along or across the push.
		for _, full := range []board{{2, 4, 2, 4, 4, 2, 4, 2, 2, 4, 2, 4, 4, 2, 4, 2}, {2, 4, 8, 16, 4, 8, 16, 2, 8, 16, 2, 4, 16, 2, 4, 8}} {
			add(full, 0)
			for line := range side {
				for steps := range side {
					add(full, line, append(full.line(direction, line)[:steps], 0)...)
				}
				add(full, line, 32, 32)
				add(full, line, 1024, 1024)
				add(full, line, full.line(direction, (line+1)%side)...)
			}
			// The new tile has to go in each cell, as the board fills from its end.
			for i := range full {
				full[i] = 0
				for line := range side {
					add(full, line, append([]int{0}, full.line(direction, line)[1:]...)...)
				}
			}
		}
	}
	return testsOf(pushes)
})

// randomPush draws boards of all densities, half of them full or nearly so. Few values make many merges.
func randomPush(rng *rand.Rand) push {
	count := 2 + rng.IntN(len(board{})-1)
	if rng.IntN(2) == 0 {
		count = len(board{}) - rng.IntN(3)
	}
	ranks := 2 + rng.IntN(largestRank-1)
	lowest := 1 + rng.IntN(largestRank-ranks+1)
	p := push{direction: directions[rng.IntN(len(directions))]}
	for _, i := range rng.Perm(len(p.board))[:count] {
		p.board[i] = 1 << (lowest + rng.IntN(ranks))
	}
	return p
}

// smaller returns the tests that one or two simplifications make of t, smallest first.
func (t test) smaller() []test {
	var pushes []push
	for _, once := range simplify(t.board) {
		pushes = append(pushes, push{once, t.direction})
		for _, twice := range simplifyAll(once) {
			pushes = append(pushes, push{twice, t.direction})
		}
	}
	tests := testsOf(slices.DeleteFunc(pushes, func(p push) bool { return p.board.size() >= t.board.size() }))
	slices.SortStableFunc(tests, bySize)
	return tests
}

// simplify returns b with a part emptied, with only that part left, or with one tile lowered.
// A part is a cell, a row or a column.
func simplify(b board) []board {
	boards := []board{b}
	for i, tile := range b {
		for _, lower := range []int{0, 2, 4, max(tile/2, 2)} {
			changed := b
			changed[i] = min(tile, lower)
			boards = append(boards, changed)
		}
	}
	for _, direction := range []string{"left", "up"} {
		for line := range side {
			without, only := b, board{}
			for steps := range side {
				i := cellAt(direction, line, steps)
				without[i], only[i] = 0, b[i]
			}
			boards = append(boards, without, only)
		}
	}
	return boards
}

// simplifyAll returns b with all its tiles halved, and with the lowest values that keep them in order.
func simplifyAll(b board) []board {
	values := slices.Compact(slices.Sorted(slices.Values(tiles(b[:]))))
	var halved, lowest board
	for i, tile := range b {
		if tile != 0 {
			halved[i], lowest[i] = max(tile/2, 2), 2<<slices.Index(values, tile)
		}
	}
	return []board{halved, lowest}
}
