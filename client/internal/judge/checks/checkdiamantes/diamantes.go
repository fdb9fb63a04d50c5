// Package checkdiamantes checks the menu program of Diamantes, as a person at its terminal would.
//
// The program deals its own boards, and nearly all its wording is its own. So the check reads
// the boards, steers games to the situations that a rule is about, and leaves a rule unjudged
// where it does not understand a screen. It learns from /proc when the program waits for input,
// so it never guesses by a pause.
package checkdiamantes

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
)

// maxTimeouts is how often a program may hang before its check ends.
const maxTimeouts = 2

// Assignment returns the menu program of Diamantes.
func Assignment() checks.Assignment { return assignment(replyLimit) }

func assignment(limit time.Duration) checks.Assignment {
	return checks.Assignment{ID: "diamantes", Rules: rules, Check: func(ctx context.Context, subject checks.Subject, rng *rand.Rand, report *checks.Report) error {
		return check(ctx, subject, rng, report, limit)
	}}
}

// A checker is the check of one program.
type checker struct {
	dialog
	rng    *rand.Rand
	report *checks.Report

	// These say how the program is understood.
	reader       boardReader
	separator    string          // between a row and a column
	asksColumn   string          // the prompt, if they are apart
	inGameLines  map[string]bool // without their numbers; such a line says nothing of the end
	turnsHidden  bool            // whether a screen has not said rightly whose turn it is
	scoresHidden bool

	// These are what it has been seen to do.
	deals        []board
	covered      coverage
	replies      int // right moves of the machine
	saved        bool
	scoresLasted bool // from one run to the next
	endings      []*ending
	earlyEnd     *checks.Failure // of a game that ended with cells left; it fails winner only if all moves were right
	scores       *scoreboard     // nil if they may have changed
}

func check(ctx context.Context, subject checks.Subject, rng *rand.Rand, report *checks.Report, limit time.Duration) error {
	folder, err := os.MkdirTemp(subject.Scratch, "diamantes")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if subject, err = moveInto(folder, subject); err != nil {
		return err
	}
	c := &checker{rng: rng, report: report, reader: boardReader{}, inGameLines: map[string]bool{}}
	c.dialog = dialog{ctx: ctx, subject: subject, folder: folder, limit: limit, deadline: time.Now().Add(maxSlowReplies * limit)}
	defer c.stop()
	c.run()
	for i, f := range report.Findings {
		report.Findings[i].Got = trimmed(f.Got)
	}
	if report.Count(checks.Failed) == 0 {
		report.SkipRest(notDealt)
	}
	return c.err
}

func (c *checker) run() {
	if !c.attempt(c.checkStart, rules...) || !c.attempt(c.checkMenus, rules[1:]...) {
		return
	}
	if !c.attempt(c.learnMoves, rules...) {
		c.checkQuit()
		return
	}
	c.attempt(c.playResults, checks.Runs, winner, tablas)
	c.attempt(c.cover, checks.Runs, neighbours, noMore, fall)
	if c.movesRight() && c.earlyEnd == nil {
		c.attempt(c.playMachine, machineRule)
	}
	c.attempt(c.playResignations, resign)
	c.attempt(c.checkSaves, saveLoad, files)
	c.attempt(c.checkFiles, files)
	c.attempt(c.checkRefusals, refusedCells)
	for rule, situations := range needs {
		if c.covered&situations == situations {
			c.pass(rule)
		}
	}
	c.judgeRange()
	c.infer(said)
	c.infer(scored)
	c.judgeEndings()
	c.judgeScores()
}

// attempt runs one part of the check, and tells whether it came to its end. If the program breaks
// down, that fails the first rule. If it is not understood, the rules are left unjudged.
// Only an error of the host's is kept.
func (c *checker) attempt(part func(), about ...*checks.Rule) bool {
	if c.err != nil || c.timeouts >= maxTimeouts || c.verdict(checks.Runs) == checks.Failed {
		return false
	}
	if part(); !c.hasProgramError() {
		return c.err == nil
	}
	if b, ok := errors.AsType[broken](c.err); ok {
		c.report.Fail(about[0], b.Failure)
	} else if u, ok := errors.AsType[unclear](c.err); ok {
		for _, rule := range about {
			if c.verdict(rule) != checks.Passed {
				c.report.Skip(rule, u.Text)
			}
		}
	}
	c.err, c.scores = nil, nil
	c.stop()
	return false
}

func (c *checker) verdict(rule *checks.Rule) checks.Verdict { return c.report.Finding(rule).Verdict }

// pass and fail note nothing after an error, since the screen is then not what it is taken for.
func (c *checker) pass(rule *checks.Rule) {
	if c.err == nil {
		c.report.Pass(rule)
	}
}

func (c *checker) fail(rule *checks.Rule, failure checks.Failure) {
	if c.err == nil {
		c.report.Fail(rule, failure)
	}
}
