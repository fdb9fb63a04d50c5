package journal

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gamesd/gamesd/server/disk"
)

var benchData = make([]byte, 40)

func matchKey(n int) string { return fmt.Sprintf("match/%010d", n) }

func benchConfig(dir string) Config {
	return Config{FS: disk.OS, Dir: dir, Logger: slog.New(slog.DiscardHandler), Fold: newCountingFold(), NewFold: newCountingFold}
}

// bareSync times a small write that grows a file, and its fsync.
func bareSync(b *testing.B) time.Duration {
	const n = 500
	f, err := disk.OS.OpenWrite(filepath.Join(b.TempDir(), "bare"))
	must(b, err)
	defer f.Close()
	began := time.Now()
	for i := range n {
		_, err := f.WriteAt(benchData, int64(i*len(benchData)))
		must(b, err)
		must(b, f.Sync())
	}
	return time.Since(began) / n
}

func BenchmarkAppend(b *testing.B) {
	for _, appenders := range []int{1, 16, 256} {
		b.Run(fmt.Sprintf("appenders=%d", appenders), func(b *testing.B) {
			j, err := Open(benchConfig(b.TempDir()))
			must(b, err)
			defer j.Close()
			bare := bareSync(b)
			b.ReportAllocs()
			b.ResetTimer()
			var wg sync.WaitGroup
			for a := range appenders {
				wg.Go(func() {
					key := matchKey(a)
					for version := range uint64((b.N + a) / appenders) {
						if err := j.Append(b.Context(), key, version, benchData); err != nil {
							b.Error(err)
							return
						}
					}
				})
			}
			wg.Wait()
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/bare.Seconds(), "bare-fsyncs/op")
			b.ReportMetric(float64(b.N)/float64(j.Stats().Batches), "records/frame")
		})
	}
}

// BenchmarkOpen starts on matches of 30 records, played a thousand at a time.
func BenchmarkOpen(b *testing.B) {
	for _, matches := range []int{110_000, 1_100_000} {
		b.Run(fmt.Sprintf("matches=%d", matches), func(b *testing.B) {
			dir := filepath.Join(b.TempDir(), "journal")
			builder, err := NewBuilder(disk.OS, dir)
			must(b, err)
			for i := range matches * 30 {
				must(b, builder.Add(matchKey(i/30_000*1000+i%1000), benchData))
			}
			must(b, builder.Close())
			must(b, Install(disk.OS, dir))
			must(b, (&checkpointer{cfg: benchConfig(dir)}).build(b.Context(), worstCheckpoint(builder)))
			for b.Loop() {
				j, err := Open(benchConfig(dir))
				must(b, err)
				b.StopTimer()
				must(b, j.Close())
				b.StartTimer()
			}
		})
	}
}

// worstCheckpoint returns the oldest segment at which the checkpoint can stand
// without a new one being due.
func worstCheckpoint(b *Builder) uint32 {
	last := b.writer.end.segment
	c := checkpointer{segmentSize: defaultSegmentSize, segment: last, size: int64(len(b.index.appendTo(nil)))}
	for !c.due(last) {
		c.segment--
	}
	return c.segment + 1
}

// BenchmarkIndex compares the index with two Go maps. It reports the most bytes per
// key at any count from 10,000 to 2 million, and the time to add a key.
func BenchmarkIndex(b *testing.B) {
	keys := make([]string, 2_000_000)
	for i := range keys {
		keys[i] = matchKey(i)
	}
	b.Run("index", func(b *testing.B) {
		measureIndex(b, keys, newIndex, func(x *index, key string) { x.swap(key, head{version: 1}) })
	})
	b.Run("map[shortKey]", func(b *testing.B) {
		measureIndex(b, keys, func() map[shortKey]head { return map[shortKey]head{} }, func(m map[shortKey]head, key string) {
			short, _ := shorten(key)
			m[short] = head{version: 1}
		})
	})
	b.Run("map[string]", func(b *testing.B) {
		measureIndex(b, keys, func() map[string]head { return map[string]head{} }, func(m map[string]head, key string) {
			m[strings.Clone(key)] = head{version: 1}
		})
	})
}

func measureIndex[T any](b *testing.B, keys []string, empty func() T, add func(T, string)) {
	heap := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc)
	}
	for b.Loop() {
		var adding time.Duration
		before, x, added, worst := heap(), empty(), 0, 0.0
		for n := 10_000; n < len(keys); n += n / 20 {
			began := time.Now()
			for ; added < n; added++ {
				add(x, keys[added])
			}
			adding += time.Since(began)
			worst = max(worst, (heap()-before)/float64(added))
		}
		runtime.KeepAlive(x)
		b.ReportMetric(worst, "B/key")
		b.ReportMetric(float64(adding)/float64(added), "ns/key")
	}
}
