package arena_test

import (
	"math"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/engine/diamantes"
)

func near(a, b arena.Estimate) bool {
	return max(math.Abs(a.Mean-b.Mean), math.Abs(a.Low-b.Low), math.Abs(a.High-b.High)) < 0.0001
}

func TestScoreHasWilsonsInterval(t *testing.T) {
	for tally, want := range map[arena.Tally]arena.Estimate{
		{}:                                {Mean: 0, Low: 0, High: 1},
		{Wins: 50, Losses: 50}:            {Mean: 0.5, Low: 0.4038, High: 0.5962},
		{Wins: 40, Draws: 20, Losses: 40}: {Mean: 0.5, Low: 0.4038, High: 0.5962},
		{Wins: 10}:                        {Mean: 1, Low: 0.7225, High: 1},
		{Losses: 10}:                      {Mean: 0, Low: 0, High: 0.2775},
	} {
		if got := tally.Score(); !near(got, want) {
			t.Errorf("%+v scores %+v, want %+v", tally, got, want)
		}
	}
}

func TestTheIntervalHoldsTheScoreAtItsEnds(t *testing.T) {
	for games := 1; games <= 100; games++ {
		if all, none := (arena.Tally{Wins: games}).Score(), (arena.Tally{Losses: games}).Score(); all.High != 1 || none.Low != 0 {
			t.Fatalf("of %d games, all score %+v and none %+v", games, all, none)
		}
	}
}

func TestCountCreditsWhoSatInEachSeat(t *testing.T) {
	tallies := make([]arena.Tally, 2)
	for i, points := range []string{"10:6", "4:12", "8:8"} {
		end, err := diamantes.Game().Parse("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0:1:" + points)
		if err != nil {
			t.Fatal(err)
		}
		arena.PlayedGame{Line: engine.NewLine(diamantes.Game(), end), Entrants: []int{i % 2, 1 - i%2}}.Count(tallies)
		if got := tallies[0].Points(); i == 0 && got != (arena.Estimate{Mean: 10, Low: 10, High: 10}) {
			t.Errorf("after one game the points are %+v", got)
		}
	}
	if a, b := tallies[0], tallies[1]; a.Wins != 2 || a.Draws != 1 || b.Losses != 2 || a.Games() != 3 || b.Games() != 3 {
		t.Errorf("the tallies are %+v", tallies)
	}
	// 10, 12 and 8 have a standard deviation of 2.
	if got, want := tallies[0].Points(), (arena.Estimate{Mean: 10, Low: 7.7368, High: 12.2632}); !near(got, want) {
		t.Errorf("the points are %+v, want %+v", got, want)
	}
}
