package main

import (
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/engine/diamantes"
	"github.com/gamesd/gamesd/engine/g2048"
	"github.com/gamesd/gamesd/engine/internal/nim"
)

func TestEveryGameHasItsLadder(t *testing.T) {
	for _, game := range catalog.Games() {
		if chosen, err := selectMeasurements(measurements(), game.Info().ID, "ladder"); len(chosen) != len(engine.Levels())-1 {
			t.Errorf("%s has %d ladder measurements: %v", game.Info().ID, len(chosen), err)
		}
	}
}

func TestAnUnknownMeasurementListsTheKnown(t *testing.T) {
	for _, c := range []struct{ game, name, want string }{
		{"chess", "", `no game "chess": choose from 2048, 2048-random, alak, diamantes`},
		{"", "lad", `no figure "lad" for any game: choose from baseline-12, baseline-8, first-move`},
		{"2048", "greedy-8", `no figure "greedy-8" for 2048: choose from ladder-best, ladder-easy`},
	} {
		if _, err := selectMeasurements(measurements(), c.game, c.name); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("choosing %q and %q gives %v", c.game, c.name, err)
		}
	}
}

func TestAReportSaysWhatWasMeasured(t *testing.T) {
	for name, want := range map[string]*regexp.Regexp{
		"random":  regexp.MustCompile(`\nalak random: best against random\n  scores .* 2 won, 0 drawn, 0 lost`),
		"ratings": regexp.MustCompile(`\n  medium: 1500 measured, 1500 in the engine\n  hard: \d+ measured`),
	} {
		chosen, err := selectMeasurements(measurements(), "alak", name)
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		r := runner{maxGames: 2, workers: 2, progress: io.Discard}
		if err := r.report(&out, chosen); err != nil || !want.MatchString(out.String()) {
			t.Errorf("got %v and the report:\n%s", err, &out)
		}
	}
}

func TestEveryGameForTwoHasItsRatingsMeasured(t *testing.T) {
	for _, game := range catalog.Games() {
		if chosen, _ := selectMeasurements(measurements(), game.Info().ID, "ratings"); len(chosen) != game.Info().Seats-1 {
			t.Errorf("%s has %d measurements of ratings", game.Info().ID, len(chosen))
		}
	}
}

func TestAGameWithOnlyItsEngineHasItsRatingsMeasured(t *testing.T) {
	chosen, err := selectMeasurements(withDefaults(nil, []engine.Game{nim.Game()}), "nim", "ratings")
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	r := runner{maxGames: 2, workers: 1, progress: io.Discard}
	if err := r.report(&out, chosen); err != nil || !strings.Contains(out.String(), "medium: 1500 measured") {
		t.Errorf("got %v and the report:\n%s", err, &out)
	}
}

func TestFitElo(t *testing.T) {
	// With the extra draw, each of these scores is a round number of odds.
	for name, c := range map[string]struct {
		pairings []pairing
		want     []float64
	}{
		"only draws":          {[]pairing{{1, 0, arena.Tally{Draws: 9}}}, []float64{0, 0}},
		"draws are half wins": {[]pairing{{1, 0, arena.Tally{Wins: 9, Draws: 1}}}, []float64{0, 400}},
		"a score of 100%":     {[]pairing{{1, 0, arena.Tally{Wins: 4}}}, []float64{0, 400 * math.Log10(9)}},
		"an upset":            {[]pairing{{1, 0, arena.Tally{Draws: 1, Losses: 9}}}, []float64{0, -400}},
		"three that agree": {[]pairing{
			{1, 0, arena.Tally{Wins: 9, Draws: 1}}, {2, 1, arena.Tally{Wins: 9, Draws: 1}}, {2, 0, arena.Tally{Wins: 100, Losses: 1}},
		}, []float64{0, 400, 800}},
	} {
		got := fitElo(len(c.want), c.pairings)
		if !slices.EqualFunc(got, c.want, func(a, b float64) bool { return math.Abs(a-b) < 0.01 }) {
			t.Errorf("%s: got %.2f, want %.2f", name, got, c.want)
		}
	}
}

