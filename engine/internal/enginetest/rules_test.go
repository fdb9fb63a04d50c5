package enginetest_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/gamesd/gamesd/engine"
)

func TestInfo(t *testing.T) {
	seen := map[string]bool{}
	for _, game := range games {
		info := game.Info()
		if seen[info.ID] || !idPattern.MatchString(info.ID) {
			t.Errorf("the id %q is taken, or is not one lower-case word", info.ID)
		}
		seen[info.ID] = true
		if info.Summary == "" || strings.Contains(info.Summary, "\n") || info.Rules == "" || info.Seats < 1 {
			t.Errorf("%s is not fully described: %+v", info.ID, info)
		}
	}
}

func TestDeals(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		for _, options := range []engine.Options{nil, optionsAt(game, smallest), optionsAt(game, largest)} {
			first, again := deal(t, game, options, seeded(1)).Position(), deal(t, game, options, seeded(1)).Position()
			if first.Status().Seat != 1 || first.String() != again.String() || parse(t, game, first.String()).String() != first.String() {
				t.Errorf("the deal with %v is not seat 1's, not repeatable, or not read back", options)
			}
		}
		refused := []engine.Options{{"colour": 1}}
		for _, o := range game.Info().Options {
			refused = append(refused, engine.Options{o.Name: o.Min - 1}, engine.Options{o.Name: o.Max + 1})
		}
		for _, options := range refused {
			_, err := game.New(options, seeded(1))
			checkRefusal(t, err, engine.ErrInvalidOption)
		}
	})
}

// A save, an export and a rematch have only the position to tell them the options.
func TestEveryPositionStatesTheOptionsOfItsDeal(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		info := game.Info()
		for _, options := range []engine.Options{nil, info.Standard, optionsAt(game, smallest)} {
			want, _ := info.Resolve(options)
			for _, line := range randomGame(t, game, options, 1) {
				if got, err := info.Resolve(parse(t, game, line.Position().String()).Options()); err != nil || !maps.Equal(got, want) {
					t.Fatalf("%v states the options %v, want %v: %v", line.Position(), got, want, err)
				}
			}
		}
	})
}

func TestEveryPositionOfRandomPlay(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		for _, lines := range randomGames(t, game) {
			for _, line := range lines {
				checkPosition(t, game, line.Position())
			}
		}
	})
}

// checkPosition checks all that the contract promises of one position.
func checkPosition(t testing.TB, game engine.Game, p engine.Position) {
	t.Helper()
	checkStatus(t, game.Info(), p)
	text, moves := p.String(), p.Moves()
	if err := validatePosition(game, p, moves...); err != nil {
		t.Fatal(err)
	}
	back := parse(t, game, text)
	if strings.ContainsFunc(text, unicode.IsSpace) || back.String() != text ||
		!reflect.DeepEqual(back.Status(), p.Status()) || !slices.Equal(back.Moves(), moves) {
		t.Fatalf("%q is not one word that reads back the same", text)
	}
	if game.Info().RepetitionLimit > 0 && back != p {
		t.Fatalf("%s does not equal itself read back", text)
	}
	for i, move := range moves {
		if slices.Contains(moves[:i], move) {
			t.Fatalf("%s lists %v twice", text, move)
		}
		checkMove(t, game.Info(), p, move)
	}
}

func checkStatus(t testing.TB, info engine.Info, p engine.Position) {
	t.Helper()
	status := p.Status()
	results := 0
	if status.Over() {
		results = info.Seats
	}
	unknown := func(r engine.Result) bool { return r < engine.Loss || r > engine.Win }
	switch {
	case status.Seat < 0 || status.Seat > info.Seats, status.Ending != engine.PlayedOut,
		status.Points != nil && len(status.Points) != info.Seats,
		len(status.Results) != results, slices.ContainsFunc(status.Results, unknown),
		results == 2 && status.Results[0]-engine.Draw != engine.Draw-status.Results[1],
		status.Over() != (len(p.Moves()) == 0):
		t.Fatalf("%v has the status %+v and %d moves", p, status, len(p.Moves()))
	}
}

