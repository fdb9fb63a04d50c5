package g2048

import "testing"

func TestCostsLieBetweenWinCostAndInfiniteCost(t *testing.T) {
	const lanes = 2 * side
	for r, c := range rowCosts().left {
		if r > 0 && (c <= winCost || lanes*c+lossPenalty+futilityMargin >= infiniteCost) {
			t.Fatalf("the row %04x costs %d", r, c)
		}
	}
}

func TestWellOrderedBoardsCostLess(t *testing.T) {
	for why, rows := range map[string][2]string{
		"merged":            {"1024,0,0,0", "512,512,0,0"},
		"in order":          {"128,64,32,0", "128,32,64,0"},
		"against the edge":  {"128,64,0,0", "0,128,64,0"},
		"with a pair":       {"128,8,8,0", "128,8,4,0"},
		"with none trapped": {"128,64,2,0", "128,2,64,0"},
	} {
		better, worse := parse(t, puzzle, rows[0]+"/0,0,0,0/0,0,0,0/0,0,0,0"), parse(t, puzzle, rows[1]+"/0,0,0,0/0,0,0,0/0,0,0,0")
		if a, b := newEvaluator(better).cost(better.board), newEvaluator(worse).cost(worse.board); a >= b {
			t.Errorf("%s: %s costs %d, and %s only %d", why, rows[0], a, rows[1], b)
		}
	}
}

func TestTheClassicGameMayBePlayedInAnyCorner(t *testing.T) {
	var want cost
	for i, text := range []string{
		"512,64,8,2/32,4,0,0/2,0,0,0/0,0,0,0",
		"2,8,64,512/0,0,4,32/0,0,0,2/0,0,0,0",
		"0,0,0,0/2,0,0,0/32,4,0,0/512,64,8,2",
		"0,0,0,2/0,0,0,8/0,0,4,64/0,2,32,512",
	} {
		p := parse(t, classic, text)
		if got := newEvaluator(p).cost(p.board); i == 0 {
			want = got
		} else if got != want {
			t.Errorf("%s costs %d, and its mirror image %d", text, got, want)
		}
	}
}

// Among large tiles, disorder lasts for thousands of moves, and loses more games than anything else.
func TestDisorderCostsMoreAmongLargerTiles(t *testing.T) {
	below := cost(0)
	for r := rank(2); r <= maxRank; r++ {
		extra := rowCost(row(r-1)|row(r)<<4) - rowCost(row(r)|row(r-1)<<4)
		if extra < below*3/2 {
			t.Errorf("a %d behind its half costs %d more than before it, and the tile below %d", r.Tile(), extra, below)
		}
		below = extra
	}
}
