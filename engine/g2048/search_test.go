package g2048

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/gamesd/gamesd/engine"
)

const middleGame = "1024,512,128,8/256,64,16,2/8,4,0,0/2,0,0,0:16000:32768"

func searched(p Position, pass int) *searcher {
	s := newSearcher(p, neverStop)
	s.deepenUntil(func() bool { return s.passes == pass })
	return s
}

// A change to these figures changes the game that a seed gives.
func TestSearchesArePinned(t *testing.T) {
	for _, c := range []struct {
		game  variant
		pass  int
		nodes int64
		best  Direction
		cost  cost
	}{
		{puzzle, 4, 2234, Down, 19454},
		{classic, 5, 7730, Right, 19048},
	} {
		// The second search inherits a table that a larger one has filled.
		for range 2 {
			p := parse(t, c.game, middleGame)
			s := searched(p, c.pass)
			if best := s.rootMoves[0]; s.counter.Nodes() != c.nodes || best.direction != c.best || best.cost != c.cost {
				t.Errorf("%s: %d nodes give %v at %d, want %+v", c.game.Info().ID, s.counter.Nodes(), best.direction, best.cost, c)
			}
			s.deepen()
			searcherPool.Put(s)
		}
	}
}

func TestAPassAllocatesNothing(t *testing.T) {
	for _, v := range []variant{puzzle, classic} {
		s := searched(parse(t, v, middleGame), 5)
		allocations := testing.AllocsPerRun(1, func() {
			s.passes = 2
			s.deepen()
		})
		if allocations > 0 {
			t.Errorf("%s: %v allocations", v.Info().ID, allocations)
		}
	}
}

func TestTheLargestSearchFitsItsMemory(t *testing.T) {
	var largest transpositionTable
	largest.reset(math.MaxInt)
	const candidates = 2 * 2 * uintptr(directions) << maxBeamPasses // two slices, each grown to twice its need
	if bytes := uintptr(len(largest.entries))*unsafe.Sizeof(entry{}) + candidates*unsafe.Sizeof(candidate{}); bytes > engine.SearchMemory {
		t.Errorf("a searcher can hold %d bytes", bytes)
	}
}

func TestTheTableIsClearedWhenItsGenerationWraps(t *testing.T) {
	var boards transpositionTable
	boards.reset(1)
	if first, second := boards.add(7), boards.add(7); first != 1 || second != 0 {
		t.Errorf("adding a board twice counts %d and %d", first, second)
	}
	boards.generation = math.MaxUint32
	for range 2 {
		boards.reset(1)
		if _, known := boards.probe(7); known {
			t.Errorf("generation %d knows a board of an earlier one", boards.generation)
		}
	}
}

func TestSelectCheapestAgreesWithSorting(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	byCost := func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) }
	for range 500 {
		all := make([]candidate, 1+rng.IntN(40))
		for i := range all {
			all[i].cost = cost(rng.IntN(20))
		}
		count := 1 + rng.IntN(40)
		want := slices.SortedFunc(slices.Values(all), byCost)[:min(count, len(all))]
		if got := slices.SortedFunc(slices.Values(selectCheapest(all, count)), byCost); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
