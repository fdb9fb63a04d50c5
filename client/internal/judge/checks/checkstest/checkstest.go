//go:build unix

// Package checkstest runs an assignment's check on sample answers, as the command does.
package checkstest

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
)

// Check writes files, whose names may have folders, and checks each top-level entry as one
// entrant. It returns the reports by that entry's name.
func Check(t testing.TB, assignment checks.Assignment, seed int64, files map[string]string) map[string]*checks.Report {
	t.Helper()
	box, err := sandbox.New(sandbox.Config{Dir: t.TempDir()})
	sandboxtest.SkipIfUnsupported(t, err)
	box.Close()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	run, _, err := judge.Find(t.TempDir(), judge.Settings{Limits: sandbox.DefaultLimits, Function: assignment.Function}, []string{filepath.Join(dir, "*")}, nil)
	must(t, err)
	defer run.Close()
	_, err = run.Build(t.Context(), func(int) {})
	must(t, err)
	reports, err := run.Check(t.Context(), assignment, seed, runtime.GOMAXPROCS(0), func(int) {})
	must(t, err)
	byName := map[string]*checks.Report{}
	for i, report := range reports {
		byName[filepath.Base(run.Entrants[i].Source)] = report
	}
	return byName
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Edit returns a program with one change, which must fit in exactly one place.
func Edit(t testing.TB, program, old, replacement string) string {
	t.Helper()
	if count := strings.Count(program, old); count != 1 {
		t.Fatalf("the program has %q %d times", old, count)
	}
	return strings.Replace(program, old, replacement, 1)
}

// Want fails a test unless exactly these rules failed. With none, every rule must have passed.
func Want(t testing.TB, name string, report *checks.Report, failed ...string) {
	t.Helper()
	var got []string
	var details strings.Builder
	for _, f := range report.Findings {
		switch f.Verdict {
		case checks.Failed:
			got = append(got, f.ID)
			fmt.Fprintf(&details, "\n%s failed on\n%s\nexpected: %s\ngot: %s", f.ID, f.Input, f.Expected.En, f.Got.En)
		case checks.Unjudged:
			fmt.Fprintf(&details, "\n%s was not judged: %s", f.ID, f.Why.En)
		case checks.Passed:
		}
	}
	if !slices.Equal(got, failed) || len(failed) == 0 && report.Verdict() != checks.Passed {
		t.Errorf("%s should fail %q:%s", name, failed, &details)
	}
}
