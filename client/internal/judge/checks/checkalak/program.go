package checkalak

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/wording"
)

const (
	// timeLimit is for one run. The first has twice that, as it may find the disk's cache cold.
	timeLimit = 2 * time.Second
	// maxTimeouts lets one hang be traced to its smallest input.
	maxTimeouts = 4
	// maxFlood is how many bytes are read of an output that had no end.
	maxFlood = 256 << 10
)

var errTooSlow = errors.New("the program is too slow to check")

// A program is a student's, with what its runs have cost so far.
type program struct {
	*sandbox.Program
	limit time.Duration

	runs, timeouts int
	slowest        time.Duration // of the runs that ended by themselves
	// err ends the check: nothing is run once it is set, and nothing may be concluded from a run.
	err error
}

// A result is what one run gave.
type result struct {
	input, output, log string
	err                error // the program's own doing
}

// run starts the program, and gives it all its input at once.
func (p *program) run(ctx context.Context, input string) result {
	if p.err != nil {
		return result{}
	}
	limit := p.limit
	if p.runs++; p.runs == 1 {
		limit *= 2
	}
	o, err := checks.Run(ctx, p.Program, []byte(input), limit)
	switch p.err = err; {
	case errors.Is(o.Err, process.ErrTimeout):
		p.timeouts++
	case errors.Is(o.Err, process.ErrLongOutput):
		o.Output = wording.Cut(o.Output, maxFlood)
	default:
		p.slowest = max(p.slowest, o.Took)
	}
	// One that is slow even when it ends may only pause between moves, or be on a busy computer.
	if p.err == nil && (p.timeouts > maxTimeouts || p.timeouts > 0 && p.slowest > p.limit/3) {
		p.err = errTooSlow
	}
	return result{input, plain(o.Output), o.Log, o.Err}
}

// killed tells whether the program had to be stopped. To exit with any status is allowed.
func (r result) killed() bool {
	_, exited := errors.AsType[*process.ExitError](r.err)
	return r.err != nil && !exited && !errors.Is(r.err, process.ErrClosedOutput)
}

// crashed tells whether the program seems not to have ended as it meant to.
func (r result) crashed() bool {
	if exit, ok := errors.AsType[*process.ExitError](r.err); ok {
		return exit.Status.Signaled() || r.log != ""
	}
	return r.killed()
}

// describe says what the program wrote beyond the output of a run with less input, and how it ended.
func (r result) describe(earlier string) wording.Text {
	text := wording.Text{En: "No output.", Es: "Ninguna salida."}
	if added := excerpt(r.output[sharedPrefix(r.output, earlier):]); added != "" {
		text = wording.Verbatim(added)
	}
	if !r.crashed() {
		return text
	}
	text = text.ThenLine(checks.Cause(r.err))
	var log process.Log
	log.Add([]byte(r.log))
	if last := excerpt(log.LastLines(4)); last != "" {
		text = text.ThenLine(wording.Verbatim(last))
	}
	return text
}

// excerpt returns the start of a text, fit for a report.
func excerpt(text string) string {
	const maxBytes, maxLines = 500, 8
	text = strings.TrimSpace(text)
	lines := strings.Split(wording.Cut(text, maxBytes), "\n")
	kept := strings.Join(lines[:min(len(lines), maxLines)], "\n")
	if len(kept) < len(text) {
		kept += "…"
	}
	return wording.SanitizeLines(kept)
}

// sharedPrefix returns the length in bytes of the whole characters that two texts begin with.
func sharedPrefix(a, b string) int {
	for i, r := range a {
		if i > len(b) || !strings.HasPrefix(b[i:], string(r)) {
			return i
		}
	}
	return len(a)
}
