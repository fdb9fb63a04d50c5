//go:build unix

package contests

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gamesd/gamesd/client/internal/runner"
)

func TestParseLineup(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"easy", "a=b.py", "s/my bot.py", "s/x.c", "s/X", "s/.hidden", "ana/bot", "ben/bot.py"} {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	l, err := parseLineup([]string{
		"Easy", "./easy", "a=b.py", "s/*", "ana/bot", "ben/bot.py", "eve=s/my bot.py", "fay=sh 's/my bot.py' -v", "gus=N=1 sh", "hal=easy",
	}, []string{"easy"}, runner.Line)
	if err != nil {
		t.Fatal(err)
	}
	got := [][]string{l.levels}
	for _, e := range l.programs {
		got = append(got, slices.Concat([]string{e.wantedName}, e.Command))
	}
	if diff := cmp.Diff([][]string{
		{"easy"}, {"easy", "./easy"}, {"a=b", "./a=b.py"}, {"X", "s/X"}, {"my bot", "s/my bot.py"}, {"x.c", "s/x.c"},
		{"ana", "ana/bot"}, {"ben", "ben/bot.py"}, {"eve", "s/my bot.py"}, {"fay", "sh", "s/my bot.py", "-v"},
		{"gus", "/bin/sh", "-c", "N=1 sh"}, {"hal", "./easy"},
	}, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzParseLineup(f *testing.F) {
	for _, arg := range []string{"easy", "a=sh -c 'x'", "=", "a=''", "a=#", "[", "a=\x00"} {
		f.Add(arg)
	}
	f.Fuzz(func(t *testing.T, arg string) {
		if filepath.IsAbs(arg) || !filepath.IsLocal("./"+arg) {
			t.Skip("a pattern could walk the whole disk")
		}
		l, err := parseLineup([]string{arg}, []string{"easy"}, runner.Line)
		if err == nil && (len(l.levels)+len(l.programs) == 0 || slices.ContainsFunc(l.programs, func(e *entry) bool { return !e.Exists() })) {
			t.Errorf("%q gave %+v", arg, l)
		}
	})
}
