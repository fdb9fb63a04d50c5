package cluster

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func ownersOf(key string, all ...ServerID) []ServerID {
	return slices.DeleteFunc([]ServerID{1, 2, 3, 4}, func(self ServerID) bool { return !Members{self, all}.Owns(key) })
}

func TestEachKeyHasOneOwnerAndKeepsItWhileThatIsThere(t *testing.T) {
	const keys = 3000
	shares := map[ServerID]int{}
	for i := range keys {
		key := fmt.Sprint("match/", i)
		before, after := ownersOf(key, 1, 2, 3), ownersOf(key, 2, 1)
		if len(before) != 1 || len(after) != 1 || before[0] != 3 && after[0] != before[0] {
			t.Fatalf("%s belongs to %v, and without server 3 to %v", key, before, after)
		}
		if alone, none := ownersOf(key, 2), ownersOf(key); !slices.Equal(alone, []ServerID{2}) || len(none) > 0 {
			t.Fatalf("%s belongs to %v with one server, and to %v with none", key, alone, none)
		}
		shares[before[0]]++
	}
	for _, server := range []ServerID{1, 2, 3} {
		if shares[server] < keys*3/10 {
			t.Errorf("the shares are %v", shares)
		}
	}
}

func TestPausesCountAsSecondBySecond(t *testing.T) {
	const seconds = 40
	rng := rand.New(rand.NewPCG(1, 2))
	at := func(second int) time.Time { return time.Unix(int64(second), 0) }
	for range 2000 {
		var pauses Pauses
		var paused [2 * seconds]bool
		for range rng.IntN(6) {
			from := rng.IntN(seconds)
			until := from + rng.IntN(seconds/3)
			pauses = pauses.With(Pause{at(from), at(until)})
			for second := from; second < until; second++ {
				paused[second] = true
			}
		}
		from, until, want := rng.IntN(seconds), rng.IntN(seconds), time.Duration(0)
		for second := from; second < until; second++ {
			if !paused[second] {
				want += time.Second
			}
		}
		if got := pauses.Counted(at(from), at(until)); got != want {
			t.Fatalf("from %d until %d, %v counted, want %v; the pauses are %v", from, until, got, want, pauses)
		}
	}
}

func TestOnlyThePausesThatATurnCanSpanAreKept(t *testing.T) {
	at := func(second int64) time.Time { return time.Unix(second, 0) }
	pauses := Pauses{{at(0), at(10)}, {at(20), at(1000)}, {at(1005), at(1010)}}
	for length, kept := range map[time.Duration]int{5 * time.Second: 1, 15 * time.Second: 2, 16 * time.Second: 3} {
		if got := pauses.Within(length, at(1010)); len(got) != kept {
			t.Errorf("a turn of %v can span %v", length, got)
		}
	}
}
