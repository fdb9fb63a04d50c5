package keylock

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
)

func TestWaitersPassInOrderAndAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stile Turnstile[string]
		leave, _ := stile.Enter(t.Context(), "ana")
		impatient, giveUp := context.WithCancel(t.Context())
		var passed []int
		for i, ctx := range []context.Context{t.Context(), impatient, t.Context()} {
			go func() {
				if leave, err := stile.Enter(ctx, "ana"); err == nil {
					passed = append(passed, i)
					leave()
				}
			}()
			synctest.Wait()
		}
		leaveOther, _ := stile.Enter(t.Context(), "ben")
		leaveOther()
		giveUp()
		synctest.Wait()
		waiting := stile.Len("ana")
		leave()
		synctest.Wait()
		if waiting != 3 || !slices.Equal(passed, []int{0, 2}) || len(stile.queues) != 0 {
			t.Errorf("%d waited, %v passed, %d keys remain", waiting, passed, len(stile.queues))
		}
	})
}
