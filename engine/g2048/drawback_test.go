package g2048

import (
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
)

func TestDrawbacks(t *testing.T) {
	for _, c := range []struct {
		game           variant
		position       string
		played, better Direction
		kind           engine.DrawbackKind
		amount         int
		summary        string
	}{
		{puzzle, "2,4,8,16/4,8,16,32/8,16,32,64/2,2,64,128", Up, Left, engine.RisksLoss, 100, "leaves no cell for the new tile"},
		{classic, "8,16,8,64/16,8,16,256/4,16,8,32/0,64,128,32", Left, Up, engine.RisksLoss, 100, "fills the board, and 100% of new tiles then leave nothing to merge"},
		{classic, "256,8,0,0/4,0,2,0/0,0,0,0/0,0,0,0", Right, Left, engine.LeavesCorner, 256, "takes the 256 out of its corner"},
		{classic, "256,8,0,0/0,0,2,0/0,0,0,0/0,0,0,0", Down, Left, engine.LeavesCorner, 256, "takes the 256 out of its corner"},
		{classic, "256,8,8,0/4,0,2,0/0,0,0,0/0,0,0,2", Up, Left, engine.LeavesLessRoom, 1, "leaves 1 empty cell fewer"},
		{classic, "256,32,32,0/4,0,0,0/4,0,0,0/0,0,0,0", Up, Left, engine.MissesMerge, 32, "leaves two 32s unmerged"},
		{classic, "256,16,4,0/8,0,0,16/0,0,0,0/0,0,0,0", Up, Left, engine.MissesPair, 16, "fails to line up two 16s for the next push"},
		{classic, "256,64,2,0/128,0,32,0/0,0,0,8/0,0,0,0", Up, Left, engine.TrapsTile, 2, "shuts one 2 in among larger tiles"},
		{classic, "256,64,2,0/128,0,0,0/0,0,0,8/0,0,0,0", Up, Left, engine.BreaksOrder, 2, "leaves one 2 between larger tiles"},
		{classic, "256,64,0,0/0,0,8,0/0,0,0,0/0,0,0,0", Up, Left, engine.FillsBoard, 0, "makes the next merges harder, so the board fills up"},
	} {
		p := parse(t, c.game, c.position)
		pushes := bitboard.Slides().Pushes(p.board)
		if got, want := p.drawback(pushes[c.played], pushes[c.better]), (engine.Drawback{Kind: c.kind, Amount: c.amount, Summary: c.summary}); got != want {
			t.Errorf("%v instead of %v at %s:\n got %+v\nwant %+v", c.played, c.better, c.position, got, want)
		}
	}
}

func TestAReasonThatNamesAPairIsTrueOfTheBoard(t *testing.T) {
	for _, v := range []variant{puzzle, classic} {
		checked := 0
		for line := playOut(t, v, engine.Easy, defaultTarget, 1).Back(1); line.Len() > 0; line = line.Back(1) {
			p := line.Position().(Position)
			pushes := bitboard.Slides().Pushes(p.board)
			for played, pushed := range pushes {
				for _, better := range pushes {
					d := p.drawback(pushed, better)
					if d.Kind != engine.MissesPair && d.Kind != engine.MissesMerge {
						continue
					}
					checked++
					r, _ := bitboard.RankOf(d.Amount)
					if mergesRank(p.board, Direction(played), r) {
						t.Fatalf("%v at %v %s, but merges them", Direction(played), p, d.Summary)
					}
					next := pushed
					if v == puzzle {
						next = withPuzzleSpawn(pushed)
					}
					if d.Kind == engine.MissesPair && (mergesRank(next, Up, r) || mergesRank(next, Left, r)) {
						t.Fatalf("%v at %v %s, but the next push can merge them", Direction(played), p, d.Summary)
					}
				}
			}
		}
		if checked == 0 {
			t.Errorf("%s: no reason named a pair", v.Info().ID)
		}
	}
}

// mergesRank reports whether a push merges tiles of a rank: only then do the smaller tiles and those add up to less.
func mergesRank(b board, d Direction, r rank) bool {
	upTo := func(b board) int { return b.Sum() - b.Only(b.AtLeast(r+1)).Sum() }
	return upTo(bitboard.Slides().Pushes(b)[d]) < upTo(b)
}
