package contest

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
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
		want(t, fmt.Sprint(entrants, " entrants: distinct games, games, pairings, decided"), []int{len(played), len(r.Finished), r.Pairings(), r.Decided()}, []int{all, all, all, all})
		want(t, "over", r.Settled(), true)
	}
}

// Entrants leave and the organiser stops at random, also between the choice of a pairing and its
// match's first record, and the contest goes through a checkpoint after each step.
func TestAnyCourseOfEventsEndsInSoundStandings(t *testing.T) {
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 0))
		names, parallel := numbered(2+rng.IntN(6)), rng.IntN(3)
		r := open(t, Request{Game: []string{"diamantes", "2048"}[seed%2], Deals: 1 + rng.IntN(3), Parallel: parallel}, names...).start()
		var final []string
		for !r.Settled() {
			due := r.Due()
			if rng.IntN(20) == 0 && !r.Over {
				r.do(r.Leave(names[rng.IntN(len(names))]))
			} else if rng.IntN(150) == 0 {
				r.do(r.Stop(organiser))
			}
			if r.Over && final == nil {
				final = r.table()
			}
			for _, p := range due {
				r.begin(p)
			}
			r.checkLive(parallel)
			if len(r.live) > 0 {
				r.end(rng.IntN(len(r.live)), rng.IntN(1+int(r.Opened.GetSeatCount())), rng.IntN(4), rng.Int32N(9))
			}
			restored := Restore(r.Snapshot())
			if !reflect.DeepEqual(restored, r.Contest) {
				t.Fatalf("seed %d: a checkpoint turns %+v into %+v", seed, r.Contest, restored)
			}
			r.Contest = restored
			r.checkStandings()
		}
		if final != nil {
			want(t, "the standings, since the contest was first over", r.table(), final)
		}
		want(t, "all is decided, unless it was stopped", r.Decided() == r.Pairings() || r.Stopped, true)
	}
}

func (r *rig) checkLive(parallel int) {
	var busy []int32
	for _, game := range r.Live {
		busy = append(busy, game.GetEntrants()...)
	}
	slices.Sort(busy)
	want(r.t, "entrants with a match", slices.Compact(slices.Clone(busy)), busy)
	want(r.t, "within the limit", parallel == 0 || len(r.Live) <= parallel, true)
}

func (r *rig) checkStandings() {
	var results, wins, losses, forfeits int
	for _, s := range r.standings() {
		var row Cell
		for _, cell := range s.Crosstable {
			row = Cell{row.Points + cell.Points, row.Games + cell.Games}
		}
		want(r.t, "a row of the crosstable", row, Cell{s.Points, s.Wins + s.Draws + s.Losses})
		results, wins, losses, forfeits = results+row.Games, wins+s.Wins, losses+s.Losses, forfeits+s.Forfeits
	}
	want(r.t, "results", results, r.Decided()*int(r.Opened.GetSeatCount()))
	if !r.Solo() {
		want(r.t, "only a forfeit may have no winner", wins <= losses && losses-wins <= forfeits, true)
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
		if r.begin(p); r.unplayed > 0 {
			r.end(0, 1, 2)
		}
	}
	b.Run("Due", func(b *testing.B) {
		for b.Loop() {
			r.Due()
		}
	})
	b.Run("Standings", func(b *testing.B) {
		for b.Loop() {
			r.standings()
		}
	})
}
