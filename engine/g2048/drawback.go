package g2048

import (
	"fmt"
	"math"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
	"github.com/gamesd/gamesd/engine/phrase"
)

const corners bitboard.CellSet = 0x1001_0000_0000_1001

// drawback tells how the board after one push is worse than that after a better one. It
// gives the first difference that it finds, of those that a player can see at a glance.
func (p Position) drawback(pushed, better board) engine.Drawback {
	if risk := p.risk(pushed); risk > p.risk(better) {
		return p.riskDrawback(int(math.Round(100 * risk)))
	}
	largest := p.board.Largest()
	if held := corners & p.board.Exactly(largest); held&better.AtLeast(largest) != 0 && held&pushed.AtLeast(largest) == 0 {
		return newDrawback(engine.LeavesCorner, largest.Tile(), "takes the %d out of its corner")
	}
	if fewer := better.Empty().Count() - pushed.Empty().Count(); fewer > 0 {
		return engine.Drawback{Kind: engine.LeavesLessRoom, Amount: fewer, Summary: "leaves " + phrase.Plural(fewer, "empty cell", "empty cells") + " fewer"}
	}
	merged := merges(p.board, pushed)
	if r := merges(p.board, better).largest(); r > merged.largest() {
		return newDrawback(engine.MissesMerge, r.Tile(), "leaves two %ds unmerged")
	}
	if r := p.pairsAfter(better).without(p.pairsAfter(pushed)).without(merged).largest(); r != 0 {
		return newDrawback(engine.MissesPair, r.Tile(), "fails to line up two %ds for the next push")
	}
	if r := largestLost(trapped(pushed), trapped(better)); r != 0 {
		return newDrawback(engine.TrapsTile, r.Tile(), "shuts one %d in among larger tiles")
	}
	if r := largestLost(betweenLarger(pushed), betweenLarger(better)); r != 0 {
		return newDrawback(engine.BreaksOrder, r.Tile(), "leaves one %d between larger tiles")
	}
	return engine.Drawback{Kind: engine.FillsBoard, Summary: "makes the next merges harder, so the board fills up"}
}

func newDrawback(kind engine.DrawbackKind, amount int, format string) engine.Drawback {
	return engine.Drawback{Kind: kind, Amount: amount, Summary: fmt.Sprintf(format, amount)}
}

func (p Position) riskDrawback(percent int) engine.Drawback {
	d := newDrawback(engine.RisksLoss, percent, "fills the board, and %d%% of new tiles then leave nothing to merge")
	if p.variant == puzzle {
		d.Summary = "leaves no cell for the new tile"
	}
	return d
}

// rankCounts counts tiles of some kind, by rank.
type rankCounts [maxRank + 1]int

// largest returns the highest rank of which there are any, or 0.
func (counts rankCounts) largest() rank { return largestLost(counts, rankCounts{}) }

// without returns the counts of those ranks of which there are no others.
func (counts rankCounts) without(others rankCounts) rankCounts {
	for r, count := range others {
		if count > 0 {
			counts[r] = 0
		}
	}
	return counts
}

// largestLost returns the highest rank of which there are fewer in b than in a, or 0.
func largestLost(a, b rankCounts) rank {
	r := rank(maxRank)
	for r > 0 && a[r] <= b[r] {
		r--
	}
	return r
}

// lanes returns the board's rows and columns.
func lanes(b board) (all [2 * side]row) {
	for i := range side {
		all[i], all[side+i] = row(b>>(16*i)), row(b.Transposed()>>(16*i))
	}
	return all
}

// merges counts the pairs that a push merged.
func merges(before, pushed board) (counts rankCounts) {
	for r := rank(1); r < maxRank; r++ {
		counts[r] = (before.Exactly(r).Count() + counts[r-1] - pushed.Exactly(r).Count()) / 2
	}
	return counts
}

// pairsAfter counts the equal tiles that have no other between them in a row or column,
// after a push. In the puzzle the new tile is known, so it counts too.
func (p Position) pairsAfter(pushed board) (counts rankCounts) {
	if p.variant == puzzle && pushed.Empty() != 0 {
		pushed = withPuzzleSpawn(pushed)
	}
	for _, lane := range lanes(pushed) {
		var previous rank
		for i := range side {
			if r := lane.At(i); r != 0 {
				if r == previous {
					counts[r]++
				}
				previous = r
			}
		}
	}
	return counts
}

// trapped counts the tiles whose neighbours are all larger.
func trapped(b board) (counts rankCounts) {
	all := lanes(b)
	for cell := range cells {
		if r, c := cell/side, cell%side; belowNeighbours(all[r], c) && belowNeighbours(all[side+c], r) {
			counts[b.At(cell)]++
		}
	}
	return counts
}

// betweenLarger counts the tiles that have a larger one on both sides in a row or column.
func betweenLarger(b board) (counts rankCounts) {
	for _, lane := range lanes(b) {
		for i := 1; i < side-1; i++ {
			if belowNeighbours(lane, i) {
				counts[lane.At(i)]++
			}
		}
	}
	return counts
}

func belowNeighbours(lane row, i int) bool {
	return (i == 0 || lane.At(i-1) > lane.At(i)) && (i == side-1 || lane.At(i+1) > lane.At(i))
}
