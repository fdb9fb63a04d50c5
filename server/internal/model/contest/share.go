package contest

import (
	"math"

	"github.com/gamesd/gamesd/engine/arena"
)

// z95 is the half-width of a 95% interval, in standard deviations.
const z95 = 1.959964

// A pair is the two games of one deal against one opponent. They are not independent, since a
// deal may favour a seat, so together they are one observation.
type pair struct{ deal, opponent int32 }

// pairScores are one entrant's points in each pair. A pair's games must be added one after the other.
type pairScores struct {
	last  pair
	cells []Cell
}

func (s *pairScores) add(p pair, points float64) {
	if len(s.cells) == 0 || p != s.last {
		s.last, s.cells = p, append(s.cells, Cell{})
	}
	cell := &s.cells[len(s.cells)-1]
	cell.Points, cell.Games = cell.Points+points, cell.Games+1
}

// share returns the points for each game with their 95% interval, or nil if there are no games.
//
// As Agresti and Coull do, it adds about two pairs won and two lost before it takes the normal
// interval, which would otherwise have no width for an entrant whose pairs all ended alike.
func (s *pairScores) share() *arena.Estimate {
	if len(s.cells) == 0 {
		return nil
	}
	const added = z95 * z95
	var total Cell
	n, sum, sumOfSquares := added, added/2, added/2
	for _, cell := range s.cells {
		score := cell.Points / float64(cell.Games)
		n, sum, sumOfSquares = n+1, sum+score, sumOfSquares+score*score
		total.Points, total.Games = total.Points+cell.Points, total.Games+cell.Games
	}
	share, centre := total.Points/float64(total.Games), sum/n
	half := z95 * math.Sqrt((sumOfSquares/n-centre*centre)/n)
	return &arena.Estimate{Mean: share, Low: min(share, max(0, centre-half)), High: max(share, min(1, centre+half))}
}
