package report

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/sheet"
)

// Verdicts has the words for each verdict of a check.
var Verdicts = map[checks.Verdict]wording.Text{
	checks.Passed:   {En: "passed", Es: "cumple"},
	checks.Failed:   {En: "failed", Es: "falla"},
	checks.Unjudged: {En: "not judged", Es: "sin comprobar"},
}

// Checks is the report on the answers to an assignment.
type Checks struct {
	Assignment checks.Assignment
	Entrants   []judge.Entrant
	Reports    []*checks.Report // one for each entrant
	Language   string           // "en" or "es"
}

func (c Checks) words() words { return words{sheet.Language(c.Language)} }

// Mark returns the percentage of the rules that a program passed, as a whole number.
func Mark(r *checks.Report) float64 {
	return math.Floor(float64(100*r.Count(checks.Passed)) / float64(len(r.Findings)))
}

// Sheet returns a row for each entrant, with a column for each rule.
func (c Checks) Sheet(format gamesv1.SheetFormat) ([]byte, error) {
	w := c.words()
	var rules []string
	for _, rule := range c.Assignment.Rules {
		rules = append(rules, rule.ID)
	}
	forScripts := sheet.Table{Header: slices.Concat([]string{"game", "player", "name", "id", "mark", "result"}, rules, []string{"note", "program"})}
	forPeople := sheet.Table{Name: w.Choose("Marks", "Notas"), Header: slices.Concat(
		[]string{w.Choose("Name", "Nombre"), "ID", w.Choose("Entrant", "Participante"), w.Choose("Mark", "Nota"), w.Choose("Result", "Resultado")},
		rules, []string{w.Choose("Remarks", "Observaciones"), w.Choose("Program", "Programa")})}
	for i, e := range c.Entrants {
		r := c.Reports[i]
		results := func(verdictsIn words) []sheet.Cell {
			cells := []sheet.Cell{sheet.Number(Mark(r)), sheet.Text(verdictsIn.Text(Verdicts[r.Verdict()]))}
			for _, f := range r.Findings {
				cells = append(cells, sheet.Text(verdictsIn.Text(Verdicts[f.Verdict])))
			}
			return append(cells, sheet.Text(strings.Join(w.remarks(e, r), "\n")), sheet.Text(e.Source))
		}
		forScripts.Rows = append(forScripts.Rows, append(namesForScripts(c.Assignment.ID, e), results(words{sheet.English})...))
		forPeople.Rows = append(forPeople.Rows, append(namesForPeople(e), results(w)...))
	}
	return encode(format, forScripts, forPeople)
}

// remarks returns what a teacher should read before taking a mark as it stands.
func (w words) remarks(e judge.Entrant, r *checks.Report) (remarks []string) {
	if !e.CanPlay() {
		return []string{w.Text(e.Problem)}
	}
	for _, note := range r.Notes {
		remarks = append(remarks, w.Text(note))
	}
	for _, u := range r.Unjudged() {
		remarks = append(remarks, fmt.Sprintf("%s: %s", strings.Join(u.Rules, ", "), w.Text(u.Why)))
	}
	return remarks
}

type checkPage struct {
	page
	*checks.Report
}

// Page returns the page of the entrant with an index.
func (c Checks) Page(_ context.Context, index int) ([]byte, error) {
	return render("check.html", checkPage{c.words().pageOf(c.Entrants[index], c.Assignment.ID), c.Reports[index]})
}

func (p checkPage) Mark() float64 { return Mark(p.Report) }
func (p checkPage) Passes() int   { return p.Count(checks.Passed) }

func (p checkPage) Failures() []checks.Finding {
	return slices.DeleteFunc(slices.Clone(p.Findings), func(f checks.Finding) bool { return f.Verdict != checks.Failed })
}

func (p checkPage) Word(v checks.Verdict) string { return p.Text(Verdicts[v]) }

func (checkPage) Class(v checks.Verdict) string {
	return map[checks.Verdict]string{checks.Passed: "good", checks.Failed: "bad"}[v]
}
