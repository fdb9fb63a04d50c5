package pool

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestHashesTakeAQuarterOfOneWorker(t *testing.T) {
	for _, workers := range []int{1, 8} {
		synctest.Test(t, func(t *testing.T) {
			pool := New(workers)
			ctx, cancel := context.WithCancel(t.Context())
			var hashes atomic.Int32
			var guessers sync.WaitGroup
			for i := range 100 {
				guessers.Go(func() {
					_ = pool.RunHash(WithCaller(ctx, fmt.Sprint(i)), func() { hashes.Add(1); time.Sleep(30 * time.Millisecond) })
				})
			}
			began := time.Now()
			_, err := pool.Run(ctx, BestMoves, work(900, new(atomic.Int32), t))
			if took := time.Since(began); err != nil || took > 1250*time.Millisecond || hashes.Load() > 11 {
				t.Errorf("with %d workers, a search of 900 ms took %v beside %d hashes: %v", workers, took, hashes.Load(), err)
			}
			cancel()
			guessers.Wait()
		})
	}
}
