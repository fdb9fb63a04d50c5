package search_test

import (
	"errors"
	"testing"

	"github.com/gamesd/gamesd/engine/internal/search"
)

func TestMeterPulsesOnceAnInterval(t *testing.T) {
	pulses := 0
	meter := search.NewMeter(func() error { pulses++; return nil }, 10)
	for _, step := range []struct {
		nodes  int64
		pulses int
	}{{9, 0}, {1, 1}, {9, 1}, {100, 2}, {9, 2}, {1, 3}} {
		if !meter.Spend(step.nodes) || pulses != step.pulses {
			t.Fatalf("%d pulses at %d nodes, want %d", pulses, meter.Nodes(), step.pulses)
		}
	}
	if meter.Nodes() != 129 || meter.Err() != nil {
		t.Errorf("the meter ends at %d nodes with %v", meter.Nodes(), meter.Err())
	}
}

func TestMeterStaysStopped(t *testing.T) {
	errStop := errors.New("stop")
	answer := errStop
	meter := search.NewMeter(func() error { return answer }, 10)
	if meter.Spend(10) {
		t.Fatal("the search may go on after its pulse has failed")
	}
	answer = nil
	if meter.Spend(0) || meter.Spend(100) || !errors.Is(meter.Err(), errStop) {
		t.Errorf("the search may go on again; the error is %v", meter.Err())
	}
}
