package repl

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/gamesd/gamesd/client/internal/wording"
)

func TestSplit(t *testing.T) {
	for line, want := range map[string][]string{
		"":                           nil,
		" \t# a comment":             nil,
		"new\talak  vs\u00a0me # so": {"new", "alak", "vs", "me"},
		"4;2":                        {"4;2"},
		`move "4 2"`:                 {"move", "4 2"},
		`a'b c'"d e"f`:               {"ab cd ef"},
		`'' a#b '#'`:                 {"", "a#b", "#"},
		`my\ game.txt`:               {"my game.txt"},
		`"a\"b" 'c\'`:                {`a"b`, `c\`},
		`import C:\games\new.txt`:    {"import", `C:\games\new.txt`},
		`$HOME *`:                    {"$HOME", "*"},
	} {
		if got, err := Split(line); err != nil || !slices.Equal(got, want) {
			t.Errorf("Split(%q) = %q, %v; want %q", line, got, err, want)
		}
	}
	if got, err := Split(`move "4 2`); err == nil {
		t.Errorf("an open quote gave %q", got)
	}
}

func TestSplitReversesShellQuote(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringOf(rapid.SampledFrom([]rune("a é\t'\"\\#$-"))).Draw(t, "word")
		if got, err := Split(wording.ShellQuote(word)); err != nil || !slices.Equal(got, []string{word}) {
			t.Fatalf("%s came back as %q, %v", wording.ShellQuote(word), got, err)
		}
	})
}
