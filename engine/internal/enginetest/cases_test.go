package enginetest_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/enginetest"
)

// casesOf returns the rows of a table that are about one game.
func casesOf(game engine.Game, table string) []enginetest.Case {
	return slices.DeleteFunc(enginetest.Cases(table), func(c enginetest.Case) bool { return c["game"] != game.Info().ID })
}

func winner(status engine.Status) string {
	if !status.Over() {
		return "-"
	}
	return strconv.Itoa(slices.Index(status.Results, engine.Win) + 1)
}

func TestMoves(t *testing.T) {
	t.Parallel()
	for _, c := range enginetest.Cases("moves") {
		game := findGame(c["game"])
		line, err := engine.NewLine(game, parse(t, game, c["position"])).PlayText(c["move"], engine.Chance{})
		if err != nil {
			t.Errorf("%v: %v", c, err)
		} else if line.Position().String() != c["after"] || winner(line.Status()) != c["winner"] {
			t.Errorf("%v: got %v and the winner %s", c, line.Position(), winner(line.Status()))
		}
	}
}

// messageWords holds what an error message must contain, for each cause that the
// message words differently from the table.
var messageWords = map[string][]string{
	"the target is no power of two":       {"target", "not a power of two"},
	"5 is above the size":                 {"5", "above the size"},
	"a cell floats above a hole":          {"floats above a hole"},
	"an empty cell":                       {"is empty"},
	"no piece there":                      {"no piece in slot 4"},
	"name the four directions":            {"up", "down", "left", "right"},
	"moves nothing; the game is still on": {"moves nothing"},
	"off the board; must not wrap to 1":   {"4294967297", "off the board"},
}

func TestRefusals(t *testing.T) {
	kinds := map[string]error{
		"INVALID_POSITION": engine.ErrInvalidPosition,
		"ILLEGAL_MOVE":     engine.ErrIllegalMove,
		"MATCH_OVER":       engine.ErrGameOver,
	}
	for _, c := range enginetest.Cases("refusals") {
		t.Run(c["game"]+" "+c["cause"], func(t *testing.T) {
			game := findGame(c["game"])
			if (game == nil) != (c["reason"] == "UNKNOWN_GAME") {
				t.Fatalf("the catalog gives %v", game)
			}
			if game == nil {
				return
			}
			p, err := game.Parse(c["position"])
			if c["move"] != "-" && err == nil {
				_, err = engine.NewLine(game, p).PlayText(c["move"], engine.Chance{Rand: seeded(1)})
			}
			checkRefusal(t, err, kinds[c["reason"]])
			words, ok := messageWords[c["cause"]]
			if !ok {
				words = []string{c["cause"]}
			}
			for _, word := range words {
				if !strings.Contains(err.Error(), word) {
					t.Errorf("the message %q lacks %q", err, word)
				}
			}
		})
	}
}

// perft counts the sequences of exactly depth moves. It memoizes the count for
// each position, which keeps millions of sequences quick.
func perft(t *testing.T, p engine.Position, depth int, known map[string]int) int {
	if depth == 1 {
		return len(p.Moves())
	}
	key := p.String() + " " + strconv.Itoa(depth)
	count, ok := known[key]
	if ok {
		return count
	}
	for _, move := range p.Moves() {
		after, _, err := p.Apply(move, engine.Chance{})
		if err != nil {
			t.Fatal(err)
		}
		count += perft(t, after, depth-1, known)
	}
	known[key] = count
	return count
}

func TestPerft(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		known := map[string]int{}
		for _, c := range casesOf(game, "perft") {
			depth, _ := strconv.Atoi(c["depth"])
			if got := perft(t, parse(t, game, c["position"]), depth, known); strconv.Itoa(got) != c["sequences"] {
				t.Errorf("%v: got %d", c, got)
			}
		}
	})
}
