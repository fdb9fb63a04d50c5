package cli

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"sync"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
)

// shell returns the callbacks of the prompt's loop or a script's. Each error goes
// to report.
func (r *runner) shell(report func(error)) repl.Shell {
	showOutcome := func(ctx context.Context, err error) {
		if ctx.Err() != nil {
			r.Console.DiscardInput()
			r.Console.Keep()
			r.Out.Interrupted()
		} else if err != nil && !errors.Is(err, failure.ErrDeclined) {
			report(err)
		}
	}
	return repl.Shell{
		Run: func(ctx context.Context, words []string) (more bool) {
			defer r.Out.SetJSON(r.defaultJSON)
			r.board.Deactivate()
			l := r.Table.parse(words)
			command, err := r.execute(ctx, l)
			if err != nil {
				r.recordFailedLine(l, err)
			}
			showOutcome(ctx, err)
			return command == nil || !command.Quits
		},
		RunKey: func(ctx context.Context, key string) { showOutcome(ctx, r.board.Press(ctx, key)) },
		Reject: func(text string, err error) {
			err = failure.Usage(err)
			r.recordFailedLine(r.Table.parseUnquoted(text), err) // the quoting may be what is wrong
			report(err)
		},
		RunEmptyLine: func(ctx context.Context) { showOutcome(ctx, r.updates.Acknowledge(ctx)) },
		MayRemember:  func(text string) bool { return !r.Table.mayHoldPassword(r.Table.parseUnquoted(text)) },
		Cleared: sync.OnceFunc(func() {
			r.Out.Tip("Ctrl-C clears the line. To leave, press Ctrl-D or type quit.")
		}),
		CaughtUp:       r.Selection.ForgetFailedLines,
		Prompt:         r.prompt,
		WaitForUpdates: r.updates.Wait,
		ShowUpdates: func(ctx context.Context) {
			if err := r.updates.Show(ctx); err != nil {
				report(err)
			}
		},
	}
}

// runPrompt runs the interactive prompt. Errors there do not fail the run, except
// for a ban, which ends it: the server would refuse every later command too.
func (r *runner) runPrompt(ctx context.Context) (outcome error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	prompter := r.Console.NewPrompter(filepath.Join(r.Server.DataDir(), "history"), func(text string) []string { return r.completeLine(ctx, text) })
	r.shell(func(err error) {
		r.Out.Error(err)
		if failure.Reason(err) == failure.Banned {
			outcome = failure.ErrReported
			stop()
		}
	}).RunPrompt(ctx, prompter)
	if outcome == nil {
		r.View.PauseArenas(ctx, r.Account.Flags())
		r.View.ShowHowToResume(r.Account.Flags())
	}
	return outcome
}

func (r *runner) prompt() console.Prompt {
	return r.board.Prompt(console.Prompt{Text: cmp.Or(r.View.Match().GetGame(), ProgramName) + "> "})
}
