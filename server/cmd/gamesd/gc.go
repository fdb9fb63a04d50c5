package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The garbage that may pile up between collections: a fixed amount, or a share of
// the memory in use if that is more.
const (
	headroom        = 48 << 20
	headroomPercent = 15
)

// paceGC replaces Go's rule, which lets garbage match the memory in use. That
// collects too often on a small server, and doubles the size of a large one, whose
// memory is mostly idle streams. Setting GOGC turns this off.
func paceGC() {
	if os.Getenv("GOGC") != "" {
		return
	}
	inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	var afterCollection func(struct{})
	afterCollection = func(struct{}) {
		metrics.Read(inUse)
		bytes := max(inUse[0].Value.Uint64()+inUse[1].Value.Uint64(), headroom/8)
		debug.SetGCPercent(max(headroomPercent, int(100*headroom/bytes)))
		runtime.AddCleanup(new([64]byte), afterCollection, struct{}{})
	}
	afterCollection(struct{}{})
}
