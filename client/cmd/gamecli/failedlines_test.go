package main

import (
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

// Lines that are not understood: those that hold a command which opens a match, and the rest.
var (
	badOpeningLines = []string{
		"alak> new alak vs me", "alak>new alak", "2048> new 2048", "gamecli> resume", "$ gamecli new alak", "$ gamecli nwe alak",
		"ana@den:~$ gamecli again", "1. new alak", "`new alak`", `"new alak"`, "> load", "3-4 new alak", "board new alak", "--new alak",
		"--server elsewhere join k7m2qx9abc", "then: import 'game", "\xff new alak",
	}
	otherBadLines = []string{
		"xyzzy", "alak> 3-4", "2048> left", "board --bogus", "undo 3", "move", `board "`, "\xff\xfe", "--name ben board", "1. 3-4",
		"3-4-5", "left", "contest new alak --bogus", "analyze alak", strings.Repeat("x", input.MaxLine+1),
	}
)

// scriptRunner returns a function that runs scripts on one data directory, in which a match is live.
func scriptRunner(t *testing.T) (run func(lines ...string) string, liveID string) {
	data := t.TempDir()
	run = func(lines ...string) string {
		cmd := gamecli(t, data)
		cmd.Stdin = strings.NewReader(strings.Join(lines, "\n"))
		output, _ := cmd.CombinedOutput() // most of these scripts are meant to fail
		return string(output)
	}
	return run, matchID.FindStringSubmatch(run("new alak vs me", "0-4"))[1]
}

func TestAfterABadLineAScriptChangesNoGuessedMatch(t *testing.T) {
	t.Parallel()
	run, _ := scriptRunner(t)
	want := run("board --json")
	for _, line := range append(badOpeningLines, otherBadLines...) {
		for _, before := range []string{"", "board"} {
			output := run(before, line, "board", "10-6", "undo", "draw", "save", "again", "abandon", "resign")
			if got := run("board --json"); got != want || strings.Count(output, "no match is open, as line") < 7 {
				t.Fatalf("after %q and %.40q the match is %s, and the script wrote:\n%s", before, line, got, output)
			}
		}
	}
}

func TestABadLineClosesAScriptsOwnMatchOnlyIfItMayOpenAnother(t *testing.T) {
	t.Parallel()
	run, _ := scriptRunner(t)
	for wantMove, lines := range map[bool][]string{false: badOpeningLines, true: otherBadLines} {
		for _, line := range lines {
			if output := run("new alak vs me", line, "3-4", "abandon"); strings.Contains(output, "played 3-4") != wantMove {
				t.Errorf("after %.40q:\n%s", line, output)
			}
		}
	}
}

func TestAScriptCanStillChooseAMatchAfterABadLine(t *testing.T) {
	t.Parallel()
	run, id := scriptRunner(t)
	for _, lines := range [][]string{
		{"board", "xyzzy", "10-6 --match " + id},
		{"board", "xyzzy", "resume", "10-6"},
		{"alak> new alak", "resume " + id, "10-6"},
		{"0 1", "scores nobody", "10-6"}, // both fail, but are understood
	} {
		if output := run(lines...); !strings.Contains(output, "played 10-6") {
			t.Fatalf("%q wrote:\n%s", lines, output)
		}
		run("undo")
	}
}

func TestAPastedPromptIsNamedAsTheMistake(t *testing.T) {
	t.Parallel()
	for _, prompt := range []string{"alak>", "2048>", "2048-random>", "gamecli>", "$"} {
		if output, _ := runPiped(t, prompt+" new 2048"); !strings.Contains(output, `"`+prompt+`" is a prompt`) {
			t.Errorf("%s gives: %s", prompt, output)
		}
	}
}
