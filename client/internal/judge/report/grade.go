package report

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/sheet"
)

// Grades is the report on a grading.
type Grades struct {
	*judge.Grades
	Seed     int64
	Language string // "en" or "es"
}

func (g Grades) words() words { return words{sheet.Language(g.Language)} }

// Terms returns all that the grades depend on, besides the programs and the levels.
func (g Grades) Terms() string {
	return g.words().terms(g.Match, g.Deals) + fmt.Sprint(g.words().Choose(" · seed ", " · semilla "), g.Seed)
}

// Sheet returns a row for each entrant.
func (g Grades) Sheet(format gamesv1.SheetFormat) ([]byte, error) {
	w := g.words()
	forScripts := sheet.Table{Header: slices.Concat([]string{"game", "player", "name", "id", "grade"}, g.Against, []string{"faults", "note", "program", "seed"})}
	forPeople := sheet.Table{Name: w.Choose("Grades", "Notas"), Header: []string{w.Choose("Name", "Nombre"), "ID", w.Choose("Entrant", "Participante"), w.Choose("Grade", "Nota")}}
	for _, level := range g.Against {
		forPeople.Header = append(forPeople.Header, w.Choose("Against ", "Contra ")+level)
	}
	forPeople.Header = append(forPeople.Header,
		w.Choose("Lost by a fault", "Perdidas por fallo"), w.Choose("What went wrong", "Qué falló"), w.Choose("Program", "Programa"), w.Choose("Terms", "Condiciones"))
	for _, r := range g.Results {
		results := []sheet.Cell{sheet.Number(r.Grade)}
		for _, level := range r.Levels {
			results = append(results, sheet.Share(level.Share))
		}
		results = append(results, sheet.Number(r.Faults), sheet.Text(w.Text(r.Note)), sheet.Text(r.Source))
		forScripts.Rows = append(forScripts.Rows, slices.Concat(namesForScripts(g.Match.GetGame(), r.Entrant), results, []sheet.Cell{sheet.Text(fmt.Sprint(g.Seed))}))
		forPeople.Rows = append(forPeople.Rows, slices.Concat(namesForPeople(r.Entrant), results, []sheet.Cell{sheet.Text(g.Terms())}))
	}
	return encode(format, forScripts, forPeople)
}

func namesForScripts(game string, e judge.Entrant) []sheet.Cell {
	return []sheet.Cell{sheet.Text(game), sheet.Text(e.Player), sheet.Text(e.Name), sheet.Text(e.ID)}
}

func namesForPeople(e judge.Entrant) []sheet.Cell {
	return []sheet.Cell{sheet.Text(e.Name), sheet.Text(e.ID), sheet.Text(e.Player)}
}

func (w words) pageOf(e judge.Entrant, title string) page {
	return page{words: w, Student: cmp.Or(e.Name, e.Player), ID: e.ID, Program: e.Source, Title: title}
}

type gradePage struct {
	page
	Result   judge.Grade
	Terms    string
	IsForOne bool
}

// Page returns the page of the result with an index.
func (g Grades) Page(ctx context.Context, index int) ([]byte, error) {
	game, err := judge.FindGame(g.Match.GetGame())
	if err != nil {
		return nil, err
	}
	w, result := g.words(), g.Results[index]
	p := gradePage{w.pageOf(result.Entrant, w.Choose("Grade", "Nota")), result, g.Terms(), game.Info().Seats == 1}
	p.Note = w.Text(result.Note)
	for _, lost := range result.Losses {
		reviewed, err := w.review(ctx, w.heading(lost.Level, lost.Deal, lost.Seat, score(lost.Line.Status().Points, lost.Seat-1)), ownTurns(lost))
		if err != nil {
			return nil, err
		}
		p.Losses = append(p.Losses, reviewed)
	}
	return render("grade.html", p)
}

func (p gradePage) Percent(share float64) string { return p.Number(math.Round(1000*share) / 10) }

// ownTurns returns the entrant's last turns.
func ownTurns(lost judge.Loss) (turns []turn) {
	line := lost.Line
	if lost.Fault != nil {
		turns = append(turns, turn{Turn: lost.Turns[line.Len()], Number: line.Len() + 1, before: line})
	}
	for line.Len() > 0 && len(turns) < shownTurns {
		before := line.Back(1)
		if step := line.Last(); step.Seat == lost.Seat {
			turns = append(turns, turn{Turn: lost.Turns[before.Len()], Number: line.Len(), before: before, move: step.Move, after: line.Status()})
		}
		line = before
	}
	slices.Reverse(turns)
	return turns
}