// checkMove checks that a listed move reads back, applies, and replays from its
// record of chance.
func checkMove(t testing.TB, info engine.Info, p engine.Position, move engine.Move) {
	t.Helper()
	if back, err := p.ParseMove(move.String()); err != nil || back != move || strings.ContainsFunc(move.String(), unicode.IsSpace) {
		t.Fatalf("at %v the move %q reads back as %v, %v", p, move, back, err)
	}
	after, effect, err := p.Apply(move, engine.Chance{Rand: seeded(1)})
	if err != nil {
		t.Fatalf("%v refuses its own move %v: %v", p, move, err)
	}
	if effect.Chance != "" && !info.Chance || strings.ContainsFunc(effect.Chance, unicode.IsSpace) {
		t.Fatalf("at %v the move %v records the chance %q", p, move, effect.Chance)
	}
	replayed, sameEffect, err := p.Apply(move, engine.Chance{Record: effect.Chance})
	if err != nil || !reflect.DeepEqual(replayed, after) || !reflect.DeepEqual(sameEffect, effect) {
		t.Fatalf("at %v the move %v with %+v replays as %v with %+v, %v", p, move, effect, replayed, sameEffect, err)
	}
}

func TestUnlistedMovesAreRefused(t *testing.T) {
	// The moves of other positions, other sizes and other games, and no move.
	candidates := []engine.Move{nil}
	for _, game := range games {
		for _, line := range randomGame(t, game, nil, 1) {
			for _, move := range line.Position().Moves() {
				if !slices.Contains(candidates, move) {
					candidates = append(candidates, move)
				}
			}
		}
	}
	eachGame(t, func(t *testing.T, game engine.Game) {
		for _, lines := range randomGames(t, game) {
			for _, line := range lines[max(0, len(lines)-12):] {
				for _, move := range candidates {
					checkApply(t, line.Position(), move)
				}
			}
		}
	})
}

// checkApply checks that a move applies just when it is listed.
func checkApply(t testing.TB, p engine.Position, move engine.Move) {
	t.Helper()
	_, _, err := p.Apply(move, engine.Chance{Rand: seeded(1)})
	switch {
	case p.Status().Over():
		checkRefusal(t, err, engine.ErrGameOver)
	case !slices.Contains(p.Moves(), move):
		checkRefusal(t, err, engine.ErrIllegalMove)
	case err != nil:
		t.Fatalf("%v refuses its own move %v: %v", p, move, err)
	}
}

func TestImpossibleChanceIsRefused(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		p := deal(t, game, nil, seeded(1)).Position()
		records := []string{"luck", "8@1,1", "2@9,9", "\x1b[2J\xff"}
		if game.Info().Chance {
			records = append(records, "")
		}
		for _, record := range records {
			_, _, err := p.Apply(p.Moves()[0], engine.Chance{Record: record})
			checkRefusal(t, err, engine.ErrIllegalMove)
		}
	})
}

func TestPositionsAreImmutable(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		for _, line := range randomGame(t, game, nil, 1) {
			p := line.Position()
			reparsed := parse(t, game, p.String())
			wantStatus, wantMoves := reparsed.Status(), slices.Clone(reparsed.Moves())
			wantStatus.Points, wantStatus.Results = slices.Clone(wantStatus.Points), slices.Clone(wantStatus.Results)

			for _, move := range p.Moves() {
				_, effect, _ := p.Apply(move, engine.Chance{Rand: seeded(1)})
				clear(effect.Removed)
				clear(effect.Appeared)
			}
			clear(p.Moves())
			clear(p.Status().Points)
			clear(p.Status().Results)
			if p.String() != reparsed.String() || !reflect.DeepEqual(p.Status(), wantStatus) || !slices.Equal(p.Moves(), wantMoves) {
				t.Fatalf("%v has changed to %v", reparsed, p)
			}
		}
	})
}

func TestBackReturnsToEveryEarlierLine(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		lines := randomGame(t, game, nil, 1)
		end := lines[len(lines)-1]
		for _, want := range lines {
			got := end.Back(end.Len() - want.Len())
			if got.Position().String() != want.Position().String() || !reflect.DeepEqual(got.Status(), want.Status()) || got.Last() != want.Last() {
				t.Fatalf("back at move %d stands %v, want %v", want.Len(), got.Position(), want.Position())
			}
		}
	})
}
