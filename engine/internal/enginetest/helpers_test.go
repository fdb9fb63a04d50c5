package enginetest_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/engine/internal/nim"
)

// games has the test game too, which shows that the suite asks for no more than the contract.
var games = append(catalog.Games(), nim.Game())

func eachGame(t *testing.T, test func(*testing.T, engine.Game)) {
	t.Parallel()
	for _, game := range games {
		t.Run(game.Info().ID, func(t *testing.T) {
			t.Parallel()
			test(t, game)
		})
	}
}

// findGame returns the game with an id, or nil.
func findGame(id string) engine.Game {
	for _, game := range games {
		if game.Info().ID == id {
			return game
		}
	}
	return nil
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func deal(t testing.TB, game engine.Game, options engine.Options, rng *rand.Rand) engine.Line {
	t.Helper()
	start, err := game.New(options, rng)
	if err != nil {
		t.Fatal(err)
	}
	return engine.NewLine(game, start)
}

func parse(t testing.TB, game engine.Game, text string) engine.Position {
	t.Helper()
	p, err := game.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

// optionsAt sets each of a game's options as pick says.
func optionsAt(game engine.Game, pick func(engine.Option) int) engine.Options {
	options := engine.Options{}
	for _, o := range game.Info().Options {
		options[o.Name] = pick(o)
	}
	return options
}

func smallest(o engine.Option) int { return o.Min }
func largest(o engine.Option) int  { return o.Max }

// randomGame plays to the end, and returns the line after each move, the start
// first.
func randomGame(t testing.TB, game engine.Game, options engine.Options, seed int) []engine.Line {
	t.Helper()
	const maxMoves = 10_000
	rng := seeded(seed)
	lines := []engine.Line{deal(t, game, options, rng)}
	for line := lines[0]; !line.Status().Over(); lines = append(lines, line) {
		moves := line.Position().Moves()
		if len(moves) == 0 || line.Len() == maxMoves {
			t.Fatalf("%v is not over after %d moves, with %d to choose from", line.Position(), line.Len(), len(moves))
		}
		var err error
		if line, err = line.Play(moves[rng.IntN(len(moves))], engine.Chance{Rand: rng}); err != nil {
			t.Fatal(err)
		}
	}
	return lines
}

// randomGames returns a few games with the usual options and with the smallest.
func randomGames(t testing.TB, game engine.Game) [][]engine.Line {
	t.Helper()
	var played [][]engine.Line
	for seed := range 3 {
		played = append(played, randomGame(t, game, nil, seed), randomGame(t, game, optionsAt(game, smallest), 100+seed))
	}
	return played
}

// checkRefusal checks that an error is of one of some kinds, and that its text
// is safe to send and to show.
func checkRefusal(t testing.TB, err error, kinds ...error) {
	t.Helper()
	if !slices.ContainsFunc(kinds, func(kind error) bool { return errors.Is(err, kind) }) {
		t.Fatalf("got the error %v, want one of %q", err, kinds)
	}
	if text := err.Error(); text == "" || len(text) > 300 || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
		t.Fatalf("the message %.400q is not one short line of text", text)
	}
}
