package contest

import (
	"testing"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func TestAContestWhoseStopIsLostStaysStopped(t *testing.T) {
	r := open(t, Request{Game: "diamantes"}, "ana", "ben").start()
	r.step()
	m := r.live[0]
	m.Ended = &stored.Ended{Reason: stored.Reason_REASON_ABANDONED}
	c := r.ApplyMatch(m)
	want(t, "stopped, settled, decided and due", []any{c.Stopped, c.Settled(), c.Progress().Decided, len(c.Due(r.now))}, []any{true, true, 0, 0})
}

func TestAMatchOfAStartThatIsLostDoesNotCount(t *testing.T) {
	r := open(t, Request{Game: "diamantes", Deals: 1}, "ana", "ben").start()
	r.step()
	earlier := r.live[0]
	earlier.ID, earlier.Ended = 99, &stored.Ended{Reason: stored.Reason_REASON_TIMED_OUT, Results: match.LostBy(1, 2)}
	r.Contest = r.ApplyMatch(earlier)
	r.playOut(func(_, _ string) (loser, moves int) { return 2, 5 })
	want(t, "the table", r.table(), []string{"1 ana 1 1 1-0-1-0", "1 ben 1 1 1-0-1-0"})
}
