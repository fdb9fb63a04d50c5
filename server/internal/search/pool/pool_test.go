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

// work is a search of so many pulses, each a millisecond of fake time.
func work(pulses int, busy *atomic.Int32, t *testing.T) func(engine.Pulse) error {
	return func(pulse engine.Pulse) error {
		for range pulses {
			if busy.Add(1) > 1 {
				t.Error("two searches share one worker")
			}
			time.Sleep(time.Millisecond)
			busy.Add(-1)
			if err := pulse(); err != nil {
				return err
			}
		}
		return nil
	}
}

func TestLongSearchesDelayAShortOneOnlyByTheirShare(t *testing.T) {
	for name, c := range map[string]struct {
		callers    int
		class      Class
		concurrent int // how many of the 50 long searches are under way at once
	}{
		"many callers fill the other class": {50, Analyses, 7},
		"one caller floods the same class":  {1, Moves, 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			var busy atomic.Int32
			pool, ended := New(1), make(chan error)
			ctx, unlock := context.WithCancel(t.Context())
			for i := range 50 {
				go func() {
					_, err := pool.Run(ctx, c.class, fmt.Sprint(i%c.callers), work(10_000, &busy, t))
					ended <- err
				}()
			}
			synctest.Wait()

			began := time.Now()
			held, err := pool.Run(t.Context(), Moves, "ana", work(10, &busy, t))
			took, fair := time.Since(began), time.Duration(11*(c.concurrent+1))*time.Millisecond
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
