package sandbox

import (
	"sync"
	"sync/atomic"
)

var (
	// watching is held for reading while a confined program runs, and for writing while this process is suspended.
	watching  sync.RWMutex
	suspended atomic.Bool
)

// SetSuspended with true returns once every confined program is paused, and with false lets them go on.
// Call it before this process stops, since their limits hold only while it runs.
func SetSuspended(to bool) {
	switch was := suspended.Swap(to); {
	case to && !was:
		watching.Lock()
	case was && !to:
		watching.Unlock()
	}
}
