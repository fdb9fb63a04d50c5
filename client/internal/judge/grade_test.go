package judge

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestGradingRefusesBadTerms(t *testing.T) {
	for phrase, g := range map[string]GradeOptions{
		"choose among random, easy": {Against: []string{"easy", "wise"}},
		"easy is named twice":       {Against: []string{"easy", "hard", "EASY"}},
		"-1 deals":                  {Deals: -1},
		"from 1 to 10000":           {Deals: maxDeals + 1},
	} {
		g.Game = "alak"
		if err := g.Validate(); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got %v, want %q", err, phrase)
		}
	}
}

func TestTheGradeIsTheMeanOfTheShares(t *testing.T) {
	done := 0
	grades := gradeStandIns(t, GradeOptions{Series: Series{Game: "alak", Parallel: 3}, Progress: func(now, total int, _ time.Duration) {
		if done++; now != done || total != 8*defaultDeals {
			t.Errorf("after %d games the progress is %d of %d", done, now, total)
		}
	}}, "two")
	if done != 8*defaultDeals || grades.Deals != defaultDeals || !slices.Equal(grades.Against, []string{"random", "easy", "medium", "hard"}) {
		t.Fatalf("%d games were played, on %d deals against %v", done, grades.Deals, grades.Against)
	}
	mean := 0.0
	for _, l := range grades.Results[0].Levels {
		if games := l.Wins + l.Draws + l.Losses; games != 2*defaultDeals || l.Share != (float64(l.Wins)+float64(l.Draws)/2)/float64(games) {
			t.Errorf("a level has %+v", l)
		}
		mean += 100 * l.Share / 4
	}
	if got := grades.Results[0].Grade; math.Abs(got-mean) > 0.051 {
		t.Errorf("the grade is %v, and the mean %v", got, mean)
	}
}

func TestAShareOfAGameForOneIsAPartOfThePoints(t *testing.T) {
	results := gradeStandIns(t, GradeOptions{Series: Series{Game: "2048-random"}, Deals: 1, Against: []string{"easy"}}, "first", "easy").Results
	first, easy := float64(results[0].Losses[0].Line.Status().Points[0]), float64(results[1].Losses[0].Line.Status().Points[0])
	if got := results[0].Levels[0]; got.Share != first/(first+easy) {
		t.Errorf("%v points against %v give %+v", first, easy, got)
	}
	if got := results[1].Levels[0]; got.Share != 0.5 || got.Draws != 1 {
		t.Errorf("a level against itself gets %+v", got)
	}
}

func TestTheWorstLossesAreTheHeaviestAgainstTheWeakest(t *testing.T) {
	for game, level := range map[string]string{"diamantes": "easy", "2048-random": ""} {
		var before []int
		for _, deals := range []int{3, 30} {
			var leads []int
			for _, loss := range gradeStandIns(t, GradeOptions{Series: Series{Game: game}, Deals: deals, Against: []string{"medium", "easy"}}, "first").Results[0].Losses {
				points := append(slices.Clone(loss.Line.Status().Points), 0)
				if leads = append(leads, points[loss.Seat-1]-points[2-loss.Seat]); loss.Level != level {
					t.Errorf("at %s it is shown a loss to %q", game, loss.Level)
				}
			}
			if len(leads) != maxLosses || !slices.IsSorted(leads) || before != nil && slices.Compare(leads, before) >= 0 {
				t.Errorf("at %s the worst of %d deals are %v, and of fewer %v", game, deals, leads, before)
			}
			before = leads
		}
	}
}

func TestReachingTheTargetIsNoLoss(t *testing.T) {
	series := Series{Game: "2048-random", Options: &gamesv1.GameOptions{Target: new(int32(16))}}
	if losses := gradeStandIns(t, GradeOptions{Series: series, Deals: 3}, "hard").Results[0].Losses; len(losses) > 0 {
		t.Errorf("it is shown %v", losses)
	}
}

// alakGame returns the game of these moves from a position, lost on time unless they end it.
func alakGame(t *testing.T, seat int, position string, moves ...string) *gradedGame {
	t.Helper()
	start, err := alak.Game().Parse(position)
	if err != nil {
		t.Fatal(err)
	}
	game := referee.Game{Line: engine.NewLine(alak.Game(), start)}
	for _, move := range moves {
		if game.Line, err = game.Line.PlayText(move, engine.Chance{}); err != nil {
			t.Fatal(err)
		}
	}
	if !game.Line.Status().Over() {
		game.Fault, game.TimedOut = protocol.LateAnswer(), true
	}
	return &gradedGame{gradePairing: gradePairing{seat: seat - 1}, Game: game}
}

func TestWhatFollowsFromTakingTooLong(t *testing.T) {
	games := map[rune]*gradedGame{
		'w': alakGame(t, 1, "xxooo_", "0-5"),             // won
		'g': alakGame(t, 2, "o_oox_x", "4-1"),            // given away by the machine's first move
		'a': alakGame(t, 1, "xxxx___oooo"),               // lost without a move
		'l': alakGame(t, 1, "xxxx___oooo", "0-4", "7-6"), // lost later
		's': alakGame(t, 1, "xxooo_", "0-5"),             // won, in all the time that there is
	}
	games['s'].took = time.Hour
	for history, want := range map[string]string{
		"aaaaww":               "33.3 2-4 true",
		"aga":                  "0 0-20 true",
		"lllllllll":            "0 0-9 true",
		"lwlwlwlwlwlllll":      "33.3 5-10 false",
		"wwwwwwwwwwllllllllll": "50 10-10 false",
		"wswl":                 "75 3-1 false",
		"wwsw":                 "100 4-0 false",
	} {
		card := newScorecard(Entrant{}, []string{"easy"}, 10, 2, time.Hour)
		for _, letter := range history {
			card.addGameForTwo(games[letter])
		}
		grade, goesOn := card.grade(), card.playing.Err() == nil
		if got := fmt.Sprintf("%v %d-%d %v", grade.Grade, grade.Levels[0].Wins, grade.Levels[0].Losses, goesOn); got != want {
			t.Errorf("%s gives %s, want %s", history, got, want)
		}
		if saysWhy := strings.Contains(grade.Note.En, ", and so "); !goesOn && saysWhy != (len(history) < 20) {
			t.Errorf("%s has the note %s", history, grade.Note.En)
		}
	}
}

func TestTheTimeLeftFollowsEachEntrantsPaceWithinItsBudget(t *testing.T) {
	var estimates []time.Duration
	meter := progressMeter{parallel: 2, paces: map[*scorecard]pace{}, report: func(_, _ int, left time.Duration) { estimates = append(estimates, left) }}
	quick, slow := newScorecard(Entrant{}, nil, 0, 0, time.Hour), newScorecard(Entrant{}, nil, 0, 0, time.Hour)
	meter.expect(quick, 10)
	meter.expect(slow, 10)
	meter.add(quick, time.Second/2)
	meter.add(quick, 3*time.Second/2)
	meter.add(slow, 20*time.Minute)
	slow.stop()
	meter.add(quick, time.Second)
	if want := []time.Duration{0, 9 * time.Second, 20*time.Minute + 4*time.Second, 7 * time.Second / 2}; !slices.Equal(estimates, want) {
		t.Errorf("the estimates are %v, want %v", estimates, want)
	}
}
