package sequential

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// maxPairs is as in a game for two with the default settings.
const maxPairs = 10_000

// A matchup is the chance of each score in a pair.
type matchup [MaxScore + 1]float64

// games returns the matchup of independent games, with a difference in Elo and a share of draws.
func games(elo, draws float64) (m matchup) {
	wins := 1/(1+math.Pow(10, -elo/400)) - draws/2
	game := []float64{1 - wins - draws, draws, wins}
	for a, p := range game {
		for b, q := range game {
			m[a+b] += p * q
		}
	}
	return m
}

func (m matchup) elo() float64 {
	mean := 0.0
	for score, chance := range m {
		mean += float64(score) * chance
	}
	return 400 * math.Log10(mean/(MaxScore-mean))
}

func (m matchup) draw(rng *rand.Rand) int {
	left := rng.Float64()
	for score, chance := range m {
		if left -= chance; left < 0 {
			return score
		}
	}
	return MaxScore
}

// An outcome is how some runs ended.
type outcome struct {
	verdicts map[string]int
	misses   int   // the intervals that lack the truth
	games    []int // of each run, sorted
}

// simulate runs tests until they have a verdict, and looks after every pair.
func (m matchup) simulate(t testing.TB, runs int) outcome {
	o := outcome{verdicts: map[string]int{}}
	for run := range runs {
		rng := rand.New(rand.NewPCG(1, uint64(run)))
		var test Test
		pairs := 0
		for ; pairs < maxPairs && test.Verdict() == Unsure; pairs++ {
			test.Add(m.draw(rng))
		}
		checkInterval(t, test)
		if _, low, high := test.Elo(); m.elo() < low || m.elo() > high {
			o.misses++
		}
		o.verdicts[test.Verdict()]++
		o.games = append(o.games, 2*pairs)
	}
	slices.Sort(o.games)
	return o
}

// checkInterval checks that the figures are finite and ordered, and that the verdict follows from them.
func checkInterval(t testing.TB, test Test) {
	t.Helper()
	elo, low, high := test.Elo()
	want := Unsure
	switch {
	case low > 0:
		want = First
	case high < 0:
		want = Second
	case low > -Margin && high < Margin:
		want = Even
	}
	if ordered := -MaxElo <= low && low <= elo && elo <= high && high <= MaxElo; !ordered || test.Verdict() != want {
		t.Fatalf("%v is %s, with %v Elo (%v to %v)", test, test.Verdict(), elo, low, high)
	}
}

func TestEqualPlayersAreSeldomCalledDifferent(t *testing.T) {
	const runs = 500
	for name, m := range map[string]matchup{
		"no draws":                  games(0, 0),
		"many draws":                games(0, 0.7),
		"a game for one":            {0.5, 0, 0, 0, 0.5},
		"rare decisive pairs":       {0.01, 0, 0.98, 0, 0.01},
		"small wins and big losses": {0.1, 0, 0.7, 0.2, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := m.simulate(t, runs)
			t.Logf("%v; the median run has %d pairs", o.verdicts, o.games[runs/2]/2)
			if o.verdicts[First]+o.verdicts[Second] > runs/20 || o.verdicts[Even] < runs*9/10 {
				t.Errorf("the verdicts are %v", o.verdicts)
			}
		})
	}
}

func TestADifferenceIsFoundAndLiesInTheInterval(t *testing.T) {
	const runs = 200
	for _, draws := range []float64{0, 0.4} {
		for _, elo := range []float64{10, 20, 50, 100, 200} {
			t.Run(fmt.Sprintf("%v Elo, %v drawn", elo, draws), func(t *testing.T) {
				t.Parallel()
				o := games(elo, draws).simulate(t, runs)
				t.Logf("%v; %d misses; the median run has %d games, and 9 in 10 at most %d", o.verdicts, o.misses, o.games[runs/2], o.games[runs*9/10])
				right := o.verdicts[First]
				if elo < Margin {
					right += o.verdicts[Even]
				}
				if right < runs*19/20 || o.misses > runs/20 {
					t.Errorf("the verdicts are %v, and %d intervals lack the truth", o.verdicts, o.misses)
				}
			})
		}
	}
}

func TestScoresThatNeverVary(t *testing.T) {
	for score, want := range []string{Second, Second, Even, First, First} {
		var test Test
		for range 2000 {
			checkInterval(t, test)
			test.Add(score)
		}
		if got := test.Verdict(); got != want {
			t.Errorf("a score of %d in every pair is %s, want %s", score, got, want)
		}
	}
}

func TestRepeatsAreNoEvidence(t *testing.T) {
	var test Test
	test.Add(MaxScore)
	once := test
	for range 1000 {
		test.AddRepeat(MaxScore)
	}
	if got, want := fmt.Sprint(test.Elo()), fmt.Sprint(once.Elo()); got != want || test.Verdict() != Unsure {
		t.Errorf("one pair and its repeats are %s with %s, want unsure with %s", test.Verdict(), got, want)
	}
}

func TestVariedWinsDoNotOutweighRepeatedLosses(t *testing.T) {
	var test Test
	test.Add(0)
	for range 200 {
		test.Add(MaxScore)
		test.AddRepeat(0)
		checkInterval(t, test)
		if got := test.Verdict(); got != Unsure {
			t.Fatalf("%v is %s", test, got)
		}
	}
}
