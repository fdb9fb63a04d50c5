package rpc

import (
	"runtime"
	"sync/atomic"
	"testing"
)

func TestATrackedBufferIsReleasedOnceWhetherFreedOrDropped(t *testing.T) {
	var freed, dropped atomic.Int32
	trackedBuffer([]byte("short"), func() { freed.Add(1) }).Free()
	if freed.Load() != 1 {
		t.Error("a buffer that was freed still counts")
	}
	trackedBuffer([]byte("short"), func() { dropped.Add(1) })
	for i := 0; dropped.Load() == 0 && i < 1000; i++ {
		runtime.GC()
	}
	if freed.Load() != 1 || dropped.Load() != 1 {
		t.Errorf("%d releases of the freed buffer, and %d of the dropped one", freed.Load(), dropped.Load())
	}
}
