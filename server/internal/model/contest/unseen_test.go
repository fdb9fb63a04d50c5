package contest

import (
	"testing"
	"time"
)

func TestAnUnseenResultHoldsBackOnlyItsOwnEntrant(t *testing.T) {
	r := open(t, Request{Game: "2048", Deals: 3, Parallel: 1})
	r.do(r.Join("ana", true))
	r.do(r.Join("bot", false))
	r.start()
	playNext := func() string {
		r.step()
		player := r.live[0].Seat(1).GetPlayer()
		r.end(0, 1, 9)
		return player
	}
	want(t, "who plays while ana looks", []string{playNext(), playNext(), playNext()}, []string{"ana", "bot", "bot"})
	r.do(r.Acknowledge("ana", 1, r.now), nil)
	want(t, "who plays once she has seen it", []string{playNext(), playNext()}, []string{"ana", "bot"})

	release, _ := r.NextRelease(r.now)
	want(t, "the longest hold", release.Sub(r.now), 15*time.Second)
	want(t, "due just before", len(r.Due(release.Add(-time.Millisecond))), 0)
	r.now = release
	want(t, "who plays then", playNext(), "ana")
	want(t, "over, with her last result unseen", r.Settled(), true)
}

func TestOnlyAnAcknowledgementThatFreesTheEntrantIsARecord(t *testing.T) {
	r := open(t, Request{Game: "alak"}, "ben")
	r.do(r.Join("ana", true))
	r.start().step()
	recorded := func(player string, after time.Duration) bool {
		return r.Acknowledge(player, 1, r.now.Add(after)) != nil
	}
	want(t, "during the match", recorded("ana", 0), false)
	r.end(0, 1, 9)
	want(t, "by others, too late, and in time", []bool{recorded("ben", 0), recorded("eva", 0), recorded("ana", maxHold), recorded("ana", 0)}, []bool{false, false, false, true})
	r.do(r.Acknowledge("ana", 1, r.now), nil)
	want(t, "again", recorded("ana", 0), false)
	r.step()
	r.end(0, 1, 9)
	want(t, "of an earlier match", recorded("ana", 0), false)
}

func TestABotThatTakesOverIsNotHeld(t *testing.T) {
	r := open(t, Request{Game: "alak"})
	r.do(r.Join("ana", true))
	r.do(r.Join("ben", false))
	r.start().step()
	r.end(0, 1, 9)
	r.do(r.Join("ana", false))
	want(t, "due, and the first entrant", []any{len(r.Due(r.now)), r.Entrants[0].GetPlayer()}, []any{1, "ana"})
}
