package classic

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// read returns what the filter would ask the server for each statement in text,
// or why it would not.
func read(text string) []string {
	var lines splitter
	var statements []statement
	for i, line := range strings.Split(text, "\n") {
		statements = append(statements, lines.add(i+1, line)...)
	}
	var calls []string
	for _, s := range append(statements, lines.flush()...) {
		board, direction, err := parseCall(s.text)
		if err != nil {
			calls = append(calls, fmt.Sprintf("%d: %v", s.line, err))
		} else {
			calls = append(calls, fmt.Sprintf("%d: %s %s", s.line, strings.ReplaceAll(board, " ", ""), direction))
		}
	}
	return calls
}

var callForms = []string{
	"[[0, 2], [4, 8]] up",
	"\t[ [0,2] ,\t[4,8] ]\tUP  ",
	"[[0,2],[4,8]]up",
	"[[0,2],[4,8]], 'up'",
	`[[0,2],[4,8]];"Up"`,
	"[[0,2],\n [4,8]] up",
	"[\n  [0, 2],\n  [4, 8,],\n] up",
	"move2048([[0, 2], [4, 8]], 'up')",
	"Move2048 ( [[0, 2], [4, 8]], “up” );",
	"move2048(state=[[0, 2], [4, 8]], move='up')",
	"move2048(\n    [[0, 2],\n\n     [4, 8]],  # the board ]\n    'up',\n)",
	"move2048([[0, 2],\n          [4, 8]], 'up') == [[4, 2],\n [2, 8]]",
	"move2048([[0, 2], [4, 8]], 'up') ==\n[['U', 'W'],\n ['I', 'N']]",
	"move2048([[0, 2], [4, 8]], 'up') \\\n == [[4, 2], [2, 8]]",
	"move2048([[0, 2], [4, 8]], 'up')\n == [[4, 2],\n [2, 8]]",
	"move2048([[0, 2], [4, 8]], 'up') == [[4, 2],",
	"move2048([[0, 2], [4, 8]], 'up') ==",
	`assert move2048([[0, 2], [4, 8]], 'up') == [[4, 2], [2, 8]], "Sad :( it's #1"`,
	"print(\n  move2048([[0, 2], [4, 8]], 'up'))",
	">>> move2048([[0, 2],\n... [4, 8]], 'up')",
}

func TestEveryFormOfACallParsesTheSame(t *testing.T) {
	for _, form := range callForms {
		next := strings.Count(form, "\n") + 2
		want := []string{"1: [[0,2],[4,8]] up", fmt.Sprintf("%d: [[2]] left", next)}
		for _, follower := range []string{"[[2]] left", "move2048([[2]], 'left')"} {
			if got := read(form + "\n" + follower); !slices.Equal(got, want) {
				t.Errorf("%q before %q: got %q", form, follower, got)
			}
		}
	}
}

func TestABadStatementDoesNotAffectTheNext(t *testing.T) {
	for bad, cause := range map[string]string{
		"hello":                        `"hello" is not a board and a direction`,
		"up [[0,2],[4,8]]":             "is not a board and a direction",
		"== [[0,2],[4,8]]":             "is not a board and a direction",
		"[[0,2],[4,8]]":                "the direction is missing",
		"move2048([[0,2],[4,8]])":      "the direction is missing",
		"[[0,2],[4,8] up":              "a bracket is never closed",
		"move2048([[0,2],[4,8]], 'up'": "a bracket is never closed",
		"move2048(":                    "a bracket is never closed",
		strings.Repeat("[", 10_000):    "far too long",
	} {
		got := read("\n" + bad + "\n[[2]] left")
		if len(got) != 2 || !strings.HasPrefix(got[0], "2: ") || !strings.Contains(got[0], cause) || got[1] != "3: [[2]] left" {
			t.Errorf("%.40q: got %q", bad, got)
		}
	}
}

func FuzzCalls(f *testing.F) {
	f.Add("［［0，2］、\u200b【4】］\u3000ｕｐ？")
	for _, form := range callForms {
		f.Add(form)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip("the input reader refuses it")
		}
		got := read(text + "\n[[2]] left")
		if want := fmt.Sprintf("%d: [[2]] left", strings.Count(text, "\n")+2); len(got) == 0 || got[len(got)-1] != want {
			t.Errorf("the good line after it is lost: %q", got)
		}
		if all := strings.Join(got, "\n"); !utf8.ValidString(all) {
			t.Errorf("%q is cut within a character", all)
		}
	})
}
