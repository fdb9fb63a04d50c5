package commands

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"github.com/gamesd/gamesd/client/internal/input"
	"github.com/gamesd/gamesd/client/internal/repl"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// shell returns the app as the loops drive it. Each failure goes to failed.
func (a *app) shell(failed func(error)) repl.Shell {
	return repl.Shell{
		Run: func(ctx context.Context, words []string) bool {
			if err := a.execute(ctx, words); ctx.Err() != nil {
				a.out.interrupted()
			} else if err != nil {
				failed(err)
				a.noteFailure(parseLine(words))
			}
			a.out.json = a.given.json
			return !a.quitting
		},
		Refuse: func(text string, err error) {
			failed(usageError{err})
			a.noteFailure(parseLine(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '"' || r == '\'' })))
		},
		Cleared:   sync.OnceFunc(func() { a.out.tip("Ctrl-C clears the line. To leave, press Ctrl-D or type quit.") }),
		Prompt:    a.prompt,
		AwaitNews: a.awaitNews,
		TellNews:  a.tellNews,
	}
}

// noteFailure keeps a script's moves out of other matches, once it has failed to
// open the one that they are meant for. A person reads the error instead.
func (a *app) noteFailure(l line) {
	if a.script != nil && l.opens() {
		a.leaveTable()
		a.matchID, a.failedOpen = "", a.script.Line()
	}
}

// runScript runs the commands on standard input, and fails if any of them does.
func (a *app) runScript(ctx context.Context) error {
	text, done := a.console.Text(ctx)
	defer done()
	a.script = input.NewReader(text)
	var outcome error
	err := a.shell(func(err error) {
		outcome = errReported
		if _, named := errors.AsType[*input.LineError](err); !named {
			a.out.line = a.script.Line()
		}
		a.out.report(err)
		a.out.line = 0
	}).Script(ctx, a.script)
	if err != nil {
		return err
	}
	return outcome
}

// converse runs the prompt. Failures there do not count against the run.
func (a *app) converse(ctx context.Context) {
	a.startEditing()
	a.console.OnTab(func(text string) []string { return a.completeLine(ctx, text) })
	a.shell(a.out.report).Converse(ctx, a.console)
	if a.table != nil && !over(a.table.Match()) {
		a.out.tip("The match is kept. Go on any time with: resume " + a.matchID)
	}
}

func (a *app) startEditing() { a.console.Edit(filepath.Join(a.session.Data, "history")) }

// greet opens the match that was asked for or, with none open, shows the way in.
func (a *app) greet(ctx context.Context) error {
	if a.table != nil {
		return nil
	}
	if a.given.match != "" {
		return a.open(ctx, a.given.match)
	}
	if _, err := a.session.Games(ctx); err != nil || a.out.json {
		return err
	}
	s := a.console.Screen()
	a.out.print(s.Prose(s.Bold("Welcome to gamecli.")+" Type a command; Tab completes it.") + "\n" + s.Columns("  ", [][]string{
		{s.Bold("new 2048"), "slide and merge tiles"},
		{s.Bold("new diamantes"), "take more cells than the machine"},
		{s.Bold("new alak"), "surround pieces on a line"},
		{s.Bold("help"), "everything else; quit leaves"},
	}) + "\n")
	if a.session.Known() {
		a.remind(ctx)
	}
	return nil
}

// remind tells a returning player what waits for them. Any trouble is left for
// the first command to meet.
func (a *app) remind(ctx context.Context) {
	const most = 3
	list, err := a.listMatches(ctx, &gamesv1.ListMatchesRequest{UnfinishedOnly: true, PageSize: most})
	if err != nil || len(list.GetMatches()) == 0 {
		return
	}
	a.out.print(a.matchTable(list))
	a.out.tip("These are unfinished. Type resume to go on, or matches to see them all.")
}

func (a *app) prompt() string {
	if a.table == nil {
		return "gamecli> "
	}
	return a.table.Match().GetGame() + "> "
}
