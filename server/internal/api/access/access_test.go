package access

import (
	"context"
	"errors"
	"fmt"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

// The addresses are only values here: nothing connects to them.
var home, work = address("192.0.2.1"), address("192.0.2.2")

func address(ip string) net.Addr { return &net.TCPAddr{IP: net.ParseIP(ip), Port: 1234} }

// newController knows ana and ben, whose tokens are their names.
func newController(inviteCode string, limits Limits) *Controller {
	c := NewController(Config{
		Players: &players.Registry{}, InviteCode: inviteCode, Limits: limits,
		DiskNearlyFull: func() bool { return false },
	})
	c.setToken("ana", "ana")
	c.setToken("ben", "ben")
	return c
}

func (c *Controller) setToken(name, token string) {
	hash := players.HashToken(token)
	c.config.Players.Apply(players.Key(name), 1, &stored.Player{Name: name, TokenHash: hash[:]})
}

func errOf[T any](_ T, err error) error { return err }

func TestACallerIsAPlayerOrElseAnAddress(t *testing.T) {
	c := newController("", Limits{})
	for _, row := range []struct {
		token     string
		from      net.Addr
		name, key string
	}{
		{"ana", home, "ana", "ana"},
		{"ana", work, "ana", "ana"},
		{"", home, "", "@192.0.2.1"},
		{"a guess", home, "", "@192.0.2.1"},
		{"", address("::ffff:192.0.2.1"), "", "@192.0.2.1"},
		{"", address("2001:db8:0:1::7"), "", "@2001:db8:0:1::"},
		{"", address("2001:db8:0:1:ffff::8"), "", "@2001:db8:0:1::"},
		{"", address("2001:db8:0:2::7"), "", "@2001:db8:0:2::"},
		{"", &net.UnixAddr{}, "", "@local"},
	} {
		caller := c.Identify(row.token, row.from)
		fixture.Want(t, fmt.Sprint(row.token, " from ", row.from), []string{caller.ID(), caller.Key()}, []string{row.name, row.key})
	}
}

func TestEachCallerHasARateOfTheirOwn(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		c := newController("", Limits{RequestsPerSecond: 2})
		for _, from := range []net.Addr{home, work} {
			fixture.WantError(t, errOf(c.Admit(c.Identify("ana", from))), nil)
			fixture.WantError(t, errOf(c.Admit(c.Identify(fmt.Sprint("a guess from ", from), home))), nil)
		}
		fixture.WantError(t, errOf(c.Admit(c.Identify("ana", home))), refusal.LimitExceeded)
		fixture.WantError(t, errOf(c.Admit(c.Identify("", home))), refusal.LimitExceeded)
		fixture.WantError(t, errOf(c.Admit(c.Identify("ben", home))), nil)
		fixture.WantError(t, errOf(c.Admit(c.Identify("", work))), nil)

		time.Sleep(time.Second / 2)
		fixture.WantError(t, errOf(c.Admit(c.Identify("ana", home))), nil)
		fixture.WantError(t, errOf(c.Admit(c.Identify("ana", home))), refusal.LimitExceeded)
	})
}

func TestAStreamWaitsForItsRateUntilItEnds(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		c := newController("", Limits{RequestsPerSecond: 1})
		ana, began := c.Identify("ana", home), time.Now()
		fixture.WantError(t, errOf(c.Admit(ana)), nil)
		fixture.WantError(t, c.WaitForRate(t.Context(), ana), nil)
		fixture.Want(t, "waited", time.Since(began), time.Second)

		tooLate := errors.New("too late")
		ctx, cancel := context.WithTimeoutCause(t.Context(), time.Second/2, tooLate)
		defer cancel()
		fixture.WantError(t, c.WaitForRate(ctx, ana), tooLate)

		time.AfterFunc(time.Millisecond, func() { c.setToken("ana", "new") })
		fixture.WantError(t, c.WaitForRate(t.Context(), ana), players.ErrTokenEnded)
	})
}

func TestOnlyIdleCallersAreForgotten(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newRateLimiters(1, time.Hour)
		for hour := range 10 {
			time.Sleep(time.Hour)
			fixture.Want(t, "the first request", r.allow("ana", 1), true)
			for i := range minSweep {
				r.allow(fmt.Sprint(hour, "/", i), 1)
			}
			fixture.Want(t, "the second request", r.allow("ana", 1), false)
		}
		if len(r.byKey) > 3*minSweep {
			t.Errorf("%d limiters are kept for %d busy callers", len(r.byKey), minSweep+1)
		}
	})
}

func TestStreamsAreCountedForEachPlayerWhateverTheToken(t *testing.T) {
	c := newController("", Limits{Streams: 1})
	release, err := c.OpenStream(c.Identify("ana", home))
	fixture.WantError(t, err, nil)
	fixture.WantError(t, errOf(c.OpenStream(c.Identify("ana", work))), refusal.LimitExceeded)
	release()
	fixture.Want(t, "callers remembered", len(c.streams.counts), 0)

	for _, token := range []string{"ana", "ben", ""} {
		fixture.WantError(t, errOf(c.OpenStream(c.Identify(token, home))), nil)
	}
	c.setToken("ana", "new")
	fixture.WantError(t, errOf(c.OpenStream(c.Identify("new", home))), refusal.LimitExceeded)
}

