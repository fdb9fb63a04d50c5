package checkdiamantes

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/wording"
)

const (
	// replyLimit is for each screen. The first has twice that, as it may find the disk's cache cold.
	replyLimit = 5 * time.Second
	// maxSlowReplies, times that limit, ends the check of a program that sleeps between its screens.
	maxSlowReplies = 36
)

// errHidden says that the check cannot go on because of a failure that has been noted.
var errHidden = errors.New("an earlier failure hides the rest")

// A broken says that a program broke the rule that was being checked, and cannot go on.
type broken struct{ checks.Failure }

func (b broken) Error() string { return b.Got.En }

// An unclear says why the check cannot go on, through no sure fault of the program's.
type unclear struct{ wording.Text }

func (u unclear) Error() string { return u.En }

// A dialog is a person at a program's terminal. After an error its methods do nothing, until that is cleared.
type dialog struct {
	ctx      context.Context
	subject  checks.Subject
	folder   string
	limit    time.Duration // for a reply
	deadline time.Time
	timeouts int
	err      error

	terminal   *sandbox.Terminal // nil unless the program is running
	main, play menu
	screen     string   // what it has written since the last call of say
	guessed    bool     // whether anything typed since then was a guess
	names      []string // to give if it asks
	leaving    bool     // whether it has been asked to leave a game or its menu, so that it may exit
	anonymous  bool     // whether it has asked for more names than those

	// These are the input of a failure.
	from  board
	typed []string
}

func (d *dialog) start() {
	if d.err == nil {
		d.terminal, d.err = d.subject.Sandbox.OpenTerminal(d.subject.Command, d.subject.Limits, d.folder)
		d.screen, d.guessed = "", false
		d.exchange("", 2*d.limit)
		d.dismiss()
	}
}

func (d *dialog) stop() {
	if d.terminal != nil {
		d.terminal.Close()
		d.terminal = nil
	}
}

// exchange types text, and adds the reply to the screen. To end with success is no error.
func (d *dialog) exchange(text string, limit time.Duration) {
	switch {
	case d.err != nil:
		return
	case d.terminal == nil:
		d.stopFailed(anAnswer, hasEnded)
		return
	case time.Now().After(d.deadline):
		d.err = unclear{tooSlow}
		return
	}
	output, err := d.terminal.Type(d.ctx, text, limit)
	d.screen += "\n" + strings.ReplaceAll(plain(output), d.folder+"/", "")
	if err != nil {
		d.stop()
	}
	if errors.Is(err, process.ErrTimeout) {
		d.timeouts++
	}
	if d.leaving && checks.EndedOnPurpose(err, d.screen) {
		return
	}
	if d.err = process.IgnoreSuccess(err); sandbox.BlamesProgram(d.err) {
		d.err = nil
		d.stopFailed(anAnswer, checks.Cause(err).Then(d.quote()))
	}
}

func (d *dialog) send(line string) {
	if d.err == nil {
		d.typed = append(d.typed, line)
		d.exchange(line+"\n", d.limit)
	}
}

// say types a line, and goes on past any pause.
func (d *dialog) say(line string) {
	if d.err == nil {
		d.screen, d.guessed = "", false
		d.send(line)
		d.dismiss()
	}
}

// guess answers a question that was not understood, so the program is not to blame for what follows.
func (d *dialog) guess(line string) {
	if d.err == nil {
		d.guessed = true
		d.send(line)
		d.dismiss()
	}
}

func (d *dialog) failure(expected, got wording.Text) checks.Failure {
	typed := slices.Clone(d.typed)
	for i := range typed {
		typed[i] += "⏎"
	}
	input := strings.Join(typed, " ")
	if d.from != nil {
		input = d.from.String() + "\n" + input
	}
	return checks.Failure{Input: input, Expected: expected, Got: got}
}

// stopFailed ends a part of the check with a failure.
func (d *dialog) stopFailed(expected, got wording.Text) {
	if d.guessed {
		d.stopUnjudged(notUnderstood)
	} else if d.err == nil {
		d.err = broken{d.failure(expected, got)}
	}
}

// stopUnjudged ends a part of the check with no verdict.
func (d *dialog) stopUnjudged(why wording.Text) {
	if d.err == nil {
		d.err = unclear{why.Then(d.quote())}
	}
}

// stopHidden ends a part of the check because of a failure that has been noted.
func (d *dialog) stopHidden() {
	if d.err == nil {
		d.err = errHidden
	}
}

func (d *dialog) quote() wording.Text { return quote(d.screen) }

// hasProgramError tells whether there is an error that is not the host's.
func (d *dialog) hasProgramError() bool {
	return errors.As(d.err, &broken{}) || errors.As(d.err, &unclear{}) || errors.Is(d.err, errHidden)
}
