package contest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func TestStandingsByPointsThenSonnebornBerger(t *testing.T) {
	r := open(t, Request{Game: "diamantes", Deals: 1}, "d", "c", "b", "a").start()
	r.playOut(func(first, second string) (loser, moves int) {
		const wins = "ab bc bd ca ad" // both games of each; c and d draw
		switch {
		case strings.Contains(wins, first+second):
			return 2, 9
		case strings.Contains(wins, second+first):
			return 1, 9
		}
		return 0, 9
	})
	// a took 2 from b's 4 and 2 from d's 1; b took 2 from c's 3 and 2 from d's 1.
	want(t, "standings", r.table(), []string{"1 a 4 10 4-0-2-0", "2 b 4 8 4-0-2-0", "3 c 3 9 2-2-2-0", "4 d 1 3 0-2-4-0"})
	want(t, "c's row", r.standings()[2].Crosstable, []Cell{{2, 2}, {0, 2}, {}, {1, 2}})
}

func TestTiedEntrantsShareARank(t *testing.T) {
	r := open(t, Request{Game: "diamantes", Deals: 1}, "z", "a", "b").start()
	r.playOut(func(first, second string) (loser, moves int) { return strings.Index(first+second, "z") + 1, 9 })
	want(t, "standings", r.table(), []string{"1 a 3 3 2-2-0-0", "1 b 3 3 2-2-0-0", "3 z 0 0 0-0-4-0"})
}

func TestAGameForOneSumsItsPoints(t *testing.T) {
	r := open(t, Request{Game: "2048", Parallel: 1}, "a", "b", "c").start()
	for _, points := range []int32{100, 300, 50, 20, 4} {
		r.step()
		r.end(0, 1, 9, points)
	}
	r.do(r.Leave("c"))
	want(t, "standings", r.table(), []string{"1 b 304 0 0-0-2-0", "2 a 120 0 0-0-2-0", "3 c 50 0 0-0-2-1"})
	want(t, "b's deals", r.standings()[0].Crosstable, []Cell{{300, 1}, {4, 1}})
	want(t, "over", r.Over, true)
}

func TestAbsenteesAreWithdrawnAndForfeitTheRest(t *testing.T) {
	r := open(t, Request{Game: "diamantes", Deals: 10}, "absent1", "absent2", "ana").start()
	r.playOut(func(first, _ string) (loser, moves int) {
		if first == "ana" {
			return 2, 1
		}
		return 1, 0
	})
	// The absentees met once, and that win neither kept the winner in nor counts.
	want(t, "standings", r.table(), []string{"1 ana 40 0 40-0-0-0", "2 absent1 0 0 0-0-40-40", "2 absent2 0 0 0-0-40-40"})
	for _, s := range r.standings()[1:] {
		want(t, "withdrawal", s.Entrant.GetWithdrawal(), stored.Withdrawal_WITHDRAWAL_NO_MOVES)
	}
	want(t, "games played", len(r.Finished), 6)
}

func TestWhoeverNeverMovesScoresNothingWithdrawnOrNot(t *testing.T) {
	for entrants := 2; entrants <= 7; entrants++ {
		for _, present := range []string{"", "p0"} {
			r := open(t, Request{Game: "diamantes", Deals: 1}, numbered(entrants)...).start()
			r.playOut(func(first, _ string) (loser, moves int) {
				if first == present {
					return 2, 1
				}
				return 1, 0
			})
			for _, s := range r.standings() {
				want(t, fmt.Sprint(s.Entrant.GetPlayer(), " of ", entrants), s.Points, map[bool]float64{true: 2 * float64(entrants-1)}[s.Entrant.GetPlayer() == present])
			}
		}
	}
}

func TestAWithdrawalIsNoFailureOfTheOpponentWhoWasThinking(t *testing.T) {
	r := open(t, Request{Game: "diamantes", Deals: 1}, "ana", "ben").start()
	r.step()
	r.do(r.Remove(organiser, "ben", ""))
	r.end(0, 2, 0)
	want(t, "standings", r.table(), []string{"1 ana 2 0 2-0-0-0", "2 ben 0 0 0-0-2-2"})
}

func TestAnEntrantWhoMovedBeforeGoingSilentKeepsTheWin(t *testing.T) {
	r, games := open(t, Request{Game: "diamantes", Deals: 5}, "ana", "ben").start(), 0
	r.playOut(func(first, _ string) (loser, moves int) {
		switch games++; {
		case games == 1:
			return 2, 9
		case first == "ana":
			return 1, 0
		}
		return 2, 1
	})
	want(t, "standings", r.table(), []string{"1 ben 9 9 9-0-1-0", "2 ana 1 9 1-0-9-9"})
}

func TestAMoveStartsTheCountOfForfeitsAgain(t *testing.T) {
	r, games := open(t, Request{Game: "diamantes", Deals: 6}, "ana", "ben").start(), 0
	r.playOut(func(first, _ string) (loser, moves int) {
		if games++; games%3 == 0 {
			moves = 9
		}
		if first == "ana" {
			return 2, max(moves, 1)
		}
		return 1, moves
	})
	want(t, "standings", r.table(), []string{"1 ana 12 0 12-0-0-0", "2 ben 0 0 0-0-12-8"})
	want(t, "games played", games, 12)
}

func TestTheShareIntervalHoldsTheTruth(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, pairs := range []int32{2, 10, 60} {
		for _, truth := range []float64{0.1, 0.5, 0.8} {
			const trials = 2000
			held := 0
			for range trials {
				var scores pairScores
				for deal := range pairs {
					luck := rng.Float64() // half the deals decide both games alike
					for range 2 {
						if deal%2 == 0 {
							luck = rng.Float64()
						}
						scores.add(pair{deal: deal}, map[bool]float64{true: 1}[luck < truth])
					}
				}
				if share := scores.share(); share.Low <= truth && truth <= share.High {
					held++
				}
			}
			if held < trials*93/100 {
				t.Errorf("with %d pairs, %d of %d intervals hold %v", pairs, held, trials, truth)
			}
		}
	}
}

func TestDealsThatOneSeatWinsNarrowTheInterval(t *testing.T) {
	var split, swept pairScores
	for deal := range int32(50) {
		for game := range int32(2) {
			split.add(pair{deal: deal}, float64(game))
			swept.add(pair{deal: deal}, float64(deal%2))
		}
	}
	a, b := split.share(), swept.share()
	if a.Mean != 0.5 || b.Mean != 0.5 || a.Low == a.High || a.High-a.Low > (b.High-b.Low)/3 {
		t.Errorf("split pairs give %v, and swept ones %v", a, b)
	}
}
