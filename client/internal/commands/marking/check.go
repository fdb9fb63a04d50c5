package marking

import (
	"context"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/destination"
	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/checks/check2048"
	"github.com/gamesd/gamesd/client/internal/judge/checks/checkalak"
	"github.com/gamesd/gamesd/client/internal/judge/checks/checkdiamantes"
	"github.com/gamesd/gamesd/client/internal/judge/report"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/engine/phrase"
)

// checkSeed gives every run the same random cases, so a student sees at home what the teacher will.
const checkSeed = 1

var assignments = map[string]func() checks.Assignment{"2048": check2048.Assignment, "alak": checkalak.Assignment, "diamantes": checkdiamantes.Assignment}

func (g *group) checkCommand() *cli.Command {
	return &cli.Command{
		Name:    "check",
		Args:    []cli.Arg{cli.OneOf("2048", "alak", "diamantes"), entrants.Arg},
		Summary: "test answers to a game's original assignment against its rules",
		Details: "An answer is a program like the one that classic runs; for 2048 it may be a Python file that defines move2048. " +
			"An entrant is NAME=COMMAND, or a path: a file, a folder, a zip, or a whole class as Moodle or Canvas gives it. " +
			"Each failed rule comes with the smallest input that shows it. The exit status is 1 if any program fails.",
		Examples: []string{"check 2048 solution.py", "check alak students/*", "check diamantes class.zip --xlsx marks.xlsx --out reports/"},
		Flags:    append(slices.Clone(destination.Flags), flags.Parallel, flags.Memory, flags.NoSandbox),
		RawArgs:  true,
		Run:      g.check,
	}
}

func (g *group) check(ctx context.Context, call cli.Call) error {
	newAssignment, ok := assignments[strings.ToLower(call.Arg(0))]
	if !ok {
		return call.UsageErrorf("there is no assignment %s", phrase.Quote(call.Arg(0)))
	}
	parallel, err := readParallel(call)
	if err != nil {
		return err
	}
	to, err := destination.Read(call, g.Out)
	if err != nil {
		return err
	}
	run, err := entrants.Find(call, g.Out, g.Server.DataDir(), call.Args[1:], nil)
	if err != nil {
		return err
	}
	defer run.Close()
	if len(run.Entrants) == 0 {
		return errNoEntrants
	}
	assignment := newAssignment()
	run.Function = assignment.Function
	if err := entrants.Build(ctx, g.Out, run); err != nil {
		return err
	}
	result, total := report.Checks{Assignment: assignment, Entrants: run.Entrants, Language: to.Language}, int32(len(run.Entrants))
	bar := g.Out.NewProgressBar(output.Progress{Unit: "checks", Total: total})
	result.Reports, err = run.Check(ctx, result.Assignment, checkSeed, parallel, func(done int) { bar.Set(int32(done), total) })
	bar.Erase()
	if err == nil {
		err = g.report(ctx, to, result, run.Entrants, output.Fields{"checks": checksJSON(result)}, checksText(g.Out.Screen(), result))
	}
	if err == nil && slices.ContainsFunc(result.Reports, func(r *checks.Report) bool { return r.Verdict() == checks.Failed }) {
		return failure.ErrReported
	}
	return err
}

var errNoEntrants = failure.Errorf(failure.InvalidRequest, "no program was found: give a file, a folder, a zip or NAME=COMMAND")

type checkJSON struct {
	student
	Passed *bool      `json:"passed"`
	Mark   float64    `json:"mark"`
	Note   string     `json:"note"`
	Rules  []ruleJSON `json:"rules"`
}

type ruleJSON struct {
	Rule     string `json:"rule"`
	Passed   *bool  `json:"passed"`
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
	Note     string `json:"note"` // the advice on a failure, or why it was not judged
}

// passedJSON is null for what was not judged.
var passedJSON = map[checks.Verdict]*bool{checks.Passed: new(true), checks.Failed: new(false)}

func checksJSON(c report.Checks) (list []checkJSON) {
	for i, r := range c.Reports {
		entry := checkJSON{student: studentOf(c.Entrants[i]), Passed: passedJSON[r.Verdict()], Mark: report.Mark(r), Note: notes(r, c.Language)}
		for _, f := range r.Findings {
			note := f.Why
			if f.Verdict == checks.Failed {
				note = f.Advice
			}
			entry.Rules = append(entry.Rules, ruleJSON{f.ID, passedJSON[f.Verdict], f.Input, f.Expected.In(c.Language), f.Got.In(c.Language), note.In(c.Language)})
		}
		list = append(list, entry)
	}
	return list
}

func notes(r *checks.Report, language string) string {
	var lines []string
	for _, note := range r.Notes {
		lines = append(lines, note.In(language))
	}
	return strings.Join(lines, "\n")
}
