package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// How far the heap may grow between garbage collections: by a fixed amount, or by a
// share of the memory in use if that is more.
const (
	headroom        = 48 << 20
	headroomPercent = 15
)

// paceGC adjusts the GC percentage after each collection, unless GOGC is set. Go's
// default lets the heap double, which collects too often on a small server, and
// wastes memory on a large one, where most of it is idle streams.
//
// `make load FIGURES=moves,crowd`, with and without GOGC=100, shows the difference.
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
