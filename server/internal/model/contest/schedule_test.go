package contest

import (
	"fmt"
	"testing"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func TestEveryPairMeetsInEachDealFromBothSeats(t *testing.T) {
	for entrants := 2; entrants <= 9; entrants++ {
		r := open(t, Request{Game: "diamantes", Deals: 3}, numbered(entrants)...).start()
		r.step()
		want(t, "matches at once", len(r.Live), entrants/2)
		r.playOut(func(string, string) (int, int) { return 0, 2 })
		played := map[Pairing]bool{}
		for _, game := range r.Finished {
			if p := pairingOf(game); p.seats[0] != p.seats[1] {
				played[p] = true
			}
		}
		all := entrants * (entrants - 1) * 3
		want(t, fmt.Sprint(entrants, " entrants: distinct games, games, pairings, decided"), []int{len(played), len(r.Finished), r.Progress().Pairings, r.Progress().Decided}, []int{all, all, all, all})
		want(t, "over", r.Settled(), true)
	}
}

func TestAStopOrAWithdrawalEndsMatchesUnderWay(t *testing.T) {
	r := open(t, Request{Game: "diamantes"}, numbered(4)...).start()
	r.step()
	want(t, "at first", r.Endings(), nil)
	r.do(r.Leave(r.live[1].Seat(2).GetPlayer()))
	want(t, "after a withdrawal", r.Endings(), []Ending{{r.live[1].ID, 2}})
	r.do(r.Stop(organiser))
	want(t, "after a stop", r.Endings(), []Ending{{r.live[0].ID, 0}, {r.live[1].ID, 0}})
	r.end(0, 1, 9)
	want(t, "a result that came after the stop", r.Finished[0].GetReason(), stored.Reason_REASON_ABANDONED)
}

func BenchmarkLargestContest(b *testing.B) {
	r := open(b, Request{Game: "diamantes"}, numbered(maxEntrants)...).start()
	for p := range r.schedule() {
		if r.begin(p); r.pending > 0 {
			r.end(0, 1, 2)
		}
	}
	b.Run("Due", func(b *testing.B) {
		for b.Loop() {
			r.Due(r.now)
		}
	})
	b.Run("Standings", func(b *testing.B) {
		for b.Loop() {
			r.standings()
		}
	})
}
