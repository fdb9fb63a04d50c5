package alak

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"unsafe"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

var (
	usualMaterial = material{size: 11, more: 4, fewer: 4}
	errStop       = errors.New("stop")
)

func neverStop() error  { return nil }
func stopAtOnce() error { return errStop }

func solveWith(t *tablebase, m material, yield engine.Yield) bool {
	counter := search.NewNodeCounter(yield, yieldInterval)
	return t.solve(m, &counter)
}

func solved(m material) *tablebase {
	t := newTablebase(m.stages())
	solveWith(t, m, neverStop)
	return t
}

// Scores that each follow from the scores after their moves are the true ones,
// since every forced result then counts down to a finished game. So this proves
// that best never loses from the start.
func TestEveryScoreFollowsFromItsMoves(t *testing.T) {
	t.Parallel()
	for _, m := range []material{usualMaterial, {5, 2, 2}, {9, 6, 2}, {13, 3, 2}} {
		table := solved(m)
		for _, s := range table.stages {
			for number := s.start; number < s.end; number++ {
				b := table.boardAt(s, number)
				if table.indexOf(b) != number || b.material() != s.material {
					t.Fatalf("board %d of %v is %v, whose number is %d", number, s, Position{b, 1}, table.indexOf(b))
				}
				if b.enclosures() != 0 {
					continue
				}
				want := -winScore
				for _, move := range b.moves(new(moveBuffer)) {
					want = max(want, table.score(b.play(move)).backedUp())
				}
				if got := table.score(b); got != want {
					t.Fatalf("%v scores %d, but its best move %d", Position{b, 1}, got, want)
				}
			}
		}
	}
}

func TestIndexReachesTheLastSlot(t *testing.T) {
	b := parse(t, "x_o___________________________xo").board
	x := newIndex(b.material().stages())
	if got := x.boardAt(x.stages[0], x.indexOf(b)); got != b {
		t.Errorf("%v came back as %v", Position{b, 1}, Position{got, 1})
	}
}

func TestTheLongestForcedResultTakes36Plies(t *testing.T) {
	longest := 0
	for _, s := range solved(usualMaterial).scores {
		if s != drawScore {
			longest = max(longest, s.plies())
		}
	}
	if longest != 36 {
		t.Errorf("the longest takes %d", longest)
	}
}

func TestAStoppedSolveResumes(t *testing.T) {
	m := material{11, 3, 3}
	whole, resumed := solved(m), newTablebase(m.stages())
	stops := 0
	for !solveWith(resumed, m, stopAtOnce) {
		stops++
	}
	if stops == 0 || !slices.Equal(resumed.scores, whole.scores) {
		t.Errorf("after %d stops the scores are equal: %t", stops, slices.Equal(resumed.scores, whole.scores))
	}
}

func TestAPausedSolveBlocksNoOther(t *testing.T) {
	line := lineOf(t, "xxx_____ooo")
	solver := strategy{cache: &tablebaseCache{capacity: cacheBytes}}
	paused, resume := make(chan struct{}), make(chan struct{})
	pause := sync.OnceFunc(func() {
		close(paused)
		<-resume
	})
	first := make(chan []engine.Evaluation)
	go func() { first <- solver.analyze(line, func() error { pause(); return nil }) }()
	<-paused
	second := solver.analyze(line, neverStop)
	close(resume)
	if got := <-first; !second[0].Exact || !slices.Equal(got, second) {
		t.Errorf("the paused analysis gave %v, the other %v", got, second)
	}
}

func TestCacheEvictsTheLeastRecentlyUsed(t *testing.T) {
	a, b, c := material{12, 3, 3}, material{11, 3, 3}, material{10, 3, 3}
	cache := tablebaseCache{capacity: cacheBytes}
	tableA, tableB := cache.get(a), cache.get(b)
	cache.capacity = cache.bytes()
	if cache.get(material{12, 3, 2}) != tableA {
		t.Error("a table does not serve for fewer pieces")
	}
	cache.get(c)
	if cache.bytes() > cache.capacity || cache.get(a) != tableA || slices.Contains(cache.tables, tableB) {
		t.Errorf("the cache holds %d of %d bytes, or dropped the wrong table", cache.bytes(), cache.capacity)
	}
}

func TestMemoryIsBounded(t *testing.T) {
	// No search holds both a tablebase and a searcher of full size.
	const shallowSearch = yieldInterval * unsafe.Sizeof(transposition{})
	if most := bytesPerBoard*maxTablebaseBoards + shallowSearch; most > engine.SearchMemory {
		t.Errorf("a solve holds up to %d bytes", most)
	}
	if most := maxTranspositions*unsafe.Sizeof(transposition{}) + unsafe.Sizeof(searcher{}); most > engine.SearchMemory {
		t.Errorf("a search holds up to %d bytes", most)
	}
	if sharedCache.get(material{32, 15, 15}) != nil {
		t.Error("the largest material got a table")
	}
}

func BenchmarkSolve(b *testing.B) {
	for name, m := range map[string]material{"start": usualMaterial, "14 slots": {14, 5, 5}} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			boards := 0
			for b.Loop() {
				boards += len(solved(m).scores)
			}
			b.ReportMetric(float64(boards)/b.Elapsed().Seconds(), "boards/s")
		})
	}
}
