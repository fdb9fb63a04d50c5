package policy

import "github.com/gamesd/gamesd/engine/g2048/internal/bitboard"

// The network's worst mistakes show within a few moves, so a short search adds to its score.
const (
	horizon = 4 // in new 2s; a 4 counts as two

	certain     = 1 << 16 // a risk of 1, in fixed point
	riskOfBreak = certain / 2
)

// lossScores is, by goal, what a certain loss within the horizon adds. The less risk there is
// in building the goal, the less reason to take any now.
var lossScores = [...]int{7: 1000, 8: 100, 9: 50}

// Choose returns the direction to push, if the board is one that the network knows. Some push
// must move a tile. It takes some tens of microseconds.
func Choose(b bitboard.Board) (direction int, ok bool) {
	f, ok := formationOf(b)
	if !ok {
		return 0, false
	}
	b |= b.AtLeast(f.goal).Filled(Wall)
	slides, direction, least := bitboard.Slides(), -1, 0
	var chosen bitboard.Board // breaks ties, so that every corner is played alike
	for d, pushed := range slides.Pushes(b) {
		if pushed == b {
			continue
		}
		pushed = f.symmetry.Apply(pushed)
		total := score(pushed, f.goal) + lossScores[f.goal]*nearRisk(slides, pushed, horizon)/certain
		if direction < 0 || total < least || total == least && pushed < chosen {
			direction, least, chosen = d, total, pushed
		}
	}
	return direction, true
}

// nearRisk returns the least chance, after a push, of losing or of having to move the walls
// within the horizon. The latter counts by half.
func nearRisk(slides *bitboard.SlideTable, pushed bitboard.Board, horizon int) int {
	switch {
	case !InBlock(pushed):
		return riskOfBreak
	case horizon <= 0:
		return 0
	}
	least := func(b bitboard.Board, horizon int) int {
		risk := certain
		for _, next := range slides.Pushes(b) {
			if next != b && risk > 0 {
				risk = min(risk, nearRisk(slides, next, horizon))
			}
		}
		return risk
	}
	total := 0
	for empty := pushed.Empty(); empty != 0; empty = empty.Rest() {
		total += (bitboard.SpawnsPerFour-1)*least(pushed.With(empty.First(), 1), horizon-1) + least(pushed.With(empty.First(), 2), horizon-2)
	}
	return total / (bitboard.SpawnsPerFour * pushed.Empty().Count())
}
