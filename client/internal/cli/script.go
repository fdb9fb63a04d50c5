package cli

import (
	"context"
	"errors"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

// runScript runs the commands on standard input, and fails if any of them does. Only
// a ban stops it early, or the failure of a line that asks for a password.
func (r *runner) runScript(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	text, done := r.Console.Text(ctx)
	defer done()
	r.script = input.NewReader(text)
	var outcome error
	shell := r.shell(func(err error) {
		outcome = failure.ErrReported
		if _, namesItsLine := errors.AsType[*input.LineError](err); namesItsLine {
			r.Out.Error(err)
		} else {
			r.Out.ErrorAtLine(r.script.Line(), err)
		}
		if r.passwordFailed {
			r.Out.Notice("The script ends here, since its next line may be a password.")
		}
		if r.passwordFailed || failure.Reason(err) == failure.Banned {
			stop()
		}
	})
	if err := shell.RunScript(ctx, r.script); err != nil {
		return err
	}
	return outcome
}
