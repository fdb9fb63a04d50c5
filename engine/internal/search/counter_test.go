package search_test

import (
	"errors"
	"testing"

	"github.com/gamesd/gamesd/engine/internal/search"
)

func TestNodeCounterCallsYieldOnceAnInterval(t *testing.T) {
	yields := 0
	counter := search.NewNodeCounter(func() error { yields++; return nil }, 10)
	for _, step := range []struct {
		nodes  int64
		yields int
	}{{9, 0}, {1, 1}, {9, 1}, {100, 2}, {9, 2}, {1, 3}} {
		if !counter.Add(step.nodes) || yields != step.yields {
			t.Fatalf("%d yields at %d nodes, want %d", yields, counter.Nodes(), step.yields)
		}
	}
	if counter.Nodes() != 129 || counter.Err() != nil {
		t.Errorf("the counter ends at %d nodes with %v", counter.Nodes(), counter.Err())
	}
}

func TestNodeCounterStaysStopped(t *testing.T) {
	errStop := errors.New("stop")
	answer := errStop
	counter := search.NewNodeCounter(func() error { return answer }, 10)
	if counter.Add(10) {
		t.Fatal("the search may go on after its yield has failed")
	}
	answer = nil
	if counter.Add(0) || counter.Add(100) || !errors.Is(counter.Err(), errStop) {
		t.Errorf("the search may go on again; the error is %v", counter.Err())
	}
}
