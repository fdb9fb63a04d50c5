package g2048

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

func parse(t testing.TB, v variant, text string) Position {
	t.Helper()
	p, err := v.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p.(Position)
}

func checkRefusal(t *testing.T, input any, err, kind error, cause string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), cause) {
		t.Errorf("%v gives the error %q, want %q naming %q", input, err, kind, cause)
	}
}

// checkShare fails if a count is over four standard deviations from its mean.
func checkShare(t *testing.T, what any, count, total int, share float64) {
	t.Helper()
	mean := share * float64(total)
	if math.Abs(float64(count)-mean) > 4*math.Sqrt(mean*(1-share)) {
		t.Errorf("%v came %d times in %d, want about %.0f", what, count, total, mean)
	}
}

func TestTilesAndTarget(t *testing.T) {
	p := parse(t, puzzle, "2,4,0,0/0,0,8,0/0,0,0,0/16384,0,0,16:0:32768")
	if want := [4][4]int{{2, 4}, {0, 0, 8}, {}, {16384, 0, 0, 16}}; p.Tiles() != want || p.Target() != 32768 {
		t.Errorf("got %v and %d, want %v and 32768", p.Tiles(), p.Target(), want)
	}
}

func TestDeal(t *testing.T) {
	const deals = 4000
	for v, fours := range []float64{puzzle: 0, classic: 0.1} {
		rng := rand.New(rand.NewPCG(1, 2))
		byCell, byTile := [cells]int{}, map[int]int{}
		for range deals {
			p, _ := variant(v).New(nil, rng)
			for cell := range cells {
				tile := p.(Position).board.At(cell).Tile()
				byTile[tile]++
				byCell[cell] += min(tile, 1)
			}
		}
		if byTile[2]+byTile[4] != 2*deals || byTile[0] != (cells-2)*deals {
			t.Errorf("%d deals hold the tiles %v", deals, byTile)
		}
		checkShare(t, "a 4", byTile[4], 2*deals, fours)
		for cell, count := range byCell {
			checkShare(t, fmt.Sprint("cell ", cell), count, deals, 2.0/cells)
		}
	}
}

func TestTargetMustBeAPowerOfTwo(t *testing.T) {
	_, err := classic.New(engine.Options{"target": 1000}, rand.New(rand.NewPCG(1, 2)))
	checkRefusal(t, 1000, err, engine.ErrInvalidOption, "not a power of two")
}

func TestRandomTilesFollowTheOddsAndReplay(t *testing.T) {
	const moves = 6000
	p := parse(t, classic, "2,4,8,16/0,0,4,8/2,4,8,16/4,8,8,2")
	rng, counts := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	for range moves {
		next, effect, _ := p.Apply(Left, engine.Chance{Rand: rng})
		again, replayed, err := p.Apply(Left, engine.Chance{Record: effect.Chance})
		if err != nil || again != next || !reflect.DeepEqual(replayed, effect) {
			t.Fatalf("%v with %+v replays as %v with %+v: %v", next, effect, again, replayed, err)
		}
		counts[effect.Chance]++
	}
	for _, cell := range []string{"2,3", "2,4", "4,4"} {
		checkShare(t, "2@"+cell, counts["2@"+cell], moves, 0.9/3)
		checkShare(t, "4@"+cell, counts["4@"+cell], moves, 0.1/3)
	}
}

func TestWhatFollowsAPush(t *testing.T) {
	for _, c := range []struct {
		game                  variant
		before, record, after string
		appeared              []engine.Cell
	}{
		{puzzle, "0,0,0,2/0,0,0,0/0,0,0,0/2,4,8,16", "", "2,0,0,0/0,0,0,0/0,0,0,2/2,4,8,16:0:2048", []engine.Cell{{Index: 11, Value: 2}}},
		{classic, "0,0,2,2/0,0,0,0/0,0,0,0/0,0,0,0", "4@2,3", "4,0,0,0/0,0,4,0/0,0,0,0/0,0,0,0:4:2048", []engine.Cell{{Index: 6, Value: 4}}},
		{classic, "0,0,4,4/0,0,0,0/0,0,0,0/0,0,0,0:0:8", "", "8,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0:8:8", nil},
		{classic, "2,4,2,4/4,2,4,2/2,4,2,4/0,4,2,8", "2@4,4", "2,4,2,4/4,2,4,2/2,4,2,4/4,2,8,2:0:2048:over", []engine.Cell{{Index: 15, Value: 2}}},
		{classic, "2,4,2,4/4,2,4,2/2,4,2,4/0,4,2,8", "4@4,4", "2,4,2,4/4,2,4,2/2,4,2,4/4,2,8,4:0:2048", []engine.Cell{{Index: 15, Value: 4}}},
	} {
		after, effect, err := parse(t, c.game, c.before).Apply(Left, engine.Chance{Record: c.record})
		if want := (engine.Effect{Appeared: c.appeared, Chance: c.record}); err != nil || after.String() != c.after || !reflect.DeepEqual(effect, want) {
			t.Errorf("%s left gives %v, %+v, %v; want %s, %+v", c.before, after, effect, err, c.after, want)
		}
	}
}

func TestImpossibleRecordsAreRefused(t *testing.T) {
	const board = "0,0,4,4/0,0,0,0/0,0,0,0/0,0,0,0"
	for _, c := range []struct {
		game                    variant
		position, record, cause string
	}{
		{classic, board, "", "missing"},
		{classic, board, "2", "such as 2@4,3"},
		{classic, board, "two@1,2", "such as 2@4,3"},
		{classic, board, "8@1,2", "a 2 or a 4"},
		{classic, board, "2@0,2", "off the board"},
		{classic, board, "2@1,5", "off the board"},
		{classic, board, "2@1,99999999999999999999", "off the board"},
		{classic, board, "2@1,1", "holds 8"},
		{classic, board + ":0:8", "2@1,2", "no say"},
		{puzzle, board, "2@4,4", "no say"},
	} {
		_, _, err := parse(t, c.game, c.position).Apply(Left, engine.Chance{Record: c.record})
		checkRefusal(t, c.record, err, engine.ErrIllegalMove, c.cause)
	}
}

func TestOnlyTheFourDirectionsAreMoves(t *testing.T) {
	p := parse(t, puzzle, "0,0,4,4/0,0,0,0/0,0,0,0/0,0,0,0")
	for _, move := range []engine.Move{Direction(-1), Direction(4), nil} {
		_, _, err := p.Apply(move, engine.Chance{})
		checkRefusal(t, move, err, engine.ErrIllegalMove, "up, down, left or right")
	}
}