func TestQueuedCallsRunOneAtATimeAndAreBounded(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		c := newController("", Limits{Streams: 2})
		ana, began := c.Identify("ana", home), time.Now()
		started := make(chan time.Duration, 3)
		for range 3 {
			go func() {
				if done, err := c.Enqueue(t.Context(), ana, Reads); err == nil {
					started <- time.Since(began)
					time.Sleep(time.Second)
					done()
				}
			}()
			synctest.Wait()
		}
		fixture.WantError(t, errOf(c.Enqueue(t.Context(), ana, Reads)), refusal.LimitExceeded)
		fixture.WantError(t, errOf(c.Enqueue(t.Context(), c.Identify("ben", home), Reads)), nil)
		fixture.WantError(t, errOf(c.Enqueue(t.Context(), ana, Bulk)), nil)
		time.Sleep(time.Minute)
		fixture.Want(t, "starts", []time.Duration{<-started, <-started, <-started}, []time.Duration{0, time.Second, 2 * time.Second})
	})
}

func TestWrongInviteCodesUseUpTheAddressesRegistrations(t *testing.T) {
	c := newController("sesame", Limits{RegistrationsPerHour: 2})
	for _, row := range []struct {
		caller Caller
		code   string
		want   error
	}{
		{c.Identify("", home), "", refusal.InviteRequired}, // no guess, so it does not count
		{c.Identify("", home), "barley", refusal.InviteRequired},
		{c.Identify("", home), "sesame", nil},
		{c.Identify("ana", home), "sesame", refusal.LimitExceeded},
		{c.Identify("", work), "sesame", nil},
	} {
		fixture.WantError(t, c.AdmitRegistration(row.caller, row.code, false), row.want)
	}
}

func TestZeroIsNoLimit(t *testing.T) {
	c := newController("", Limits{})
	for range 2000 {
		ana := c.Identify("ana", home)
		c.Unread(ana, 1<<20)
		err := errors.Join(errOf(c.Admit(ana)), c.WaitForRate(t.Context(), ana), errOf(c.OpenStream(ana)), errOf(c.Enqueue(t.Context(), ana, Reads)),
			c.AdmitRegistration(ana, "", false), c.AdmitStorage("ana", 1<<20), errOf(c.Hold(ana, 1, 1<<20)))
		fixture.WantError(t, err, nil)
	}
}

func TestCallsInProgressAreBounded(t *testing.T) {
	c := newController("", Limits{Streams: 1})
	ana := c.Identify("ana", home)
	release, _ := c.Admit(ana)
	for range spareCalls {
		fixture.WantError(t, errOf(c.Admit(ana)), nil)
	}
	fixture.WantError(t, errOf(c.Admit(ana)), refusal.LimitExceeded)
	release()
	fixture.WantError(t, errOf(c.Admit(ana)), nil)
}

func TestAQueuedCallFailsIfItsTokenWasReplacedMeanwhile(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		c := newController("", Limits{Streams: 2})
		ana := c.Identify("ana", home)
		release, _ := c.Enqueue(t.Context(), ana, Reads)
		time.AfterFunc(time.Second, func() { c.setToken("ana", "new"); release() })
		fixture.WantError(t, errOf(c.Enqueue(t.Context(), ana, Reads)), players.ErrTokenEnded)
		fixture.WantError(t, errOf(c.Enqueue(t.Context(), c.Identify("new", home), Reads)), nil)
	})
}

func TestAHeldMatchCountsOnceUntilItsLastCallEnds(t *testing.T) {
	c := newController("", Limits{Streams: 9})
	ana := c.Identify("ana", home)
	first, _ := c.Hold(ana, 1, maxHeldEvents)
	second, err := c.Hold(ana, 1, maxHeldEvents)
	fixture.WantError(t, err, nil)
	first()
	fixture.WantError(t, errOf(c.Hold(ana, 2, 1)), refusal.LimitExceeded)
	second()
	fixture.Want(t, "matches remembered", len(c.held), 0)
	fixture.WantError(t, errOf(c.Hold(ana, 2, 1)), nil)
}

func TestUnreadRepliesOutlastATokenButOnlyAtTheirAddress(t *testing.T) {
	c := newController("", Limits{Streams: 9})
	c.Unread(c.Identify("ana", work), maxUnreadMiB<<20+1)
	c.setToken("ana", "new")
	fixture.WantError(t, errOf(c.Admit(c.Identify("new", work))), refusal.LimitExceeded)
	fixture.WantError(t, errOf(c.Admit(c.Identify("new", home))), nil)
}

func TestChangesToAnAccountAreLimited(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		c := newController("", Limits{StorageMiBPerHour: 1})
		for range accountChangesPerHour {
			fixture.WantError(t, c.AdmitAccountChange("ana"), nil)
		}
		fixture.WantError(t, c.AdmitAccountChange("ana"), refusal.LimitExceeded)
		fixture.WantError(t, c.AdmitAccountChange("ben"), nil)
	})
}
