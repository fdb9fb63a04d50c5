//go:build amd64 || arm64

package sandbox

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// bindToCore keeps the calling goroutine to the core with this index among those that it may use.
func bindToCore(index int) (unbind func()) {
	runtime.LockOSThread()
	var allowed, only unix.CPUSet
	if unix.SchedGetaffinity(0, &allowed) != nil { // there are more cores than a CPUSet holds
		return runtime.UnlockOSThread
	}
	for cpu, skip := 0, index%allowed.Count(); skip >= 0; cpu++ {
		if allowed.IsSet(cpu) {
			only.Zero()
			only.Set(cpu)
			skip--
		}
	}
	_ = unix.SchedSetaffinity(0, &only) // both sets were allowed a moment ago
	return func() {
		_ = unix.SchedSetaffinity(0, &allowed)
		runtime.UnlockOSThread()
	}
}
