// Package process talks to a running program, one line at a time. Its own [Supervisor] starts
// programs with all the user's rights; the judge's sandbox starts confined ones.
package process

import (
	"context"
	"errors"
	"fmt"
	"syscall"
	"time"
)

const (
	// MaxLine is the most bytes in a line from a program.
	MaxLine = 4096

	// MaxOutput is the most bytes that a program may write during Finish, or in one turn on a terminal.
	MaxOutput = 4 << 20

	// PipeGrace is how far apart a program's exit and the end of its pipes may be. A
	// program may close them itself, or leave them open in a process that escaped.
	PipeGrace = time.Second
)

// A Process is a running program. It is paused except during Ask, so that it takes no
// time from its opponent.
type Process interface {
	// Ask sends input, and waits for the program to write a line. With an error, the reply has
	// as much as there was. The end of ctx ends the wait as the time limit does.
	Ask(ctx context.Context, input []byte, limit time.Duration) (Reply, error)
	// Finish sends the last input, ends the program's input, and waits for it to exit. It returns
	// all that the program wrote, with any error too. To exit with success is no error.
	Finish(ctx context.Context, input []byte, limit time.Duration) (Transcript, error)
	// Stop ends the program, and every process that it has started.
	Stop()
}

// A Reply is what a program did during one Ask.
type Reply struct {
	Line string        // with its line end, which the program's last words need not have
	Log  string        // its standard error, as a [Log] keeps it
	Time time.Duration // as a [Stopwatch] counts it
}

// A Transcript is what a program did during Finish.
type Transcript struct {
	Output string
	Log    string // its standard error, as a [Log] keeps it
}

// Why a program wrote no line, besides an [ExitError].
var (
	ErrTimeout      = errors.New("ran out of time")
	ErrNotReading   = fmt.Errorf("%w without reading its input", ErrTimeout)
	ErrClosedOutput = errors.New("closed its standard output")
	ErrLongLine     = fmt.Errorf("wrote a line of over %d bytes", MaxLine)
	ErrLongOutput   = fmt.Errorf("wrote over %d MB", MaxOutput>>20)
)

// An ExitError says that a program has ended, perhaps with success.
type ExitError struct{ Status syscall.WaitStatus }

// IgnoreSuccess returns err, unless that only says that a program exited with success.
func IgnoreSuccess(err error) error {
	if exit, ok := errors.AsType[*ExitError](err); ok && exit.Status.ExitStatus() == 0 {
		return nil
	}
	return err
}

func (e *ExitError) Error() string {
	if e.Status.Signaled() {
		return fmt.Sprintf("crashed (%v)", e.Status.Signal())
	}
	return fmt.Sprintf("exited with status %d", e.Status.ExitStatus())
}
