package console

import "sync"

// assumedWidth stands for the width of a terminal that reports none, as a serial line does.
const assumedWidth = 80

// A mode is how the terminal treats what is typed.
type mode int

const (
	lineMode mode = iota // as the shell left it: it echoes, and gives a line at a time
	keyMode              // each key at once, with no echo
	editMode             // keyMode in which Ctrl-C and Ctrl-Z are keys, and so discard nothing typed ahead
)

// A terminal sets the mode, and keeps it while the program is stopped and continued.
// It ignores errors: they mean that the terminal is gone, which the next read reports.
type terminal struct {
	changed        chan struct{}        // gets a value after a resize, or a return to the foreground
	onSuspend      func(suspended bool) // may be nil
	watching       sync.Once
	widthIsAssumed bool

	mu       sync.Mutex
	wanted   mode
	applied  mode
	original *settings // nil until the first change
	resumes  int
	resumed  chan struct{} // closed when a stop has been followed by its SIGCONT; nil if there is none
}

// resumeCount returns how often the program has been continued. After each time, the shell's
// text is on the screen and the cursor is below it.
func (t *terminal) resumeCount() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	if resumed := t.resumed; resumed != nil {
		t.mu.Unlock()
		<-resumed
		t.mu.Lock()
	}
	return t.resumes
}

// setMode changes the mode until restore is called.
func (t *terminal) setMode(m mode) (restore func()) {
	t.watchSignals()
	previous := t.swapMode(m)
	return func() { t.swapMode(previous) }
}

// swapMode leaves the terminal alone while it is the shell's.
func (t *terminal) swapMode(m mode) (previous mode) {
	t.mu.Lock()
	defer t.mu.Unlock()
	previous, t.wanted = t.wanted, m
	if m != t.applied && inForeground() {
		t.apply(m)
	}
	return previous
}
