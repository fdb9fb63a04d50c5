package marking

import (
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/report"
	"github.com/gamesd/gamesd/client/internal/render"
)

// checksText ends with a table, which so stays in view: of the rules for one program, and of the
// programs for a class.
func checksText(s render.Screen, c report.Checks) (text string) {
	w := writer{s, c.Language}
	for i, r := range c.Reports {
		if details := w.findings(r); details != "" {
			text += w.heading(c.Entrants[i]) + details + "\n"
		}
	}
	if len(c.Reports) == 1 {
		return text + w.rulesTable(c.Reports[0])
	}
	return text + w.classTable(c)
}

// findings returns all there is to say of a program, besides the rules that it passed.
func (w writer) findings(r *checks.Report) string {
	var text strings.Builder
	text.WriteString(entrants.Indent(notes(r, w.language)))
	for _, f := range r.Findings {
		if f.Verdict != checks.Failed {
			continue
		}
		text.WriteString("\n" + w.Columns("  ", [][]string{{w.Warning(f.ID), f.Statement.In(w.language)}}) +
			evidence(w.say("Input:", "Entrada:"), f.Input) +
			evidence(w.say("Expected:", "Se esperaba:"), f.Expected.In(w.language)) +
			evidence(w.say("Got:", "Se obtuvo:"), f.Got.In(w.language)) +
			w.Columns("    ", [][]string{{f.Advice.In(w.language)}}))
	}
	for _, gap := range r.Unjudged() {
		text.WriteString("\n" + w.Columns("  ", [][]string{{w.say("Not judged:", "Sin comprobar:"), strings.Join(gap.Rules, ", ") + ". " + gap.Why.In(w.language)}}))
	}
	return text.String()
}

// evidence wraps nothing, since it is lined up, or is there to be copied.
func evidence(label, text string) string {
	switch text = strings.TrimRight(text, "\n"); {
	case text == "":
		return ""
	case strings.Contains(text, "\n"):
		return "    " + label + "\n      " + strings.ReplaceAll(text, "\n", "\n      ") + "\n"
	}
	return "    " + label + " " + text + "\n"
}

func (w writer) verdict(v checks.Verdict) string {
	word := report.Verdicts[v].In(w.language)
	if v == checks.Passed {
		return word
	}
	return w.Warning(word)
}

func (w writer) rulesTable(r *checks.Report) string {
	var rows [][]string
	for _, f := range r.Findings {
		rows = append(rows, []string{w.verdict(f.Verdict), f.ID, f.Statement.In(w.language)})
	}
	return w.Columns("", rows) + "\n" + w.Paragraph(fmt.Sprintf(
		w.say("It passed %d of %d rules, for a mark of %v.", "Cumple %d de %d reglas, y su nota es %v."), r.Count(checks.Passed), len(r.Findings), report.Mark(r)))
}

func (w writer) classTable(c report.Checks) string {
	rows := [][]string{{w.say("ENTRANT", "PARTICIPANTE"), w.say("MARK", "NOTA"), w.say("RESULT", "RESULTADO")}}
	passed := 0
	for i, r := range c.Reports {
		var failed []string
		for _, f := range r.Findings {
			if f.Verdict == checks.Failed {
				failed = append(failed, f.ID)
			}
		}
		var results []string
		if len(failed) > 0 {
			results = append(results, w.verdict(checks.Failed)+" "+strings.Join(failed, ", "))
		}
		if count := r.Count(checks.Unjudged); count > 0 {
			results = append(results, fmt.Sprint(count, " ", w.verdict(checks.Unjudged)))
		}
		if results == nil {
			results, passed = []string{w.verdict(checks.Passed)}, passed+1
		}
		rows = append(rows, []string{w.Bold(c.Entrants[i].Player), fmt.Sprintf("%4v", report.Mark(r)), strings.Join(results, "; ")})
	}
	return w.Columns("", rows) + "\n" + w.Paragraph(fmt.Sprintf(w.say("%d of %d programs passed every rule.", "%d de %d programas cumplen todas las reglas."), passed, len(c.Reports)))
}
