package console

import (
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
	loadHistory(path).add("new alak")

	lines := loadHistory(path).lines
	if got, want := lines[len(lines)-3:], []string{"old", "]0;x", "new alak"}; !slices.Equal(got, want) {
		t.Errorf("the history ends with %q, want %q", got, want)
	}
	if text, _ := os.ReadFile(path); strings.Count(string(text), "\n") != liner.HistoryLimit+1 {
		t.Errorf("the file keeps %d lines, want %d", strings.Count(string(text), "\n"), liner.HistoryLimit+1)
	}
}
