package main

import (
	"math"

	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
	"github.com/gamesd/gamesd/engine/g2048/internal/policy"
)

// The cells outside the block that matter by name.
const (
	cornerCell = bitboard.Side - 1 // at the end of the block's first row
	besideCell = policy.LastCell + 1
	belowCell  = policy.LastCell + bitboard.Side
)

// maxSurplus is by how much the tiles may add up to more than the goal, without having made it.
const maxSurplus = 48

// endRisks are the chances of a loss where the solver stops looking. They are estimates of
// how the search fares from there.
type endRisks struct {
	corner, elsewhere float32 // the goal was built there, and cannot merge at once with the wall in policy.LastCell
	broken            float32 // the walls moved, and one push does not put them back
}

var risksByGoal = map[bitboard.Rank]endRisks{
	7: {corner: 0.004, elsewhere: 0.008, broken: 0.3},
	8: {corner: 0.015, elsewhere: 0.04, broken: 0.45},
	9: {corner: 0.002, elsewhere: 0.01, broken: 0.7},
}

// A solver computes the least chance of losing before the goal is built, by expectimax to the
// end. Its boards have walls, which belong in the block.
//
// Products are converted explicitly here, so that no CPU fuses them with an addition.
type solver struct {
	goal   bitboard.Rank
	ends   endRisks
	slides *bitboard.SlideTable
	// known holds the risk after a push, by the ten cells as digits: 0 if it is not yet known, and
	// otherwise 1 plus its square root in fixed point, which keeps small risks precise. Most
	// of it is never touched, and so takes no memory.
	known []uint16
}

func newSolver(goal bitboard.Rank) *solver {
	size := 1
	for range bitboard.Cells - policy.Block.Count() {
		size *= int(goal)
	}
	return &solver{goal, risksByGoal[goal], bitboard.Slides(), make([]uint16, size)}
}

// risk returns the chance of a loss after a push.
func (s *solver) risk(pushed bitboard.Board) float32 {
	if !policy.InBlock(pushed) {
		return meanOverSpawns(pushed, s.riskOfRestoring)
	}
	if risk, ended := s.ended(pushed); ended {
		return risk
	}
	const scale = math.MaxUint16 - 1
	index := int(pushed.At(cornerCell))
	for cell := besideCell; cell < bitboard.Cells; cell++ {
		index = index*int(s.goal) + int(pushed.At(cell))
	}
	if s.known[index] == 0 {
		risk := s.ends.broken
		if pushed.Only(bitboard.AllCells&^policy.Block).Sum() <= s.goal.Tile()+maxSurplus {
			risk = meanOverSpawns(pushed, s.leastRisk)
		}
		s.known[index] = 1 + uint16(math.Round(math.Sqrt(float64(risk))*scale))
	}
	root := float32(s.known[index]-1) / scale
	return float32(root * root)
}

// ended returns the risk after a push that keeps the block, if the solver looks no further:
// the goal is built, or the tiles are so badly merged that good play never gets there.
func (s *solver) ended(pushed bitboard.Board) (risk float32, ended bool) {
	switch built := pushed.AtLeast(s.goal) &^ policy.Block; {
	case built.Has(besideCell), built.Has(belowCell):
		return 0, true
	case built.Has(cornerCell):
		return s.ends.corner, true
	case built != 0:
		return s.ends.elsewhere, true
	}
	return s.ends.broken, pushed.Exactly(5).Count() > 3 || pushed.Exactly(6).Count() > 2 || pushed.Exactly(7).Count() > 2
}

// leastRisk returns the risk after a board's best push.
func (s *solver) leastRisk(b bitboard.Board) float32 {
	least, pushes := float32(1), s.slides.Pushes(b)
	for _, pushed := range pushes {
		if pushed != b && policy.InBlock(pushed) {
			least = min(least, s.risk(pushed))
		}
	}
	if least < s.ends.broken/2 {
		return least // moving the walls is hardly ever better, and is slow to value
	}
	for _, pushed := range pushes {
		if pushed != b && !policy.InBlock(pushed) {
			least = min(least, s.risk(pushed))
		}
	}
	return least
}

// riskOfRestoring returns the risk on a board whose walls have just moved.
func (s *solver) riskOfRestoring(b bitboard.Board) float32 {
	if pushed, ok := s.restored(b); ok {
		return s.risk(pushed)
	}
	const ampleRoom = 4
	room := 0
	for _, pushed := range s.slides.Pushes(b) {
		room = max(room, min(pushed.Empty().Count(), ampleRoom))
	}
	return 1 - (1-s.ends.broken)*float32(room)/ampleRoom
}

// restored returns the board after the push that puts moved walls back, if there is one.
func (s *solver) restored(b bitboard.Board) (bitboard.Board, bool) {
	for _, pushed := range s.slides.Pushes(b) {
		if policy.InBlock(pushed) {
			return pushed, true
		}
	}
	return 0, false
}

func meanOverSpawns(pushed bitboard.Board, risk func(bitboard.Board) float32) float32 {
	var twos, fours float32
	for empty := pushed.Empty(); empty != 0; empty = empty.Rest() {
		twos += risk(pushed.With(empty.First(), 1))
		fours += risk(pushed.With(empty.First(), 2))
	}
	return (float32((bitboard.SpawnsPerFour-1)*twos) + fours) / float32(bitboard.SpawnsPerFour*pushed.Empty().Count())
}
