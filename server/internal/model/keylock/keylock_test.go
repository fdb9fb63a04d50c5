package keylock

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
)

func TestWaitersPassInOrderAndAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var keys Map[string]
		unlock, _ := keys.Lock(t.Context(), "ana")
		impatient, giveUp := context.WithCancel(t.Context())
		var passed []int
		for i, ctx := range []context.Context{t.Context(), impatient, t.Context()} {
			go func() {
				if unlock, err := keys.Lock(ctx, "ana"); err == nil {
					passed = append(passed, i)
					unlock()
				}
			}()
			synctest.Wait()
		}
		unlockOther, _ := keys.Lock(t.Context(), "ben")
		unlockOther()
		giveUp()
		synctest.Wait()
		waiting := keys.Len("ana")
		unlock()
		synctest.Wait()
		if waiting != 3 || !slices.Equal(passed, []int{0, 2}) || len(keys.locks) != 0 {
			t.Errorf("%d waited, %v passed, %d keys remain", waiting, passed, len(keys.locks))
		}
	})
}
