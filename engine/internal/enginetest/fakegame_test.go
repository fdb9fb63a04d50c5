package enginetest_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

// A fakeGame is won by its only move. The server could host the one that
// newFakeGame returns, and each test case changes it to break one assumption.
type fakeGame struct {
	engine.Game // nil: the checks need no machine and no analysis

	info       engine.Info
	start, end string // the notation of its two positions
	move       engine.Move
	effect     engine.Effect
	points     int // at the end

	caseSensitive   bool // in reading positions, moves and chance
	spaceSensitive  bool // in reading moves
	parsesLegalOnly bool // ParseMove refuses the move once it is played
	hiddenPoints    int  // dealt by New, and missing from the notation
	uncomparable    bool // New returns an uncomparablePosition
}

func newFakeGame() *fakeGame {
	return &fakeGame{
		info:  engine.Info{ID: "fake", Seats: 1, Chance: true, Options: []engine.Option{{Name: "size", Max: 1}}},
		start: "Start", end: "End", move: fakeMove("Go"), effect: engine.Effect{Chance: "Six"},
	}
}

func (g *fakeGame) Info() engine.Info { return g.info }

func (g *fakeGame) New(engine.Options, *rand.Rand) (engine.Position, error) {
	p := fakePosition{game: g, hiddenPoints: g.hiddenPoints}
	if g.uncomparable {
		return uncomparablePosition{fakePosition: p}, nil
	}
	return p, nil
}

func (g *fakeGame) Parse(text string) (engine.Position, error) {
	if !g.matches(text, g.start) && !g.matches(text, g.end) {
		return nil, engine.ErrInvalidPosition
	}
	return fakePosition{game: g, over: g.matches(text, g.end)}, nil
}

func (g *fakeGame) matches(text, notation string) bool {
	return text == notation || !g.caseSensitive && strings.EqualFold(text, notation)
}

type fakePosition struct {
	game         *fakeGame
	over         bool
	hiddenPoints int
}

func (p fakePosition) String() string {
	if p.over {
		return p.game.end
	}
	return p.game.start
}

func (fakePosition) Options() engine.Options { return nil }

func (p fakePosition) Status() engine.Status {
	if p.over {
		return engine.Status{Points: []int{p.game.points + p.hiddenPoints}, Results: []engine.Result{engine.Win}}
	}
	return engine.Status{Seat: 1, Points: []int{0}}
}

func (p fakePosition) Moves() []engine.Move {
	if p.over {
		return nil
	}
	return []engine.Move{p.game.move}
}

func (p fakePosition) ParseMove(text string) (engine.Move, error) {
	if !p.game.spaceSensitive {
		text = strings.TrimSpace(text)
	}
	if !p.game.matches(text, p.game.move.String()) || p.over && p.game.parsesLegalOnly {
		return nil, engine.ErrIllegalMove
	}
	return p.game.move, nil
}

func (p fakePosition) Apply(_ engine.Move, chance engine.Chance) (engine.Position, engine.Effect, error) {
	if chance.Rand == nil && !p.game.matches(chance.Record, p.game.effect.Chance) {
		return nil, engine.Effect{}, engine.ErrIllegalMove
	}
	p.over = true
	return p, p.game.effect, nil
}

type uncomparablePosition struct {
	fakePosition
	_ []int
}

type fakeMove string

func (m fakeMove) String() string { return string(m) }

type uncomparableMove []byte

func (m uncomparableMove) String() string { return string(m) }

// aboveInt32 returns the least number that does not fit an int32. It skips the
// test where no int is that large.
func aboveInt32(t *testing.T) int {
	if strconv.IntSize == 32 {
		t.Skip("every int fits an int32")
	}
	n := math.MaxInt32
	return n + 1
}

func checkRejected(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got the error %v, want one with %q", err, cause)
	}
}