func TestALargerTileCountsAsReachingASmallerOne(t *testing.T) {
	var lines []engine.Line
	for _, tile := range []string{"512", "1024", "2048"} {
		line, err := lineFrom(g2048.Puzzle(), "0,0,0,0/0,0,0,0/0,0,0,0/2,0,0,"+tile)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	if got := countReaching(lines, 1024); got != 2 {
		t.Errorf("%d games reached 1024, want 2", got)
	}
}

func TestGreedyTakesTheMostAndBreaksTiesAtRandom(t *testing.T) {
	line, err := lineFrom(diamantes.Game(), "0,0,0,0/0,0,0,0/1,1,1,3/2,2,2,3")
	if err != nil {
		t.Fatal(err)
	}
	rng, seen := rand.New(rand.NewPCG(seed, 0)), map[string]bool{}
	for range 20 {
		move, err := greedy(line, rng, neverStop)
		if err != nil {
			t.Fatal(err)
		}
		seen[move.String()] = true
	}
	if len(seen) != 2 || !seen["3,2"] || !seen["4,2"] {
		t.Errorf("greedy plays %v, want 3,2 and 4,2", seen)
	}
}

func TestTheLastStageIsKnownInAnyCorner(t *testing.T) {
	for tiles, want := range map[[4][4]int]bool{
		{{16384, 8192, 1024, 2}, {4096, 2048, 512}}:                      true,
		{{}, {0, 0, 512, 1024}, {0, 0, 2048, 8192}, {0, 0, 4096, 16384}}: true,
		{{16384, 8192, 4096, 2048}, {1024, 512}}:                         false,
		{{16384, 8192, 1024}, {4096, 2048, 256}}:                         false,
		{{}, {16384, 8192, 1024}, {4096, 2048, 512}}:                     false,
	} {
		if inLastStage(tiles) != want {
			t.Errorf("%v: want %t", tiles, want)
		}
	}
}

func TestADealThatDecidesBothGamesAddsNoSpread(t *testing.T) {
	const firstWins, secondWins = "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0:1:9:7", "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0:1:7:9"
	score := func(ends ...string) arena.Estimate {
		lines := make([]engine.Line, len(ends))
		for i, end := range ends {
			var err error
			if lines[i], err = lineFrom(diamantes.Game(), end); err != nil {
				t.Fatal(err)
			}
		}
		return scoreByDeal(lines)
	}
	if got := score(firstWins, firstWins, secondWins, secondWins); got != (arena.Estimate{Mean: 0.5, Low: 0.5, High: 0.5}) {
		t.Errorf("two deals that each favour a seat: %+v", got)
	}
	if got := score(firstWins, firstWins, firstWins, secondWins); got.Mean != 0.75 || math.Abs(got.High-0.75-1.96/4) > 1e-9 {
		t.Errorf("one deal shared and one won twice: %+v", got)
	}
}

func TestTheStandardKomiEvensTheSeats(t *testing.T) {
	game, r := diamantes.Game(), runner{workers: 2, progress: io.Discard}
	for _, level := range []engine.Level{engine.Medium, engine.Hard} {
		stats, err := r.play(seriesSpec{game: game, options: game.Info().Standard, level: level, games: 1000})
		if err != nil {
			t.Fatal(err)
		}
		score := func(komi int) float64 { return firstSeatScore(stats.lines, komi).Mean }
		komi := game.Info().Standard["komi"]
		if score(komi) < 0.42 || score(komi) > 0.58 || score(komi-1) < 0.58 || score(komi+1) > 0.42 {
			t.Errorf("between two %s machines seat 1 scores %v with a komi of %d, %v with one less and %v with one more",
				level, score(komi), komi, score(komi-1), score(komi+1))
		}
	}
}
