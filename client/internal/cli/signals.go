package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// shutdownTimeout is how long after a signal the process exits even if it is
// blocked, as in a write to a full pipe. The embedded server stops in less.
const shutdownTimeout = 6 * time.Second

// A signalError is the cause of a run that a signal ended.
type signalError struct{ syscall.Signal }

func (s signalError) Error() string { return s.String() }

// catchSignals makes the signals that would kill the process call cancel instead,
// so that it shuts down cleanly. It does not handle Ctrl-C.
func catchSignals(cancel context.CancelCauseFunc) (release func()) {
	signal.Ignore(syscall.SIGPIPE) // the failed write ends the run instead
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		if number, ok := (<-signals).(syscall.Signal); ok {
			cancel(signalError{number})
			time.Sleep(shutdownTimeout)
			os.Exit(exitSignal + int(number))
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
