// Package sequential tells which of two players is stronger, by a test that may be consulted after
// every pair of games and stopped at any time. It knows no game.
//
// The test is a confidence sequence by betting: "diversified Kelly" in Waudby-Smith and Ramdas,
// "Estimating means of bounded random variables by betting". To rule out a mean score, a gambler
// bets on each pair at odds that would be fair if that were the mean. By Ville's inequality, fair
// bets multiply a fortune by 40 at some time in at most 1 run of 40, however the scores are
// distributed. With a gambler on each side, the interval ever misses the truth in at most 1 of 20.
package sequential

import (
	"math"
	"slices"
)

// The verdicts.
const (
	First  = "first"  // the interval is above 0
	Second = "second" // the interval is below 0
	Even   = "even"   // the interval holds 0, and is within the Margin
	Unsure = "unsure"
)

const (
	// Margin is the difference in Elo within which players are even.
	Margin = 20
	// MaxElo stands for any greater difference, which may be infinite.
	MaxElo = 1000
	// MaxScore is the score for winning both games of a pair. A win counts 2, and a draw 1.
	MaxScore = 4

	convincingGain = 40
)

// stakes are the shares of itself that each equal part of a fortune bets. A large one soon shows a
// large difference, and only a small one gains from a small difference among varied scores.
var stakes = [...]float64{0.9, 0.35, 0.14, 0.05}

// A Test holds the first player's scores in pairs of games, each on a deal drawn at random. The
// zero Test has none.
//
// A pair that repeats an earlier one is no evidence. But to leave it out would favour the player
// whose wins are more varied. So the interval spans both that of the distinct pairs and that of
// all of them: repeats can widen it, and never narrow it.
type Test struct{ distinct, all tally }

// Add counts a new pair, with a score from 0 to [MaxScore].
func (t *Test) Add(score int) {
	t.distinct[score]++
	t.all[score]++
}

// AddRepeat counts a pair that repeats an earlier one.
func (t *Test) AddRepeat(score int) { t.all[score]++ }

// Verdict returns what the pairs so far have shown.
func (t Test) Verdict() string {
	switch second := t.swapped(); {
	case t.surelyAbove(0):
		return First
	case second.surelyAbove(0):
		return Second
	case t.surelyAbove(-Margin) && second.surelyAbove(-Margin):
		return Even
	}
	return Unsure
}

// Elo returns the first player's strength less the second's by the distinct pairs, and its 95% interval.
func (t Test) Elo() (elo, low, high float64) {
	// Half a drawn pair keeps the estimate finite when one player has won every game.
	won, lost := 1.0, 1.0
	for score, pairs := range t.distinct {
		won += float64(pairs * score)
		lost += float64(pairs * (MaxScore - score))
	}
	low, high = t.lowerBound(), -t.swapped().lowerBound()
	return min(max(400*math.Log10(won/lost), low), high), low, high
}

// swapped returns the test as the second player sees it.
func (t Test) swapped() Test {
	slices.Reverse(t.distinct[:])
	slices.Reverse(t.all[:])
	return t
}

// lowerBound finds, by bisection, the greatest difference that the first player is surely above.
func (t Test) lowerBound() float64 {
	bound := -float64(MaxElo)
	for step := float64(MaxElo); step > 1e-9; step /= 2 {
		if t.surelyAbove(bound + step) {
			bound += step
		}
	}
	return bound
}

func (t Test) surelyAbove(elo float64) bool {
	mean := MaxScore / (1 + math.Pow(10, -elo/400))
	return t.distinct.gain(mean) >= convincingGain && t.all.gain(mean) >= convincingGain
}

// A tally is how many pairs had each score.
type tally [MaxScore + 1]int

// gain returns the factor by which a fortune has grown in bets that the score is above a mean. It
// falls as the mean rises.
func (t tally) gain(mean float64) float64 {
	sum := 0.0
	for _, stake := range stakes {
		logGain := 0.0
		for score, pairs := range t {
			if pairs > 0 {
				logGain += float64(pairs) * math.Log(1-stake+stake*float64(score)/mean)
			}
		}
		sum += math.Exp(logGain)
	}
	return sum / float64(len(stakes))
}
