package enginetest_test

import (
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/enginetest"
)

// FuzzPosition gives each text to every game. One that is accepted must keep the
// whole contract, and so must what follows from it.
func FuzzPosition(f *testing.F) {
	for _, c := range enginetest.Cases("refusals") {
		f.Add(c["position"])
	}
	for _, game := range games {
		lines := randomGame(f, game, nil, 1)
		f.Add(lines[len(lines)-1].Position().String())
		for _, form := range typedForms(lines[len(lines)/2].Position().String()) {
			f.Add(form)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, game := range games {
			p, err := game.Parse(text)
			if err != nil {
				checkRefusal(t, err, engine.ErrInvalidPosition)
				continue
			}
			checkPosition(t, game, p)
			if moves := p.Moves(); len(moves) > 0 {
				after, _, _ := p.Apply(moves[len(text)%len(moves)], engine.Chance{Rand: seeded(1)})
				checkPosition(t, game, after)
			}
		}
	})
}

// FuzzMove gives each move and record of chance to the middle of a game of each
// kind.
func FuzzMove(f *testing.F) {
	for _, text := range malformedTexts(30) {
		f.Add(text, text)
	}
	positions := map[engine.Game]engine.Position{}
	for _, game := range games {
		lines := randomGame(f, game, nil, 1)
		middle := len(lines) / 2
		positions[game] = lines[middle-1].Position()
		for _, form := range typedForms(lines[middle].Last().Move.String()) {
			f.Add(form, lines[middle].Last().Chance)
		}
	}
	f.Fuzz(func(t *testing.T, text, record string) {
		for game, p := range positions {
			move, err := p.ParseMove(text)
			if err != nil {
				checkRefusal(t, err, engine.ErrIllegalMove)
				continue
			}
			if back, err := p.ParseMove(move.String()); back != move {
				t.Fatalf("%q reads as %v, and that as %v, %v", text, move, back, err)
			}
			checkApply(t, p, move)
			if after, _, err := p.Apply(move, engine.Chance{Record: record}); err != nil {
				checkRefusal(t, err, engine.ErrIllegalMove)
			} else {
				checkPosition(t, game, after)
			}
		}
	})
}
