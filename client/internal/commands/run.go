// Package commands is gamecli: one table of commands that serves the prompt, the
// command line, piped scripts, help and completion.
package commands

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gamesd/gamesd/client/internal/console"
	"github.com/gamesd/gamesd/client/internal/input"
	"github.com/gamesd/gamesd/client/internal/session"
)

// The exit statuses. A signal gives 128 and its number, as in a shell.
const (
	exitFailed = 1
	exitUsage  = 2
	exitSignal = 128
)

// lastResort ends a signalled run that is stuck, as in a write to a full pipe.
// It outlasts the embedded server's stop.
const lastResort = 6 * time.Second

// A Program is what gamecli's main supplies.
type Program struct {
	Version string
	// Embed returns the server to use when no other is named. It should do
	// nothing until it is dialled.
	Embed func(dir string) session.Embedded
}

// An app is one run of the program.
type app struct {
	Program
	console *console.Console
	out     *output
	session *session.Session // nil until the command line has been read
	given   globals          // by the command line and the environment

	openMatch
	aside  *openMatch // while a command acts on another
	custom customStart
	offer  offer

	script     *input.Reader // the piped commands, while they run
	failedOpen int           // the script's latest line that failed to open a match, or 0
	looping    bool          // commands come from the prompt or a script
	staying    bool          // the command line asked for that
	quitting   bool
}

// Run does what the command line says, and returns the exit status. However it
// ends, the terminal is restored and the embedded server stopped.
func (p Program) Run(args []string) (status int) {
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	a := &app{Program: p, console: console.New()}
	defer catchSignals(cancel)()
	a.out = &output{stdout: os.Stdout, stderr: os.Stderr, screen: a.console.Screen, abort: cancel}
	defer func() {
		if err := a.close(); err != nil {
			a.out.json = false // the last command has had its line
			a.out.report(err)
			status = max(status, exitFailed)
		}
	}()

	interruptible, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	context.AfterFunc(interruptible, stop) // so that a second Ctrl-C kills
	err := a.execute(interruptible, args)
	a.looping = err == nil && a.staying
	if a.looping && a.console.Interactive() {
		if err = a.greet(interruptible); err == nil {
			interruptible = ctx // from here on, Ctrl-C stops only a line or a command
			a.converse(ctx)
		}
	} else if a.looping {
		err = a.runScript(interruptible)
	}
	return a.finish(interruptible, err)
}

// A signalled is the cause of a run that a signal ended.
type signalled struct{ syscall.Signal }

func (s signalled) Error() string { return s.String() }

// catchSignals turns what would kill the process into an orderly end.
func catchSignals(end context.CancelCauseFunc) (release func()) {
	signal.Ignore(syscall.SIGPIPE) // the failed write ends the run instead
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		if number, ok := (<-signals).(syscall.Signal); ok {
			end(signalled{number})
			time.Sleep(lastResort)
			os.Exit(exitSignal + int(number))
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// finish reports how the run ended, and returns the exit status.
func (a *app) finish(ctx context.Context, err error) int {
	cause := context.Cause(ctx)
	if s, ok := errors.AsType[signalled](cause); ok {
		return exitSignal + int(s.Signal)
	}
	switch {
	case errors.Is(cause, syscall.EPIPE):
		return exitSignal + int(syscall.SIGPIPE)
	case errors.Is(cause, errCannotWrite):
		a.out.json, err = false, cause
	case cause != nil:
		return exitSignal + int(syscall.SIGINT)
	case err == nil:
		return 0
	}
	a.out.report(err)
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage {
		return exitUsage
	}
	return exitFailed
}

func (a *app) close() error {
	a.console.Close()
	a.leaveTable()
	if a.session == nil {
		return nil
	}
	return a.session.Close()
}
