package contest

import (
	"cmp"
	"slices"
	"time"
)

// A candidate is an entrant of an arena who is about to be paired.
type candidate struct {
	index  int32     // in Contest.Entrants
	since  time.Time // when they became free
	points int

	lastOpponent int32 // an index, or nobody
	lastSeat     int   // 1 for the first and -1 for the second; 0 before any game
	seatBalance  int   // the sum of that over their games
}

const nobody = -1

// A cost says how poor a choice of opponents is. Each element outweighs all those after it.
type cost [4]int64

// The elements of a cost.
const (
	repeated    = iota // for how many is it the same opponent twice running?
	passedOver         // how long has the one who is left over been waiting?
	unevenSeats        // must someone take a seat that they have had two times too often?
	distance           // how far apart are they in the standings?
)

func (a cost) plus(b cost) cost {
	for i := range a {
		a[i] += b[i]
	}
	return a
}

func (a cost) less(b cost) bool { return slices.Compare(a[:], b[:]) < 0 }

// costOf returns the cost of a game or, if one of the two is nil, of leaving the other over.
func costOf(a, b *candidate) (c cost) {
	if a == nil || b == nil {
		c[passedOver] = -cmp.Or(a, b).since.UnixMilli()
		return c
	}
	for _, isRepeat := range [...]bool{a.lastOpponent == b.index, b.lastOpponent == a.index} {
		if isRepeat {
			c[repeated]++
		}
	}
	gap := int64(a.points - b.points)
	c[distance] = gap * gap
	// One of two who lean the same way will lean further. A little of that is as poor as the gap of one win.
	switch lean := int64(max(0, min(a.seatBalance, b.seatBalance), min(-a.seatBalance, -b.seatBalance))); {
	case lean == 1:
		c[distance] += 4
	case lean > 1:
		c[unevenSeats] = lean
	}
	return c
}

// pairOff returns games for all the candidates, or all but one, each with seat 1 first. It begins with
// neighbours in the standings, and lets two games exchange players for as long as that lowers the cost.
func pairOff(free []*candidate) (pairs [][2]*candidate) {
	row := slices.SortedStableFunc(slices.Values(free), func(a, b *candidate) int { return cmp.Compare(b.points, a.points) })
	if len(row)%2 == 1 {
		row = append(row, nil)
	}
	// The opponent of row[i] is row[i^1].
	for improved := true; improved; {
		improved = false
		for i := 0; i < len(row); i += 2 {
			for j := i + 2; j < len(row); j++ {
				if costOf(row[j], row[i^1]).plus(costOf(row[i], row[j^1])).less(costOf(row[i], row[i^1]).plus(costOf(row[j], row[j^1]))) {
					row[i], row[j], improved = row[j], row[i], true
				}
			}
		}
	}
	for pair := range slices.Chunk(row, 2) {
		if !slices.Contains(pair, nil) {
			pairs = append(pairs, seated(pair[0], pair[1]))
		}
	}
	return pairs
}

// seated gives seat 1 to whoever has had it less, or else less lately.
func seated(a, b *candidate) [2]*candidate {
	if cmp.Or(cmp.Compare(a.seatBalance, b.seatBalance), cmp.Compare(a.lastSeat, b.lastSeat)) > 0 {
		return [...]*candidate{b, a}
	}
	return [...]*candidate{a, b}
}
