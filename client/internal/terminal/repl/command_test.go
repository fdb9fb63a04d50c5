package repl_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
)

// commands returns each command of a script, or its error, after the number of its line.
func commands(t *testing.T, script string) (all []string) {
	lines := input.NewReader(strings.NewReader(script))
	err := repl.Shell{
		Run: func(_ context.Context, words []string) bool {
			all = append(all, fmt.Sprint(lines.Line(), " ", strings.Join(words, "|")))
			return true
		},
		Reject: func(_ string, err error) { all = append(all, fmt.Sprint(lines.Line(), " ", err)) },
	}.RunScript(t.Context(), lines)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestABoardGoesOnOverLines(t *testing.T) {
	const unclosed = " the board's [ is never closed: add the missing ]"
	for script, want := range map[string][]string{
		"a [[1,2],\n [3,4]] --seed 1\nb":                   {"1 a|[[1,2],|[3,4]]|--seed|1", "3 b"},
		"a [ # it's [\r\n\r\n\t[1,2], # ]]\r\n[3]\r\n]\nb": {"1 a|[|[1,2],|[3]|]", "6 b"},
		"a --from='[[1,2],\n[3,4]]' # c\nb":                {"1 a|--from=[[1,2], [3,4]]", "3 b"},
		"a [[1,\n2,\n3], [\n4\n]]":                         {"1 a|[[1,|2,|3],|[|4|]]"},
		"a [[1,2],\n[x,4],\n[5,6]]":                        {"1 a|[[1,2],|[x,4],|[5,6]]"},

		"a\nb [[1,2],\n[3,4]":      {"1 a", "2" + unclosed},
		"a [[1,2],\n[3,4]\n4 2\nb": {"1" + unclosed, "3 4|2", "4 b"},
		"a [[1,2],[3\n4,2":         {"1" + unclosed, "2 4,2"},
		"a [[1,\nb\n":              {"1" + unclosed, "2 b"},
		"a [[1,\n\xff\nb":          {"1" + unclosed, "2 line 2 is not UTF-8: save the text as UTF-8", "3 b"},

		"a game[1\n[4,2]":  {"1 a|game[1", "2 [4,2]"},
		"a [draft\n4 2":    {"1 a|[draft", "2 4|2"},
		"a [\n4 2\nb [":    {"1 a|[", "2 4|2", "3 b|["},
		"a '[[1'\n[4,2]":   {"1 a|[[1", "2 [4,2]"},
		"a # [[1,\n[4,2]":  {"1 a", "2 [4,2]"},
		"a 'open\n[4,2]\n": {"1 the quote ' is never closed: add another", "2 [4,2]"},

		"a [\n" + strings.Repeat("[1,2,3,4],\n", input.MaxLine/10) + "]\nb": {"1 the board is too long: the most is 1 MiB", fmt.Sprint(input.MaxLine/10+3, " b")},
	} {
		if got := commands(t, script); !slices.Equal(got, want) {
			t.Errorf("%.60q: got %.60q, want %q", script, got, want)
		}
	}
}

func FuzzABoardNeverTakesACommand(f *testing.F) {
	for _, seed := range []string{"a [[1,", "a '[\n[1],", "[\n\n# c", "a [[\n1,"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, start string) {
		if strings.HasPrefix(start, "\xff\xfe") || strings.HasPrefix(start, "\xfe\xff") {
			t.Skip("the command would not be in the script's encoding")
		}
		if all := commands(t, start+"\nresign"); !strings.HasSuffix(all[len(all)-1], " resign") {
			t.Errorf("got %q", all)
		}
	})
}
