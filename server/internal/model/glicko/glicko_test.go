package glicko

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func wantNear(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestGlickmansExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.afterPeriod(0.5,
		game{Rating{Value: 1400, Deviation: 30}, 1},
		game{Rating{Value: 1550, Deviation: 100}, 0},
		game{Rating{Value: 1700, Deviation: 300}, 0})
	wantNear(t, "the value", got.Value, 1464.05, 0.005)
	wantNear(t, "the deviation", got.Deviation, 151.52, 0.005)
	wantNear(t, "the volatility", got.Volatility, 0.059996, 0.0000005)
}

func TestTheFirstMatchOfTwoNewPlayers(t *testing.T) {
	for score, want := range map[float64]float64{1: 1741.6, 0.5: 1500, 0: 1258.4} {
		got := Initial().AfterMatch(Initial(), score)
		wantNear(t, "the value", got.Value, want, 0.05)
		wantNear(t, "the deviation", got.Deviation, 396.8, 0.05)
	}
}

func TestIdleTimeRaisesTheDeviation(t *testing.T) {
	r := Rating{1800, 60, 0.06}
	for idle, want := range map[time.Duration]float64{-year: 60, 0: 60, year / 2: 88.6, year: 110, 100 * year: 500} {
		got := r.AfterIdle(idle)
		wantNear(t, "the deviation after "+idle.String(), got.Deviation, want, 0.005)
		if got.Uncertain() != (idle >= year) || got.Value != r.Value || got.Volatility != r.Volatility {
			t.Errorf("after %v the rating is %+v, provisional %t", idle, got, got.Uncertain())
		}
	}
}

// Long runs of wins and losses are what inflates a volatility.
func TestNoResultsTakeARatingOutOfBounds(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	lowest, highest := math.Inf(1), 0.0
	play := func(r, opponent Rating, score float64, times int) Rating {
		for range times {
			next := r.AfterMatch(opponent, score)
			if math.IsNaN(next.Value) || math.Abs(next.Value-r.Value) > square(maxDeviation)/scale+tolerance || score != 0.5 && (next.Value-r.Value)*(score-0.5) < 0 {
				t.Fatalf("%+v scores %v against %+v, and becomes %+v", r, score, opponent, next)
			}
			r, lowest, highest = next, min(lowest, next.Deviation), max(highest, next.Deviation)
		}
		return r
	}
	r := play(Initial(), Fixed(initialValue), 0.5, 20_000)
	for range 2000 {
		r = play(r, Fixed(rng.NormFloat64()*math.Pow(10, 6*rng.Float64())), float64(rng.IntN(3))/2, rng.IntN(50))
	}
	wantNear(t, "the lowest deviation", lowest, minDeviation, 0)
	wantNear(t, "the highest deviation", highest, maxDeviation, 0)
}

func TestRatingsRecoverTheOrderOfKnownStrengths(t *testing.T) {
	const players = 200
	rng := rand.New(rand.NewPCG(1, 0))
	strengths, ratings := make([]float64, players), slices.Repeat([]Rating{Initial()}, players)
	for i := range strengths {
		strengths[i] = initialValue + 300*rng.NormFloat64()
	}
	slices.Sort(strengths)

	atLeast := map[int]float64{5: 0.7, 20: 0.9, 100: 0.96} // by the matches of each player
	for round := 1; round <= 100; round++ {
		for pair := range slices.Chunk(rng.Perm(players), 2) {
			a, b, score := pair[0], pair[1], 0.0
			if rng.Float64() < 1/(1+math.Pow(10, (strengths[b]-strengths[a])/400)) {
				score = 1
			}
			ratings[a], ratings[b] = ratings[a].AfterMatch(ratings[b], score), ratings[b].AfterMatch(ratings[a], 1-score)
		}
		if want, ok := atLeast[round]; ok {
			got, covered := rankCorrelation(ratings), 0
			for i, r := range ratings {
				if math.Abs(r.Value-strengths[i]) <= 2*r.Deviation {
					covered++
				}
			}
			t.Logf("after %d matches each: rank correlation %.3f; %d of %d strengths within two deviations", round, got, covered, players)
			if got < want || covered < players*9/10 {
				t.Errorf("want a correlation of %v, and nine in ten within two deviations", want)
			}
		}
	}
}

// rankCorrelation is Spearman's, between the ratings and their indexes.
func rankCorrelation(ratings []Rating) float64 {
	order := make([]int, len(ratings))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(ratings[a].Value, ratings[b].Value) })
	n, sum := float64(len(order)), 0.0
	for rank, i := range order {
		sum += square(float64(rank - i))
	}
	return 1 - 6*sum/(n*(n*n-1))
}
