package process

import "time"

const (
	// LapInterval is how often a Stopwatch must be read.
	LapInterval = 20 * time.Millisecond
	maxLap      = 5 * LapInterval
)

// A Stopwatch counts a program's time. It leaves out time in which its reader could not run, as
// after Ctrl-Z, which is no fault of the program's.
type Stopwatch struct {
	last  time.Time
	total time.Duration
}

// StartStopwatch returns a Stopwatch at zero.
func StartStopwatch() Stopwatch { return Stopwatch{last: time.Now()} }

// Lap returns the time so far.
func (s *Stopwatch) Lap() time.Duration {
	lap := time.Since(s.last)
	s.last, s.total = s.last.Add(lap), s.total+min(lap, maxLap)
	return s.total
}
