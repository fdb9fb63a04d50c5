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

func carryOn() error { return nil }
func stop() error    { return errStop }

func solveWith(t *table, m material, pulse engine.Pulse) bool {
	meter := search.NewMeter(pulse, pulseNodes)
	return t.solve(m, &meter)
}

func solved(m material) *table {
	t := newTable(m.stages())
	solveWith(t, m, carryOn)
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
				b := table.board(s, number)
				if table.number(b) != number || b.material() != s.material {
					t.Fatalf("board %d of %v is %v, whose number is %d", number, s, Position{b, 1}, table.number(b))
				}
				if b.enclosures() != 0 {
					continue
				}
				want := -victory
				for _, h := range b.hops(new(hopList)) {
					want = max(want, table.score(b.play(h)).earlier())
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
	if got := x.board(x.stages[0], x.number(b)); got != b {
		t.Errorf("%v came back as %v", Position{b, 1}, Position{got, 1})
	}
}

func TestTheLongestForcedResultTakes36Plies(t *testing.T) {
	longest := 0
	for _, s := range solved(usualMaterial).scores {
		if s != drawn {
			longest = max(longest, s.plies())
		}
	}
	if longest != 36 {
		t.Errorf("the longest takes %d", longest)
	}
}

func TestStoppedSolvesAddUp(t *testing.T) {
	m := material{11, 3, 3}
	whole, pieced := solved(m), newTable(m.stages())
	stops := 0
	for !solveWith(pieced, m, stop) {
		stops++
	}
	if stops == 0 || !slices.Equal(pieced.scores, whole.scores) {
		t.Errorf("after %d stops the scores are equal: %t", stops, slices.Equal(pieced.scores, whole.scores))
	}
}

func TestAPausedSolveHoldsUpNoOther(t *testing.T) {
	line := lineOf(t, "xxx_____ooo")
	solver := thinker{shelf: &shelf{capacity: shelfBytes}}
	paused, resume := make(chan struct{}), make(chan struct{})
	pause := sync.OnceFunc(func() {
		close(paused)
		<-resume
	})
	first := make(chan []engine.Evaluation)
	go func() { first <- solver.analyze(line, func() error { pause(); return nil }) }()
	<-paused
	second := solver.analyze(line, carryOn)
	close(resume)
	if got := <-first; !second[0].Exact || !slices.Equal(got, second) {
		t.Errorf("the paused analysis gave %v, the other %v", got, second)
	}
}

func TestShelfKeepsWhatWasUsedLast(t *testing.T) {
	a, b, c := material{12, 3, 3}, material{11, 3, 3}, material{10, 3, 3}
	s := shelf{capacity: shelfBytes}
	tableA, tableB := s.table(a), s.table(b)
	s.capacity = s.bytes()
	if s.table(material{12, 3, 2}) != tableA {
		t.Error("a table does not serve for fewer pieces")
	}
	s.table(c)
	if s.bytes() > s.capacity || s.table(a) != tableA || slices.Contains(s.tables, tableB) {
		t.Errorf("the shelf holds %d of %d bytes, or dropped the wrong table", s.bytes(), s.capacity)
	}
}

func TestMemoryIsBounded(t *testing.T) {
	// No search holds both a table and a searcher of full size.
	const glance = pulseNodes * unsafe.Sizeof(entry{})
	if most := bytesPerBoard*maxTableBoards + glance; most > engine.SearchMemory {
		t.Errorf("a solve holds up to %d bytes", most)
	}
	if most := maxEntries*unsafe.Sizeof(entry{}) + unsafe.Sizeof(searcher{}); most > engine.SearchMemory {
		t.Errorf("a search holds up to %d bytes", most)
	}
	if sharedShelf.table(material{32, 15, 15}) != nil {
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
