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
	// yieldsPerMove is about 15 ms: more than any level but the best takes, and little enough for a class.
	yieldsPerMove = 15
	// yieldsPerMistake confirms an estimate before it gets a board.
	yieldsPerMistake = 100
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
	Worst         []mistake     // in the order of play
	Failed        *reviewedTurn // the turn in which it made no move, if any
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
	l := loss{Heading: heading, Unit: w.Text(drawingOf(info.ID).unit), IsWhole: turns[0].Number <= info.Seats, Moves: make([]reviewedTurn, len(turns))}
	var mistakes []*reviewedTurn
	for i, t := range turns {
		r := &l.Moves[i]
		r.turn, r.Log = t, strings.TrimRight(t.Log, "\n")
		if t.move == nil {
			l.Failed = r
		} else if r.judge(ctx, yieldsPerMove) {
			mistakes = append(mistakes, r)
		}
	}
	cost := func(r *reviewedTurn) float64 { return r.judgement.Best.Value - r.judgement.Played.Value }
	slices.SortStableFunc(mistakes, func(a, b *reviewedTurn) int {
		return cmp.Or(cmp.Compare(b.judgement.Mistake, a.judgement.Mistake), cmp.Compare(cost(b), cost(a)))
	})
	for _, r := range mistakes[:min(len(mistakes), shownMistakes)] {
		if isProved(r.judgement) || r.judge(ctx, yieldsPerMistake) {
			j := r.judgement
			l.Worst = append(l.Worst, mistake{
				reviewedTurn: *r, Board: drawBoard(info.ID, j), Facts: w.facts(j, drawingOf(info.ID)),
				Input: strings.TrimSpace(string(protocol.AppendLine(nil, j.Position.String(), j.Position.Moves(), engine.Move.String))),
			})
		}
	}
	slices.SortFunc(l.Worst, func(a, b mistake) int { return cmp.Compare(a.Number, b.Number) })
	return l, ctx.Err()
}

// judge reviews the turn's move, and tells whether that was a mistake.
func (r *reviewedTurn) judge(ctx context.Context, yields int) bool {
	r.judgement, _ = review.Move(r.before, r.move, r.after, yields, ctx.Err)
	r.Move, r.Better = r.move.String(), ""
	if r.judgement.Mistake != review.NoMistake {
		r.Better = r.judgement.Best.Move.String()
	}
	return r.Better != ""
}

func isProved(j review.Judgement) bool { return j.Played.Exact && j.Best.Exact }

// facts returns what is known of both moves, but for what is nothing in both.
func (w words) facts(j review.Judgement, d drawing) (facts []fact) {
	add := func(name string, of func(engine.Evaluation) float64) {
		if played, best := of(j.Played), of(j.Best); played != 0 || best != 0 {
			facts = append(facts, fact{name, w.Number(played), w.Number(best)})
		}
	}
	if played, best := w.verdict(j.Played), w.verdict(j.Best); isProved(j) && played != best {
		facts = append(facts, fact{w.Choose("Result with perfect play", "Resultado con juego perfecto"), played, best})
	}
	add(w.Choose("Value", "Valor"), func(e engine.Evaluation) float64 { return math.Round(e.Value*10)/10 + 0 }) // adding 0 drops the sign of -0
	add(w.Text(d.gain), func(e engine.Evaluation) float64 { return float64(e.Consequence.Gain) })
	add(w.Choose("Your own that it gives up", "Las tuyas que entrega"), func(e engine.Evaluation) float64 { return float64(e.Consequence.Loss) })
	add(w.Choose("The most that your opponent can take next", "Lo máximo que puede tomar luego el rival"), func(e engine.Evaluation) float64 { return float64(e.Consequence.Reply) })
	add(w.Choose("Risk of losing at once, in %", "Riesgo de perder en el acto, en %"), func(e engine.Evaluation) float64 { return math.Round(100 * e.Consequence.Risk) })
	return facts
}

func (w words) verdict(e engine.Evaluation) string {
	verdict := map[engine.Result]string{
		engine.Win: w.Choose("wins", "gana"), engine.Draw: w.Choose("draws", "empata"), engine.Loss: w.Choose("loses", "pierde"),
	}[e.Verdict]
	switch {
	case e.Plies == 1:
		return verdict + w.Choose(" at once", " en el acto")
	case e.Plies > 1:
		return verdict + fmt.Sprintf(w.Choose(" in %d moves", " en %d jugadas"), e.Plies)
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
		heading += w.Choose(": you scored ", ": anotaste ") + points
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
