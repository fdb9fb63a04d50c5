// Package glicko is Mark Glickman's Glicko-2 rating system, with each match as a
// rating period of its own and with deviations that grow by the time spent idle.
//
// Ratings are folded from the log, so a change to any constant here changes every
// player's rating, and must raise the version of the checkpoint.
package glicko

import (
	"math"
	"time"
)

const (
	initialValue      = 1500
	minValue          = 100
	initialVolatility = 0.09
	tau               = 0.75 // limits how fast a volatility changes

	minDeviation, maxDeviation = 45, 500
	provisionalDeviation       = 110

	year = 365 * 24 * time.Hour
	// yearlyVariance takes a deviation of 60 to provisionalDeviation in a year.
	yearlyVariance = provisionalDeviation*provisionalDeviation - 60*60

	// scale is how many rating points make one unit of the formulas.
	scale = 400 / math.Ln10
	// maxLogOdds keeps the formulas finite, however far apart two ratings are.
	maxLogOdds = 20
	tolerance  = 1e-6
)

// A Rating is an estimate of a player's strength.
type Rating struct {
	Value      float64 // on the Elo scale
	Deviation  float64 // the standard deviation of Value
	Volatility float64 // how much the strength is expected to change with each match
}

// Initial returns the rating of someone who has not played.
func Initial() Rating { return Rating{initialValue, maxDeviation, initialVolatility} }

// Fixed returns the rating of an opponent whose strength is known as well as any can be.
func Fixed(value float64) Rating { return Rating{Value: value, Deviation: minDeviation} }

// Uncertain reports whether the deviation is too large for the rating to be compared with others.
func (r Rating) Uncertain() bool { return r.Deviation >= provisionalDeviation }

// AfterIdle returns the rating after a time without a match. A negative time counts as none.
func (r Rating) AfterIdle(idle time.Duration) Rating {
	if idle > 0 {
		r.Deviation = min(math.Sqrt(r.Deviation*r.Deviation+yearlyVariance*(float64(idle)/float64(year))), maxDeviation)
	}
	return r
}

// AfterMatch returns the rating after a match with the given score: 1 for a win, 0.5
// for a draw and 0 for a loss.
func (r Rating) AfterMatch(opponent Rating, score float64) Rating {
	r = r.afterPeriod(tau, game{opponent, score})
	r.Value = max(r.Value, minValue)
	return r
}

type game struct {
	opponent Rating
	score    float64
}

// afterPeriod is steps 2 to 8 of Glickman's "Example of the Glicko-2 system".
func (r Rating) afterPeriod(tau float64, games ...game) Rating {
	var information, surprise float64 // 1/v and Δ/v
	for _, g := range games {
		weight := 1 / math.Sqrt(1+3*square(g.opponent.Deviation/scale/math.Pi))
		logOdds := clamp(weight*(r.Value-g.opponent.Value)/scale, -maxLogOdds, maxLogOdds)
		expected := 1 / (1 + math.Exp(-logOdds))
		information += square(weight) * expected * (1 - expected)
		surprise += weight * (g.score - expected)
	}
	variance := square(r.Deviation / scale)
	volatility := nextVolatility(r.Volatility, tau, variance+1/information, surprise/information)
	deviation := clamp(scale/math.Sqrt(1/(variance+square(volatility))+information), minDeviation, maxDeviation)
	return Rating{r.Value + square(deviation)/scale*surprise, deviation, volatility}
}

// nextVolatility is step 5, which finds a root by the Illinois algorithm. Its variance
// is φ² + v.
func nextVolatility(volatility, tau, variance, delta float64) float64 {
	start, excess := math.Log(square(volatility)), square(delta)-variance
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(excess-ex)/(2*square(variance+ex)) - (x-start)/square(tau)
	}
	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }
