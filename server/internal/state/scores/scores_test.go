package scores_test

import (
	"testing"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/scores"
)

var (
	ana, ben, machine = &stored.Seat{Player: "Ana"}, &stored.Seat{Player: "ben"}, &stored.Seat{Level: "easy"}
	anasKey, bensKey  = scores.Key{Player: "Ana", Game: "alak"}, scores.Key{Player: "ben", Game: "alak"}

	firstWins = match.LostBy(2, 2)
)

func ended(results []stored.Result, seats ...*stored.Seat) *stored.Ended {
	return &stored.Ended{Results: results, Setup: &stored.Setup{Game: "alak", Seats: seats}}
}

func TestEachResultCountsInItsRole(t *testing.T) {
	imported := ended(firstWins, ana, ben)
	imported.Imported = true
	for name, c := range map[string]struct {
		ended    *stored.Ended
		ana, ben scores.ByRole
	}{
		"alone":              {ended(match.LostBy(1, 1), ana), scores.ByRole{scores.Solo: {Losses: 1}}, scores.ByRole{}},
		"against a machine":  {ended(firstWins, machine, ana), scores.ByRole{scores.Solo: {Losses: 1}}, scores.ByRole{}},
		"against a player":   {ended(firstWins, ben, ana), scores.ByRole{scores.Second: {Losses: 1}}, scores.ByRole{scores.First: {Wins: 1}}},
		"a draw":             {ended(match.Drawn(2), ana, ben), scores.ByRole{scores.First: {Draws: 1}}, scores.ByRole{scores.Second: {Draws: 1}}},
		"in both seats":      {ended(firstWins, ana, ana), scores.ByRole{scores.First: {Wins: 1}, scores.Second: {Losses: 1}}, scores.ByRole{}},
		"without results":    {ended(nil, ana, ben), scores.ByRole{}, scores.ByRole{}},
		"three seats":        {ended(match.Drawn(3), ana, ben, ana), scores.ByRole{}, scores.ByRole{}},
		"imported when over": {imported, scores.ByRole{}, scores.ByRole{}},
	} {
		var table scores.Table
		table.Apply(c.ended)
		fixture.Want(t, name, []scores.ByRole{table.Get(anasKey), table.Get(bensKey)}, []scores.ByRole{c.ana, c.ben})
		fixture.Want(t, name+", in another game", table.Get(scores.Key{Player: "Ana", Game: "diamantes"}), scores.ByRole{})
	}
}

func TestScoresAddUpAndSurviveASnapshot(t *testing.T) {
	var table, restored scores.Table
	for _, points := range [][]int32{{7, 1}, {9, 0}, {8, 2}} {
		e := ended(firstWins, ana, ben)
		e.Points = points
		table.Apply(e)
	}
	restored.Restore(table.Snapshot())
	for _, got := range []*scores.Table{&table, &restored} {
		fixture.Want(t, "ana", got.Get(anasKey), scores.ByRole{scores.First: {Wins: 3, BestPoints: 9}})
		fixture.Want(t, "ben", got.Get(bensKey), scores.ByRole{scores.Second: {Losses: 3, BestPoints: 2}})
	}
}
