//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gamesd/gamesd/client/internal/process"
)

func (r *rig) startShell(script string) process.Process {
	p := must(r.Program(r.command("/bin/sh", "-c", script), DefaultLimits).Start(nil))
	r.t.Cleanup(p.Stop)
	return p
}

// manyPipefuls is more input than a pipe holds.
var manyPipefuls = strings.Repeat("line\n", 200_000)

func TestFinishReturnsAllThatAProgramWrote(t *testing.T) {
	t.Parallel()
	onAndOff(t, func(r *rig) {
		for _, test := range []struct {
			script, input, output, log string
			err                        any
		}{
			{`cat`, manyPipefuls, manyPipefuls, "", nil},
			{`wc -l >&2`, manyPipefuls, "", "200000\n", nil},
			{`cat; printf end`, "", "end", "", nil},
			{`echo unread`, manyPipefuls, "unread\n", "", nil},
			{`exec <&-; echo closed`, manyPipefuls, "closed\n", "", nil},
			{`sleep 60 & echo left a child`, "", "left a child\n", "", nil},
			{`head -n 1; echo why >&2; exit 3`, manyPipefuls, "line\n", "why\n", "exited with status 3"},
			{`echo last; kill -s KILL $$`, "", "last\n", "", "crashed (killed)"},
			{`exec sleep 60 >&-`, "", "", "", process.ErrClosedOutput},
			{fmt.Sprint("yes | head -c ", process.MaxOutput), "", strings.Repeat("y\n", process.MaxOutput/2), "", nil},
		} {
			got, err := r.startShell(test.script).Finish(t.Context(), []byte(test.input), patience)
			if got.Output != test.output || got.Log != test.log || fmt.Sprint(err) != fmt.Sprint(test.err) {
				r.t.Errorf("%s: got %d bytes, %.99q, and %v", test.script, len(got.Output), got, err)
			}
		}
	})
}

func TestFinishStopsAFlood(t *testing.T) {
	t.Parallel()
	onAndOff(t, func(r *rig) {
		got, err := r.startShell(`head -c 1000000000 /dev/zero`).Finish(t.Context(), []byte(manyPipefuls), patience)
		if !errors.Is(err, process.ErrLongOutput) || len(got.Output) <= process.MaxOutput || len(got.Output) > 2*process.MaxOutput {
			r.t.Errorf("got %d bytes and %v", len(got.Output), err)
		}
	})
}

func TestFinishKeepsTheOutputOfAProgramThatRunsOutOfTime(t *testing.T) {
	t.Parallel()
	onAndOff(t, func(r *rig) {
		for _, input := range []string{"", manyPipefuls} {
			p := r.startShell(`printf 'ready\nso far'; exec sleep 60`)
			must(p.Ask(t.Context(), nil, patience))
			if got, err := p.Finish(t.Context(), []byte(input), 50*time.Millisecond); got.Output != "so far" || !errors.Is(err, process.ErrTimeout) {
				r.t.Errorf("with %d bytes of input, got %+v and %v", len(input), got, err)
			}
		}
	})
}