func TestGamesWithinTheLimitsAreAccepted(t *testing.T) {
	for name, change := range map[string]func(*fakeGame){
		"upper case that reads back":   func(*fakeGame) {},
		"the most points":              func(g *fakeGame) { g.points = math.MaxInt32 },
		"a keyword inside a word":      func(g *fakeGame) { g.start, g.move = "result/a", fakeMove("results") },
		"long moves with a move limit": func(g *fakeGame) { g.move, g.info.MoveLimit = fakeMove(strings.Repeat("a", 20)), 1000 },
	} {
		g := newFakeGame()
		change(g)
		if err := validateGame(g); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestGamesThatTheServerCannotHostAreRejected(t *testing.T) {
	for _, c := range []struct {
		name   string
		change func(*fakeGame)
		cause  string
	}{
		{"no seat", func(g *fakeGame) { g.info.Seats = 0 }, "has 0 seats"},
		{"three seats", func(g *fakeGame) { g.info.Seats = 3 }, "has 3 seats"},
		{"a path as id", func(g *fakeGame) { g.info.ID = "../fake" }, "directory name"},
		{"a device as id", func(g *fakeGame) { g.info.ID = "com4" }, "directory name"},
		{"a long id", func(g *fakeGame) { g.info.ID = strings.Repeat("a", 256) }, "directory name"},
		{"a negative limit", func(g *fakeGame) { g.info.RepetitionLimit = -1 }, "is negative"},
		{"a negative tolerance", func(g *fakeGame) { g.info.Tolerance = -1 }, "the tolerance"},
		{"a dash in an option", func(g *fakeGame) { g.info.Options[0].Name = "board-size" }, "the option name"},
		{"rules in Latin-1", func(g *fakeGame) { g.info.Rules = "tama\xf1o" }, "not UTF-8"},
		{"negative points", func(g *fakeGame) { g.points = -1 }, "has -1 points"},
		{"an uncomparable position", func(g *fakeGame) { g.uncomparable, g.info.RepetitionLimit = true, 3 }, "== panics on a position"},
		{"an uncomparable move", func(g *fakeGame) { g.move = uncomparableMove("go") }, "== panics on a move"},
		{"a last row of result", func(g *fakeGame) { g.start = "a/Result" }, "ends in the keyword"},
		{"upper case in a position", func(g *fakeGame) { g.caseSensitive = true }, `position "Start" does not read back`},
		{"upper case in a move", func(g *fakeGame) { g.caseSensitive, g.start = true, "start" }, `move "Go" does not read back`},
		{"upper case in a chance", func(g *fakeGame) { g.caseSensitive, g.start, g.move = true, "start", fakeMove("go") }, "does not replay"},
		{"no spaces around a move", func(g *fakeGame) { g.spaceSensitive = true }, "between spaces"},
		{"a move that parses only while legal", func(g *fakeGame) { g.parsesLegalOnly = true }, "once it is played"},
		{"state outside the notation", func(g *fakeGame) { g.hiddenPoints = 1 }, "does not replay"},
		{"an empty position", func(g *fakeGame) { g.end = "" }, "position has no notation"},
		{"an empty move", func(g *fakeGame) { g.move = fakeMove("") }, "move has no notation"},
		{"a long position", func(g *fakeGame) { g.start = strings.Repeat("a/", 50_000) }, "above the limit"},
		{"a long move", func(g *fakeGame) { g.move = fakeMove(strings.Repeat("a", 20)) }, "above the limit"},
		{"a long chance", func(g *fakeGame) { g.effect.Chance = strings.Repeat("a", 20) }, "above the limit"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := newFakeGame()
			c.change(g)
			checkRejected(t, validateGame(g), c.cause)
		})
	}
}

func TestNotationThatBreaksAGameRecordIsRejected(t *testing.T) {
	for text, cause := range map[string]string{
		"1.5": "reserved character", "a+": "reserved character", "a#": "reserved character", "Result": "keyword",
		"a b": "one word", "a\u00a0b": "one word", "a\x00": "one word", "a\xff": "one word",
	} {
		for part, change := range map[string]func(*fakeGame){
			"position": func(g *fakeGame) { g.start = text },
			"move":     func(g *fakeGame) { g.move = fakeMove(text) },
			"chance":   func(g *fakeGame) { g.effect.Chance = text },
		} {
			t.Run(part+" "+text, func(t *testing.T) {
				g := newFakeGame()
				change(g)
				err := validateGame(g)
				checkRejected(t, err, "the "+part)
				checkRejected(t, err, cause)
			})
		}
	}
}

func TestNumbersAboveInt32AreRejected(t *testing.T) {
	n := aboveInt32(t)
	for cause, change := range map[string]func(*fakeGame){
		"points":     func(g *fakeGame) { g.points = n },
		"the option": func(g *fakeGame) { g.info.Options[0].Max = n },
		"the cell":   func(g *fakeGame) { g.effect.Appeared = []engine.Cell{{Value: n}} },
	} {
		g := newFakeGame()
		change(g)
		checkRejected(t, validateGame(g), cause)
	}
	checkRejected(t, validateEvaluation(engine.Evaluation{Plies: n}), "int32")
}

func TestASummaryThatIsNotUTF8IsRejected(t *testing.T) {
	checkRejected(t, validateEvaluation(engine.Evaluation{Summary: "\xff"}), "UTF-8")
}
