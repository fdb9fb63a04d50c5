package cli

import (
	"context"
	"errors"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

// recordFailedLine keeps a script's later moves out of other matches, if the line
// was meant to open one, even under a mistyped name. At the prompt there is no
// need, since the user reads the error before moving.
func (r *runner) recordFailedLine(l line) {
	if r.script == nil || len(l.args) == 0 {
		return
	}
	if c := r.table.lookup(r.table.intendedCommand(l.args[0])); c != nil && c.OpensMatch {
		r.current.OpenFailed(r.script.Line())
	}
}

// runScript runs the commands on standard input, and fails if any of them does. Only
// a ban stops it early.
func (r *runner) runScript(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	text, done := r.console.Text(ctx)
	defer done()
	r.script = input.NewReader(text)
	var outcome error
	shell := r.shell(func(err error) {
		outcome = failure.ErrReported
		if _, namesItsLine := errors.AsType[*input.LineError](err); namesItsLine {
			r.out.Error(err)
		} else {
			r.out.ErrorAtLine(r.script.Line(), err)
		}
		if failure.Reason(err) == failure.Banned {
			stop()
		}
	})
	if err := shell.RunScript(ctx, r.script); err != nil {
		return err
	}
	return outcome
}
