package access

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

func nthAddress(n int) net.Addr { return address(fmt.Sprintf("2001:db8:%x::", n)) }

// guess makes a sign-in that takes a millisecond, and ends with the given error unless it is refused.
func (c *Controller) guess(from net.Addr, name string, result error) error {
	return c.Guess(context.Background(), c.Identify("", from), name, func(context.Context) error {
		time.Sleep(time.Millisecond)
		return result
	})
}

// checked makes so many calls at once, and returns how many were not refused.
func checked(count int, call func(i int) error) int {
	var n atomic.Int32
	var calls sync.WaitGroup
	for i := range count {
		calls.Go(func() {
			if !errors.Is(call(i), refusal.LimitExceeded) {
				n.Add(1)
			}
		})
	}
	calls.Wait()
	return int(n.Load())
}

func wantWait(t *testing.T, err error, phrase string) {
	t.Helper()
	if !errors.Is(err, refusal.LimitExceeded) || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got %v, want a refusal with %q", err, phrase)
	}
}

func TestAnAddressHasTenGuessesAtAllOfAPlayersNames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newController("", Limits{})
		c.config.Players.Apply("player/ana", 2, &stored.Player{Name: "ana", LaterNames: []string{"eve"}})
		names := []string{"ana", "ANA", "eve"}
		fixture.Want(t, "guesses", checked(50, func(i int) error { return c.guess(home, names[i%3], refusal.WrongPassword) }), 10)
		wantWait(t, c.guess(home, "ana", nil), "for that name: try again in 15 minutes")
		fixture.WantError(t, errors.Join(c.guess(home, "ben", nil), c.guess(work, "ana", nil)), nil)
		time.Sleep(14 * time.Minute)
		wantWait(t, c.guess(home, "ana", nil), "in 1 minute,")
		time.Sleep(time.Minute)
		fixture.WantError(t, c.guess(home, "ana", nil), nil)
	})
}

func TestAnAddressHasAHundredWrongPasswordsAndAnyNumberOfRightOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newController("", Limits{})
		fixture.Want(t, "right ones", checked(500, func(int) error { return c.guess(home, "ana", nil) }), 500)
		fixture.Want(t, "counts kept", len(c.guesses.counts), 0)
		fixture.Want(t, "wrong ones", checked(500, func(i int) error { return c.guess(home, fmt.Sprint("name", i), refusal.WrongPassword) }), 100)
		wantWait(t, c.guess(home, "ben", nil), "from your address: try again in 15 minutes")
	})
}

func TestManyAddressesGetFewGuessesEachAndLeaveTheOwnerTwo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newController("", Limits{})
		fixture.Want(t, "guesses", checked(1000, func(i int) error { return c.guess(nthAddress(i%100), "ana", refusal.WrongPassword) }), 200)
		fixture.WantError(t, c.guess(home, "ana", refusal.WrongPassword), refusal.WrongPassword)
		fixture.WantError(t, c.guess(home, "ana", nil), nil)
	})
}

func TestGuessersShareOnePlaceInThePoolsQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, p := newController("", Limits{}), pool.New(1)
		var hashes atomic.Int32
		signIn := func(from net.Addr) error {
			caller := c.Identify("", from)
			return c.Guess(pool.WithCaller(t.Context(), caller.Key()), caller, "ana", func(ctx context.Context) error {
				return p.RunHash(ctx, func() { hashes.Add(1); time.Sleep(time.Millisecond) })
			})
		}
		checked(200, func(i int) error { return c.guess(nthAddress(i%100), "ben", refusal.WrongPassword) })
		var flood sync.WaitGroup
		flood.Go(func() { checked(100, func(i int) error { return signIn(nthAddress(i)) }) })
		synctest.Wait()
		fixture.WantError(t, signIn(home), nil)
		fixture.Want(t, "hashes until the owner's was made", hashes.Load(), 2)
		flood.Wait()
	})
}

func TestOldGuessesAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newController("", Limits{})
		for i := range 10_000 { // 90 in each window
			_ = c.guess(nthAddress(i), fmt.Sprint("name", i), refusal.WrongPassword)
			time.Sleep(10 * time.Second)
		}
		if kept := len(c.guesses.counts); kept > 600 {
			t.Errorf("%d counts are kept", kept)
		}
	})
}
