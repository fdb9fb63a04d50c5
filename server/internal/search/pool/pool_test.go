package pool

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamesd/gamesd/engine"
)

// work is a search of so many yields, each a millisecond of fake time.
func work(yields int, busy *atomic.Int32, t *testing.T) func(engine.Yield) error {
	return func(yield engine.Yield) error {
		for range yields {
			if busy.Add(1) > 1 {
				t.Error("two searches share one worker")
			}
			time.Sleep(time.Millisecond)
			busy.Add(-1)
			if err := yield(); err != nil {
				return err
			}
		}
		return nil
	}
}

func TestLongSearchesDelayAShortOneOnlyByTheirShare(t *testing.T) {
	for name, c := range map[string]struct {
		callers int
		class   Class
	}{
		"many callers fill another class":    {50, Analyses},
		"many callers wait for best's moves": {50, BestMoves},
		"one caller floods the same class":   {1, CheapMoves},
	} {
		synctest.Test(t, func(t *testing.T) {
			var busy atomic.Int32
			pool, ended := New(1), make(chan error)
			ctx, unlock := context.WithCancel(t.Context())
			for i := range 50 {
				go func() {
					_, err := pool.Run(WithCaller(ctx, fmt.Sprint(i%c.callers)), c.class, work(10_000, &busy, t))
					ended <- err
				}()
			}
			synctest.Wait()

			began := time.Now()
			held, err := pool.Run(WithCaller(t.Context(), "ana"), CheapMoves, work(10, &busy, t))
			took, fair := time.Since(began), 22*time.Millisecond // every other time slice
			if err != nil || held != 10*time.Millisecond || took > fair {
				t.Errorf("%s: it thought for %v in %v, want at most %v: %v", name, held, took, fair, err)
			}

			unlock()
			for range 50 {
				if err := <-ended; !errors.Is(err, context.Canceled) {
					t.Errorf("%s: a search whose caller left ended with %v", name, err)
				}
			}
		})
	}
}

func TestOnlyAClassesSlotsAreUnderWayAndEachCallerHasOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var begun atomic.Int32
		pool, finish := New(1), make(chan struct{})
		start := func(caller string) {
			read := func() error { begun.Add(1); <-finish; return t.Context().Err() }
			go pool.RunAfter(WithCaller(t.Context(), caller), Analyses, read, func(engine.Yield) error { return nil }) //nolint:errcheck // it cannot fail
			synctest.Wait()
		}
		for range 20 {
			start("ana")
		}
		if begun.Load() != 1 || pool.HasWaiters(Analyses) {
			t.Errorf("one caller has begun %d pieces of work, or counts as waiting", begun.Load())
		}
		for i := range 20 {
			start(fmt.Sprint(i))
		}
		if int(begun.Load()) != slots[Analyses] || !pool.HasWaiters(Analyses) || pool.Searches() != 40 {
			t.Errorf("%d of %d pieces of work have begun", begun.Load(), pool.Searches())
		}
		close(finish)
	})
}
