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

// A runner is the state of one run of the program. Commands see only its Dependencies.
type runner struct {
	Dependencies
	updates *current.Updates
	board   *current.LiveBoard

	configured     bool          // the account has its settings
	defaultJSON    bool          // for lines of the prompt or a script that have no --json
	inShell        bool          // commands come from the prompt or a script
	script         *input.Reader // the script, if they come from one
	passwordFailed bool          // a line that asks for a password has failed, which ends a script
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
			r.Out.SetJSON(false) // the last command has written its one line
			r.Out.Error(err)
			status = max(status, exitFailed)
		}
	}()

	interruptible, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	context.AfterFunc(interruptible, stop) // so that a second Ctrl-C kills
	if isCompletionRequest(args) {
		return r.finish(interruptible, r.answerCompletionRequest(interruptible, args, r.Out, os.Stderr))
	}
	commandLine := r.Table.parse(args)
	r.prepareSuggestions(commandLine.flags)
	command, err := r.execute(interruptible, commandLine)
	if err != nil || !r.shellFollows(command) {
		return r.finish(interruptible, err)
	}
	r.inShell = true
	r.Out.UseBareCommands()
	if !r.Console.Interactive() {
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
	r := &runner{Dependencies: Dependencies{Table: &Table{}, Server: connection.New(p.Embed), Console: console.New(), Version: p.Version}}
	r.Out = output.NewPrinter(r.Console, abort)
	r.Account = account.New(r.Server)
	r.Account.Notice = r.Out.Notice
	r.API = api.New(r.Account)
	r.Selection = selection.New(r.Account, r.API.Matches, r.Out)
	r.Opponent = current.NewOpponent(r.Server, r.API.Matches, r.Out)
	r.View = current.NewView(r.API, r.Opponent, r.Console, r.Out)
	r.Opener = current.NewOpener(r.Account, r.Selection, r.View)
	r.board = current.NewLiveBoard(r.View)
	r.updates = current.NewUpdates(r.Opener, r.board)
	r.Table.setGroups(p.Commands(r.Dependencies))
	return r
}

// shellFollows tells whether the prompt or a script follows the command line's command:
// if there is none, or if it has left something to play at a terminal.
func (r *runner) shellFollows(command *Command) bool {
	return command == nil || r.Out.CommandsAreBare() || command.OpensPrompt && r.Out.Interactive()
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
		r.Out.SetJSON(false) // JSON would go to the output that has failed
		err = cause
	case cause != nil:
		return exitSignal + int(syscall.SIGINT)
	case err == nil || errors.Is(err, failure.ErrDeclined):
		return 0
	}
	r.Out.Error(err)
	if failure.IsUsage(err) {
		return exitUsage
	}
	return exitFailed
}

func (r *runner) close() error {
	r.Console.Close()
	r.View.Unfollow()
	r.Opponent.Stop()
	return r.Server.Close()
}
