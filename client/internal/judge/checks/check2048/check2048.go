// Package check2048 checks an answer to the assignment 2048: a Python file that defines
// move2048(state, move), or a filter in any language that does the same for each line.
package check2048

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// Assignment returns the assignment 2048.
func Assignment() checks.Assignment {
	return checks.Assignment{ID: "2048", Rules: allRules(), Function: functionName, Check: check}
}

func allRules() []*checks.Rule {
	return slices.Concat([]*checks.Rule{checks.Runs}, pushRules, []*checks.Rule{repeatable})
}

func check(ctx context.Context, subject checks.Subject, rng *rand.Rand, report *checks.Report) error {
	tests := newTests(rng)
	checkWith := func(command sandbox.Command) (*checks.Report, error) {
		p := &program{form: filter{}, runsLeft: maxRuns, hangsLeft: maxHangs, known: map[push]answer{}, batchSize: len(tests)}
		if subject.Python.DefinesFunction {
			p.form, p.limit = function{}, firstLimit // the driver stops a loop sooner, and tells where it is
		}
		p.sandboxed = subject.Sandbox.Program(p.command(command), subject.Limits)
		defer p.sandboxed.Free()
		e := &examiner{p, tests, checks.NewReport(allRules())}
		if err := e.checkRuns(ctx); err != nil || e.failed(checks.Runs) {
			return e.report, err
		}
		return e.report, e.examine(ctx)
	}
	found, err := checkWith(subject.Command)
	if err == nil && subject.Language == "Python" {
		found, err = allowForInstallation(found, subject.Python.Version2, checkWith)
	}
	if err != nil {
		return err
	}
	*report = *found
	if subject.Language == "Python" && !subject.Python.DefinesFunction {
		report.Notes = append(report.Notes, takenForFilter)
	}
	return nil
}

// checkRuns passes a program that gives a board for the simplest push in some direction.
func (e *examiner) checkRuns(ctx context.Context) error {
	var first checks.Failure
	var loading string
	for i, direction := range directions {
		p := push{direction: direction}
		p.board[cellAt(direction, 0, 1)] = 2
		a, err := e.alone(ctx, p)
		if err != nil {
			return err
		}
		if a.loading != "" && loading == "" {
			loading = a.loading
			e.report.Notes = append(e.report.Notes, passedOver.Then(quote(loading)))
		}
		if a.isBoard() {
			e.report.Pass(checks.Runs)
			return nil
		}
		if i == 0 {
			first = checks.Failure{Input: e.line(p), Expected: wording.Verbatim(newTest(p).want.String()), Got: a.fault}
		}
		if a.hung {
			break
		}
	}
	e.report.Fail(checks.Runs, first)
	return nil
}

var passedOver = wording.Text{
	En: "A statement outside the function failed, and was passed over:",
	Es: "Una instrucción fuera de la función falló y se pasó por alto:",
}

var takenForFilter = wording.Text{
	En: "It defines no function move2048, so it was run as a filter: a line in, and a board out.",
	Es: "No define ninguna función move2048, así que se ejecutó como un filtro: lee una línea y escribe un tablero.",
}
