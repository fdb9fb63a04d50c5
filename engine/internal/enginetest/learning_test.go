package enginetest_test

import (
	"errors"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

func TestTheExampleIsALegalMoveThatGains(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		example := game.Info().Example
		before := engine.NewLine(game, parse(t, game, example.Position))
		after, err := before.PlayText(example.Move, engine.Chance{Record: example.Chance})
		if err != nil {
			t.Fatal(err)
		}
		if gain, _ := gainAndLoss(before.Position(), after.Last().Move); gain == 0 || example.Explanation == "" || after.Status().Over() {
			t.Errorf("%+v gains %d, and leaves %v", example, gain, after.Position())
		}
	})
}

// gainAndLoss plays a move, and counts its points or, in a game without points, the pieces
// that it removes.
func gainAndLoss(p engine.Position, move engine.Move) (gain, loss int) {
	after, effect, _ := p.Apply(move, engine.Chance{Rand: seeded(1)})
	status := p.Status()
	if status.Points != nil {
		return after.Status().Points[status.Seat-1] - status.Points[status.Seat-1], 0
	}
	for _, piece := range effect.Removed {
		if piece.Value == status.Seat {
			loss++
		}
	}
	return len(effect.Removed) - loss, loss
}

func briefly() engine.Yield { return func() error { return errors.New("enough") } }

func TestAConsequenceIsWhatTheRulesDo(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		for _, lines := range randomGames(t, game)[:2] {
			for _, line := range lines[max(0, len(lines)-30) : len(lines)-1] {
				for _, e := range game.Analyze(line, briefly()) {
					want := engine.Consequence{Summary: e.Consequence.Summary}
					want.Gain, want.Loss = gainAndLoss(line.Position(), e.Move)
					if after, _, _ := line.Position().Apply(e.Move, engine.Chance{Rand: seeded(1)}); game.Info().Seats > 1 {
						for _, reply := range after.Moves() {
							gain, _ := gainAndLoss(after, reply)
							want.Reply, want.HasReply = max(want.Reply, gain), true
						}
					} else {
						want.Risk = e.Consequence.Risk // it depends on the odds of chance, so the game's own tests check it
					}
					if e.Consequence != want || want.Summary == "" {
						t.Fatalf("%v in %v: got %+v, want %+v", e.Move, line.Position(), e.Consequence, want)
					}
				}
			}
		}
	})
}

func TestAConsequenceInWords(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ game, position, move, want string }{
		{"alak", "x_xxoo__oo_:x", "2-6", "captures 2"},
		{"alak", "xxxx___oooo:x", "0-4", "captures nothing, and leaves nothing to capture"},
		{"alak", "xxx_o_x_ooo:x", "6-7", "captures nothing, and lets o capture 1"},
		{"alak", "xx_xo_o___o:x", "3-5", "gives up 1"},
		{"diamantes", "4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3", "2,2", "takes 5, and leaves at most 3"},
		{"diamantes", "0,0,0,0/0,0,0,0/0,0,0,0/3,3,0,0", "4,1", "takes 2"},
		{"2048", "2,2,2,0/4,4,8,0/0,0,0,2/0,0,0,0", "left", "merges 2 pairs for 12 points"},
		{"2048-random", "2,2,2,0/4,4,8,0/0,0,0,2/0,0,0,0", "down", "merges nothing"},
	} {
		game, got := findGame(c.game), ""
		for _, e := range game.Analyze(engine.NewLine(game, parse(t, game, c.position)), briefly()) {
			if e.Move.String() == c.move {
				got = e.Consequence.Summary
			}
		}
		if got != c.want {
			t.Errorf("%s in %s %q, want %q", c.move, c.position, got, c.want)
		}
	}
}

func TestOnlyAWonGameWithAFurtherGoalContinues(t *testing.T) {
	t.Parallel()
	for position, want := range map[string]string{
		"8,0,0,0/2,0,0,0/0,0,0,0/0,0,0,0:20:8":        "8,0,0,0/2,0,0,0/0,0,0,0/0,0,0,0:20:16",
		"64,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0:0:8":        "64,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0:0:128",
		"4,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0:0:8":         "the game is not won: no tile has reached 8",
		"2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,8:0:8":         "no push would move a tile",
		"32768,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0:0:32768": "there is nothing left to win: 32768 is the largest tile",
	} {
		for _, id := range []string{"2048", "2048-random"} {
			next, err := parse(t, findGame(id), position).(engine.Continuer).Continue()
			if err != nil && err.Error() != want || err == nil && next != parse(t, findGame(id), want) {
				t.Errorf("%s %s goes on as %v (%v), want %s", id, position, next, err, want)
			}
		}
	}
}
