package arena

import (
	"math"

	"github.com/gamesd/gamesd/engine"
)

// z95 is the half-width of a 95% interval, in standard deviations.
const z95 = 1.959964

// An Estimate is a measured mean with its 95% interval.
type Estimate struct{ Mean, Low, High float64 }

// A Tally holds one machine's results in a [Series]. The zero Tally has no
// games.
type Tally struct {
	Wins, Draws, Losses int
	sum, sumOfSquares   float64 // of the points in each game, without any komi
}

// Count adds the game's result to the tallies of the machines that played it.
// tallies has an element for each of Series.Entrants.
func (b PlayedGame) Count(tallies []Tally) {
	status := b.Line.Status()
	for seat, entrant := range b.Entrants {
		t := &tallies[entrant]
		switch status.Results[seat] {
		case engine.Win:
			t.Wins++
		case engine.Draw:
			t.Draws++
		case engine.Loss:
			t.Losses++
		}
		if status.Points != nil {
			points := float64(status.PointsWon(seat))
			t.sum += points
			t.sumOfSquares += points * points
		}
	}
}

// Games returns how many games were counted.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Score returns the share of games won, with a draw as a half. The interval is
// Wilson's, which holds near 0 and 1 too; draws only make it conservative.
func (t Tally) Score() Estimate {
	n := float64(t.Games())
	if n == 0 {
		return Estimate{High: 1}
	}
	p := (float64(t.Wins) + float64(t.Draws)/2) / n
	const zz = z95 * z95
	centre := (p + zz/(2*n)) / (1 + zz/n)
	half := z95 * math.Sqrt(p*(1-p)/n+zz/(4*n*n)) / (1 + zz/n)
	// At 0 and 1, rounding could leave p just outside.
	return Estimate{p, min(p, max(0, centre-half)), max(p, min(1, centre+half))}
}

// Points returns the mean points per game. The interval is the normal
// approximation, which is too narrow for fewer than about 30 games.
func (t Tally) Points() Estimate {
	n := float64(t.Games())
	if n < 2 {
		return Estimate{t.sum, t.sum, t.sum}
	}
	mean := t.sum / n
	half := z95 * math.Sqrt(max(0, t.sumOfSquares-n*mean*mean)/(n-1)/n)
	return Estimate{mean, max(0, mean-half), mean + half}
}
