package keylock

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
)

func TestWaitersPassInOrderAndAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var locks Map[string]
		unlock, _ := locks.Lock(t.Context(), "ana")
		impatient, giveUp := context.WithCancel(t.Context())
		var passed []int
		for i, ctx := range []context.Context{t.Context(), impatient, t.Context()} {
			go func() {
				if unlock, err := locks.Lock(ctx, "ana"); err == nil {
					passed = append(passed, i)
					unlock()
				}
			}()
			synctest.Wait()
		}
		leaveOther, _ := locks.Lock(t.Context(), "ben")
		leaveOther()
		giveUp()
		synctest.Wait()
		waiting := locks.Len("ana")
		unlock()
		synctest.Wait()
		if waiting != 3 || !slices.Equal(passed, []int{0, 2}) || len(locks.queues) != 0 {
			t.Errorf("%d waited, %v passed, %d keys remain", waiting, passed, len(locks.queues))
		}
	})
}
