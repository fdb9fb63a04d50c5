package console

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/peterh/liner"
)

func TestHistoryIsTrimmedAndSanitized(t *testing.T) {
	path := filepath.Join(t.TempDir(), "history")
	if err := os.WriteFile(path, []byte(strings.Repeat("old\n", 3*liner.HistoryLimit)+"\x1b]0;x\a\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	history(path).add("new alak")

	lines := history(path).load()
	if got, want := lines[len(lines)-3:], []string{"old", "]0;x", "new alak"}; !slices.Equal(got, want) {
		t.Errorf("the history ends with %q, want %q", got, want)
	}
	if text, _ := os.ReadFile(path); strings.Count(string(text), "\n") != liner.HistoryLimit {
		t.Errorf("the file keeps %d lines, want %d", strings.Count(string(text), "\n"), liner.HistoryLimit)
	}
}

func TestManyCompletionsKeepTheirCommonPrefix(t *testing.T) {
	_, words, _ := completer(func(string) (all []string) {
		for i := range 2 * maxCompletions {
			all = append(all, fmt.Sprintf("%03d", i))
		}
		return all
	})("", 0)
	if len(words) != maxCompletions || words[0][0] == words[len(words)-1][0] {
		t.Errorf("got %d words, from %s to %s", len(words), words[0], words[len(words)-1])
	}
}
