package cli

import (
	"context"
	"strings"
	"sync"
	"unicode"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
)

// shell returns the callbacks of the prompt's loop or a script's. Each error goes
// to report.
func (r *runner) shell(report func(error)) repl.Shell {
	return repl.Shell{
		Run: func(ctx context.Context, words []string) (more bool) {
			defer r.out.SetJSON(r.defaultJSON)
			l := r.table.parse(words)
			command, err := r.execute(ctx, l)
			if ctx.Err() != nil {
				r.out.Interrupted()
			} else if err != nil {
				report(err)
				r.recordFailedLine(l)
			}
			return command == nil || !command.Quits
		},
		Reject: func(text string, err error) {
			report(failure.Usage(err))
			// The quoting may be what is wrong, so the words are split without it.
			words := strings.FieldsFunc(text, func(c rune) bool { return unicode.IsSpace(c) || c == '"' || c == '\'' })
			r.recordFailedLine(r.table.parse(words))
		},
		Cleared:        sync.OnceFunc(func() { r.out.Tip("Ctrl-C clears the line. To leave, press Ctrl-D or type quit.") }),
		Prompt:         r.prompt,
		WaitForUpdates: r.current.WaitForUpdates,
		ShowUpdates: func(ctx context.Context) {
			if err := r.current.ShowUpdates(ctx); err != nil {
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
	r.console.EnableEditing(r.account.HistoryPath())
	r.console.SetCompleter(func(text string) []string { return r.completeLine(ctx, text) })
	r.shell(func(err error) {
		r.out.Error(err)
		if failure.Reason(err) == failure.Banned {
			outcome = failure.ErrReported
			stop()
		}
	}).RunPrompt(ctx, r.console)
	if outcome == nil {
		r.current.ShowHowToResume()
	}
	return outcome
}

func (r *runner) prompt() string {
	if m := r.current.Match(); m != nil {
		return m.GetGame() + "> "
	}
	return ProgramName + "> "
}
