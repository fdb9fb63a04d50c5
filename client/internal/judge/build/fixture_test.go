//go:build linux

package build

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
	"github.com/gamesd/gamesd/client/internal/judge/submissions"
)

// files maps names to contents.
type files map[string]string

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// create writes files below dir, all executable, and returns dir.
func (f files) create(t testing.TB, dir string) string {
	t.Helper()
	for name, text := range f {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o700))
	}
	return dir
}

func entrant(t testing.TB, player string, f files) submissions.Entrant {
	t.Helper()
	return submissions.Entrant{Player: player, Dir: f.create(t, filepath.Join(t.TempDir(), "1"))}
}

func newBuilder(t testing.TB) *Builder { return newBuilderWithABI(t, 0) }

// onEachKernel calls test with a builder for each of the oldest kernels in use.
func onEachKernel(t *testing.T, test func(*testing.T, *Builder)) {
	for name, abi := range sandboxtest.Kernels {
		t.Run(name, func(t *testing.T) { test(t, newBuilderWithABI(t, abi)) })
	}
}

func newBuilderWithABI(t testing.TB, abi int) *Builder {
	t.Helper()
	box, err := sandbox.New(sandbox.Config{Dir: t.TempDir(), MaxLandlockABI: abi})
	sandboxtest.SkipIfUnsupported(t, err)
	t.Cleanup(box.Close)
	return New(box, sandbox.DefaultLimits)
}

func buildAll(t testing.TB, b *Builder, entrants ...submissions.Entrant) []Result {
	t.Helper()
	last := 0
	results, err := b.All(t.Context(), entrants, func(done int) { last = done })
	must(t, err)
	if last != len(entrants) {
		t.Errorf("the progress ended at %d of %d", last, len(entrants))
	}
	return results
}

// wantAnswer sends a program the line "ping" in the sandbox, and expects "ping pong".
func wantAnswer(t *testing.T, b *Builder, r Result) {
	t.Helper()
	if r.Problem.En != "" {
		t.Fatal(r.Problem.En)
	}
	c := r.Command
	c.Args = append([]string{"/bin/sh", "-c", `echo ping | "$@"`, "sh"}, c.Args...)
	output, err := b.box.Run(t.Context(), c, sandbox.DefaultLimits, t.TempDir(), time.Minute)
	if err != nil || !strings.HasSuffix("\n"+strings.TrimSpace(output), "\nping pong") {
		t.Errorf("it answered %q: %v", output, err)
	}
}

func wantPhrases(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q lacks %q", text, phrase)
		}
	}
}
