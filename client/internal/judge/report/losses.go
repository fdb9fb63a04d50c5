package report

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/review"
)

const (
	// shownTurns is how many of a program's turns are reviewed, from the end of a game.
	shownTurns = 60
	// shownMistakes is how many of them get a board.
	shownMistakes = 3
	// pulsesPerMove is about 15 ms: more than any level but the best takes, and little enough for a class.
	pulsesPerMove = 15
)

// A turn is one that a student's program had.
type turn struct {
	referee.Turn
	Number int

	before engine.Line
	move   engine.Move // nil if the program failed
	after  engine.Status
}

// A loss is a reviewed game.
type loss struct {
	Heading, Unit string
	IsWhole       bool
	Moves         []reviewedTurn
	Worst         []mistake // in the order of play
}

type reviewedTurn struct {
	turn
	Move, Better string // each may be ""
	judgement    review.Judgement
}

type mistake struct {
	reviewedTurn
	Board [][]cell
	Facts []fact
	Input string // the protocol's line
}

// A fact is one way to compare the move that was played with the best.
type fact struct{ Name, Played, Best string }

// review judges a program's turns in one game. There is at least one.
func (w words) review(ctx context.Context, heading string, turns []turn) (loss, error) {
	info := turns[0].before.Game().Info()
	l := loss{Heading: heading, Unit: w.Text(drawings[info.ID].unit), IsWhole: turns[0].Number <= info.Seats}
	var mistakes []reviewedTurn
	for _, t := range turns {
		r := reviewedTurn{turn: t}
		r.Log = strings.TrimRight(r.Log, "\n")
		if t.move != nil {
			r.Move = t.move.String()
			if r.judgement, _ = review.Move(t.before, t.move, t.after, pulsesPerMove, ctx.Err); r.judgement.Mistake != review.NoMistake {
				r.Better = r.judgement.Best.Move.String()
				mistakes = append(mistakes, r)
			}
		}
		l.Moves = append(l.Moves, r)
	}
	cost := func(r reviewedTurn) float64 { return r.judgement.Best.Value - r.judgement.Played.Value }
	slices.SortStableFunc(mistakes, func(a, b reviewedTurn) int {
		return cmp.Or(cmp.Compare(b.judgement.Mistake, a.judgement.Mistake), cmp.Compare(cost(b), cost(a)))
	})
	mistakes = mistakes[:min(len(mistakes), shownMistakes)]
	slices.SortFunc(mistakes, func(a, b reviewedTurn) int { return cmp.Compare(a.Number, b.Number) })
	for _, r := range mistakes {
		j := r.judgement
		l.Worst = append(l.Worst, mistake{
			reviewedTurn: r, Board: drawBoard(info.ID, j), Facts: w.facts(j),
			Input: strings.TrimSpace(string(protocol.AppendLine(nil, j.Position.String(), j.Position.Moves(), engine.Move.String))),
		})
	}
	return l, ctx.Err()
}

// facts returns what is known of both moves, but for what is nothing in both.
func (w words) facts(j review.Judgement) (facts []fact) {
	add := func(name string, of func(engine.Evaluation) string) {
		if f := (fact{name, of(j.Played), of(j.Best)}); strings.Trim(f.Played+f.Best, "0") != "" {
			facts = append(facts, f)
		}
	}
	add(w.Choose("With the best play after it", "Con el mejor juego después"), w.verdict)
	add(w.Choose("Value", "Valor"), func(e engine.Evaluation) string { return w.Number(math.Round(e.Value*10)/10 + 0) }) // adding 0 drops the sign of -0
	add(w.Choose("You gain at once", "Consigues de inmediato"), func(e engine.Evaluation) string { return fmt.Sprint(e.Consequence.Gain) })
	add(w.Choose("You lose at once", "Pierdes de inmediato"), func(e engine.Evaluation) string { return fmt.Sprint(e.Consequence.Loss) })
	add(w.Choose("The reply can gain", "La respuesta puede conseguir"), func(e engine.Evaluation) string { return fmt.Sprint(e.Consequence.Reply) })
	add(w.Choose("Risk of losing at once, in %", "Riesgo de perder ya, en %"), func(e engine.Evaluation) string { return w.Number(math.Round(100 * e.Consequence.Risk)) })
	return facts
}

// verdict is "" if none is proved.
func (w words) verdict(e engine.Evaluation) string {
	verdict := map[engine.Result]string{
		engine.Win: w.Choose("wins", "gana"), engine.Draw: w.Choose("draws", "empata"), engine.Loss: w.Choose("loses", "pierde"),
	}[e.Verdict]
	if e.Plies > 0 {
		verdict += fmt.Sprint(w.Choose(" in ", " en "), e.Plies)
	}
	return verdict
}

// heading says which game this is. The opponent is "" in a game for one, and seat is from 1.
func (w words) heading(opponent string, deal, seat int, points string) string {
	heading := fmt.Sprintf(w.Choose("Deal %d", "Reparto %d"), deal)
	if opponent != "" {
		heading += fmt.Sprintf(w.Choose(", in seat %d against %s", ", en el puesto %d contra %s"), seat, opponent)
	}
	if points != "" {
		heading += ": " + points + w.Choose(" points", " puntos")
	}
	return heading
}

// score returns a seat's points, and then any opponent's. It is "" in a game without points.
func score[N int | int32](points []N, seatIndex int) string {
	var parts []string
	for i := range points {
		parts = append(parts, fmt.Sprint(points[(seatIndex+i)%len(points)]))
	}
	return strings.Join(parts, "–")
}
