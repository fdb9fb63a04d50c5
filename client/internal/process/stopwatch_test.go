package process

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAStopwatchLeavesOutTheTimeThatItsReaderWasSuspended(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := StartStopwatch()
		for range 100 {
			time.Sleep(LapInterval)
			s.Lap()
		}
		time.Sleep(time.Hour)
		if got, want := s.Lap(), 100*LapInterval+maxLap; got != want {
			t.Errorf("it shows %v, want %v", got, want)
		}
	})
}
