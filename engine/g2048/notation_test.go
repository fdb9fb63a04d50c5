package g2048

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

const (
	sparse            = "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
	noMerges          = "2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2"
	rowMerge          = "8,8,2,4/4,2,4,2/2,4,2,4/4,2,4,2" // full, and merges only along a row
	rowAndColumnMerge = "8,8,2,4/8,2,4,2/2,4,2,4/4,2,4,2"
)

func TestStatusOfAParsedPosition(t *testing.T) {
	won, lost := []engine.Result{engine.Win}, []engine.Result{engine.Loss}
	for _, c := range []struct {
		game       variant
		text, full string
		results    []engine.Result
	}{
		{puzzle, noMerges, noMerges + ":0:2048", nil}, // it takes a push to lose
		{classic, noMerges, noMerges + ":0:2048:over", lost},
		{classic, noMerges + ":0:2048: OVER", noMerges + ":0:2048:over", lost},
		{puzzle, rowMerge + ":4:16:over", rowMerge + ":4:16:over", lost},
		{classic, rowMerge + ":4", rowMerge + ":4:2048", nil},
		{classic, "16,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2:0:8", "16,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2:0:8", won},
	} {
		p := parse(t, c.game, c.text)
		if got := p.Status().Results; p.String() != c.full || !slices.Equal(got, c.results) {
			t.Errorf("%s is %v with %v, want %s with %v", c.text, p, got, c.full, c.results)
		}
	}
}

func TestParseNamesTheCause(t *testing.T) {
	for _, c := range []struct {
		game        variant
		text, cause string
	}{
		{puzzle, "2,2,0,0", "has 1 row:"},
		{puzzle, sparse + "/0,0,0,0", "has 5 rows"},
		{puzzle, sparse + ",0", "row 4 has 5 cells"},
		{puzzle, sparse + "99999999999999999999", "above the largest tile"},
		{classic, "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "no tile"},
		{puzzle, sparse + ":", `score "" is not a whole number`},
		{puzzle, sparse + ":-4", "score -4 is out of range"},
		{puzzle, sparse + ":0:big", `target "big" is not a whole number`},
		{puzzle, sparse + ":0:4", "target 4 is out of range"},
		{puzzle, sparse + ":0:65536", "target 65536 is out of range"},
		{puzzle, noMerges + ":0:2048:won", `not "won"`},
		{puzzle, noMerges + ":0:2048:over:over", "too many parts"},
		{puzzle, sparse + ":0:2048:over", "a cell is empty"},
		{puzzle, rowMerge + ":0:8:over", "reached the target"},
		{puzzle, rowAndColumnMerge + ":0:2048:over", "every push would have merged"},
		{classic, rowMerge + ":0:2048:over", "can still merge"},
	} {
		_, err := c.game.Parse(c.text)
		checkRefusal(t, c.text, err, engine.ErrInvalidPosition, c.cause)
	}
}

func TestTheLargestScoreCanBePlayedOn(t *testing.T) {
	if most := maxExtraScore + board(math.MaxUint64).MergePoints(); most > math.MaxInt32 {
		t.Errorf("a score can reach %d, which needs more than 32 bits", most)
	}
	for _, v := range []variant{puzzle, classic} {
		tooLarge := fmt.Sprint(sparse, ":", maxExtraScore+1)
		_, err := v.Parse(tooLarge)
		checkRefusal(t, tooLarge, err, engine.ErrInvalidPosition, "0 to 2000000000")

		rng := rand.New(rand.NewPCG(1, 2))
		var p engine.Position = parse(t, v, fmt.Sprint(sparse, ":", maxExtraScore))
		for moves := p.Moves(); len(moves) > 0; moves = p.Moves() {
			p, _, _ = p.Apply(moves[rng.IntN(len(moves))], engine.Chance{Rand: rng})
			if again := parse(t, v, p.String()); again != p {
				t.Fatalf("%v is read back as %v", p, again)
			}
		}
	}
}
