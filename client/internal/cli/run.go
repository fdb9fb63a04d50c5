// Package cli is gamecli's framework. It parses and runs commands from the
// command line, the prompt and piped scripts, and derives help and completion
// from the same table. The commands themselves are in package commands.
package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/selection"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

// ProgramName is the name of the executable.
const ProgramName = "gamecli"

// The exit statuses. A signal gives exitSignal plus its number, as in a shell.
const (
	exitFailed = 1
	exitUsage  = 2
	exitSignal = 128
)

// A Program is what gamecli's main supplies.
type Program struct {
	Version string
	// Embed returns the server to use when no other is named. It should do
	// nothing until it is dialled.
	Embed func(dir string) connection.EmbeddedServer
	// Commands builds the commands, grouped as on the help page. They must
	// include help, version and move.
	Commands func(Dependencies) []Group
}

// Dependencies are what commands can be built from. Commands may keep them, but
// must not use them until they are run or asked to complete.
type Dependencies struct {
	Server    *connection.Connection
	Account   *account.Account
	API       *api.Services
	Selection *selection.Selection
	Opener    *current.Opener
	View      *current.View
	Opponent  *current.Opponent
	Console   *console.Console
	Out       *output.Printer
	Table     *Table
	Version   string
}

// A runner is the state of one run of the program. Commands do not see it.
type runner struct {
	table     *Table
	server    *connection.Connection
	account   *account.Account
	api       *api.Services
	selection *selection.Selection
	opener    *current.Opener
	view      *current.View
	opponent  *current.Opponent
	console   *console.Console
	out       *output.Printer
	updates   *current.Updates
	board     *current.LiveBoard

	configured  bool          // the account has its settings
	defaultJSON bool          // for lines of the prompt or a script that have no --json
	inShell     bool          // commands come from the prompt or a script
	script      *input.Reader // the script, if they come from one
}

// Run does what the command line says, and returns the exit status. However it
// ends, the terminal is restored and the embedded server stopped.
func (p Program) Run(args []string) (status int) {
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	r := p.newRunner(cancel)
	defer catchSignals(cancel)()
	defer func() {
		if err := r.close(); err != nil {
			r.out.SetJSON(false) // the last command has written its one line
			r.out.Error(err)
			status = max(status, exitFailed)
		}
	}()

	interruptible, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	context.AfterFunc(interruptible, stop) // so that a second Ctrl-C kills
	if isCompletionRequest(args) {
		return r.finish(interruptible, r.answerCompletionRequest(interruptible, args, r.out, os.Stderr))
	}
	commandLine := r.table.parse(args)
	r.prepareSuggestions(commandLine.flags)
	command, err := r.execute(interruptible, commandLine)
	if err != nil || !r.shellFollows(command) {
		return r.finish(interruptible, err)
	}
	r.inShell = true
	r.out.UseBareCommands()
	if !r.console.Interactive() {
		return r.finish(interruptible, r.runScript(interruptible))
	}
	if command == nil {
		if err := r.welcome(interruptible); err != nil {
			return r.finish(interruptible, err)
		}
	}
	return r.finish(ctx, r.runPrompt(ctx)) // there, Ctrl-C stops only a line or a command
}

func (p Program) newRunner(abort func(error)) *runner {
	r := &runner{table: &Table{}, server: connection.New(p.Embed), console: console.New()}
	r.out = output.NewPrinter(r.console, abort)
	r.account = account.New(r.server)
	r.api = api.New(r.account)
	r.selection = selection.New(r.account, r.api.Matches, r.out)
	r.opponent = current.NewOpponent(r.server, r.api.Matches, r.out)
	r.view = current.NewView(r.api, r.opponent, r.console, r.out)
	r.opener = current.NewOpener(r.account, r.selection, r.view)
	r.board = current.NewLiveBoard(r.view)
	r.updates = current.NewUpdates(r.opener, r.board)
	r.table.setGroups(p.Commands(Dependencies{
		Server: r.server, Account: r.account, API: r.api, Selection: r.selection, Opener: r.opener, View: r.view, Opponent: r.opponent,
		Console: r.console, Out: r.out, Table: r.table, Version: p.Version,
	}))
	return r
}

// shellFollows tells whether the prompt or a script follows the command line's command:
// if there is none, or if it has left something to play at a terminal.
func (r *runner) shellFollows(command *Command) bool {
	return command == nil || r.out.CommandsAreBare() || command.OpensPrompt && r.out.Interactive()
}

// finish reports how the run ended, and returns the exit status.
func (r *runner) finish(ctx context.Context, err error) int {
	cause := context.Cause(ctx)
	if s, ok := errors.AsType[signalError](cause); ok {
		return exitSignal + int(s.Signal)
	}
	switch {
	case errors.Is(cause, syscall.EPIPE):
		return exitSignal + int(syscall.SIGPIPE)
	case errors.Is(cause, output.ErrWriteFailed):
		r.out.SetJSON(false) // JSON would go to the output that has failed
		err = cause
	case cause != nil:
		return exitSignal + int(syscall.SIGINT)
	case err == nil || errors.Is(err, failure.ErrDeclined):
		return 0
	}
	r.out.Error(err)
	if failure.IsUsage(err) {
		return exitUsage
	}
	return exitFailed
}

func (r *runner) close() error {
	r.console.Close()
	r.view.Unfollow()
	r.opponent.Stop()
	return r.server.Close()
}
