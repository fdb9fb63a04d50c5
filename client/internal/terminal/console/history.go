package console

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/peterh/liner"

	"github.com/gamesd/gamesd/client/internal/wording"
)

// A history is a file of past commands, one a line. It is only a convenience, so I/O errors
// are ignored.
type history struct {
	path  string
	lines []string // oldest first
}

// loadHistory reads the latest commands, and trims a file that has grown well past them.
func loadHistory(path string) *history {
	text, _ := os.ReadFile(path)
	lines := strings.FieldsFunc(wording.SanitizeLines(string(text)), func(r rune) bool { return r == '\n' })
	latest := lines[max(0, len(lines)-liner.HistoryLimit):]
	if len(lines) > 2*liner.HistoryLimit {
		_ = os.WriteFile(path, []byte(strings.Join(latest, "\n")+"\n"), 0o600)
	}
	return &history{path, latest}
}

// add appends at once, so that a crash loses nothing and two prompts can share the file.
func (h *history) add(line string) {
	if line = strings.TrimSpace(line); line == "" || len(h.lines) > 0 && line == h.lines[len(h.lines)-1] {
		return
	}
	h.lines = append(h.lines[max(0, len(h.lines)-liner.HistoryLimit):], line)
	_ = os.MkdirAll(filepath.Dir(h.path), 0o700)
	if file, err := os.OpenFile(h.path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		_, _ = file.WriteString(line + "\n")
		file.Close()
	}
}
