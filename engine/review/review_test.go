package review

import (
	"errors"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048"
)

func TestClassify(t *testing.T) {
	type evaluation = engine.Evaluation
	estimate := func(value, risk float64) evaluation {
		return evaluation{Value: value, Consequence: engine.Consequence{Risk: risk}}
	}
	proved := func(verdict engine.Result, value, risk float64) evaluation {
		e := estimate(value, risk)
		e.Exact, e.Verdict = true, verdict
		return e
	}
	goesOn, lost := engine.Status{Seat: 1}, engine.Status{Results: []engine.Result{engine.Loss}}
	for name, c := range map[string]struct {
		seats        int
		played, best evaluation
		after        engine.Status
		want         Mistake
	}{
		"within the tolerance":             {2, estimate(5, 0), estimate(9, 0), goesOn, NoMistake},
		"past the tolerance":               {2, estimate(4, 0), estimate(9, 0), goesOn, LostValue},
		"a smaller win":                    {2, proved(engine.Win, 1, 0), proved(engine.Win, 3, 0), goesOn, LostValue},
		"a win given up":                   {2, proved(engine.Draw, 0, 0), proved(engine.Win, 2, 0), goesOn, ChangedVerdict},
		"a loss, where all may be lost":    {2, proved(engine.Loss, -9, 0), estimate(0, 0), goesOn, LostValue},
		"a sure loss, alone":               {1, proved(engine.Loss, 0, 0), estimate(2, 0), goesOn, ChangedVerdict},
		"lost at once, not later":          {1, proved(engine.Loss, 0, 1), proved(engine.Loss, 0, 0), lost, ChangedVerdict},
		"lost at once, as any move would":  {1, proved(engine.Loss, 0, 1), proved(engine.Loss, 0, 1), lost, NoMistake},
		"a needless risk that lost":        {1, estimate(20, 0.1), estimate(22, 0), lost, ChangedVerdict},
		"a needless risk that did not":     {1, estimate(20, 0.1), estimate(22, 0), goesOn, NoMistake},
		"the best move, and a bad new one": {1, estimate(20, 0.1), estimate(20, 0.1), lost, NoMistake},
	} {
		if got := classify(engine.Info{Seats: c.seats, Tolerance: 4}, c.played, c.best, c.after); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestAFatalPushIsMarkedAndExplained(t *testing.T) {
	game := g2048.Classic()
	start, err := game.Parse("8,16,8,64/16,8,16,256/4,16,8,32/0,64,128,32")
	if err != nil {
		t.Fatal(err)
	}
	line, err := engine.NewLine(game, start).Play(g2048.Left, engine.Chance{Record: "2@4,4"})
	if err != nil {
		t.Fatal(err)
	}
	var got []Judgement
	briefly := func(search func(engine.Yield)) error {
		search(func() error { return errors.New("stop") })
		return nil
	}
	err = Moves(line, briefly, func(j Judgement) error { got = append(got, j); return nil })
	if err != nil || len(got) != 1 || got[0].Position != start || got[0].Mistake != ChangedVerdict || got[0].Played.Drawback.Kind != engine.RisksLoss {
		t.Errorf("got %+v, %v", got, err)
	}

	failure := errors.New("no time")
	if err := Moves(line, func(func(engine.Yield)) error { return failure }, nil); !errors.Is(err, failure) {
		t.Errorf("a failure to run gives %v", err)
	}
}
