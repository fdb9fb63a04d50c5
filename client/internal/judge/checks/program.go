package checks

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"sync"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// An Outcome is what one run of a program gave.
type Outcome struct {
	process.Transcript
	Took time.Duration
	Err  error // the program's own doing
}

// Run starts a program, and gives it all its input at once. An error is never the program's doing.
func Run(ctx context.Context, program *sandbox.Program, input []byte, limit time.Duration) (Outcome, error) {
	running, err := program.Start(nil)
	if err != nil {
		return Outcome{}, err
	}
	defer running.Stop()
	began := time.Now()
	transcript, err := running.Finish(ctx, input, limit)
	if ctx.Err() != nil || err != nil && !sandbox.BlamesProgram(err) {
		return Outcome{}, cmp.Or(ctx.Err(), err)
	}
	return Outcome{transcript, time.Since(began), err}, nil
}

// Cause says in a sentence how a program went wrong, given an error that [sandbox.BlamesProgram].
func Cause(err error) wording.Text {
	var did wording.Text
	switch limit, exceeded := errors.AsType[*sandbox.LimitError](err); {
	case exceeded:
		did = limit.Text()
	case errors.Is(err, process.ErrTimeout):
		did = wording.Text{En: "did not answer in time: it may be in an endless loop", Es: "no respondió a tiempo: puede estar en un bucle sin fin"}
	case errors.Is(err, process.ErrLongOutput):
		did = wording.Text{En: "wrote without end, and was stopped", Es: "escribía sin parar y hubo que detenerlo"}
	default:
		did = protocol.NoAnswer("", err).Cause
	}
	return wording.Text{En: "The program " + did.En + ".", Es: "El programa " + did.Es + "."}
}

// uncaughtException matches the stack traces of Python, Java, Rust, Go, Node and Ruby.
var uncaughtException = Pattern(`(?m)^Traceback \(most|^Exception in thread|panicked at|^goroutine \d+ \[|^Node\.js v\d|:\d+:in [` + "`" + `']`)

// EndedOnPurpose tells whether a program has exited, with any status, and not by a crash. A main
// that returns nothing has any status, as has one that exits with a farewell. Output is its last words.
func EndedOnPurpose(err error, output string) bool {
	if exit, ok := errors.AsType[*process.ExitError](err); ok {
		return exit.Status.Exited() && (exit.Status.ExitStatus() == 0 || !uncaughtException().MatchString(output))
	}
	return err == nil || errors.Is(err, process.ErrClosedOutput)
}

// Pattern compiles an expression when it is first used, so that other commands start no later for it.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
