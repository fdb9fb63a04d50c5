package console

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gamesd/gamesd/client/internal/wording"
)

// historyLimit is how many commands a new prompt can recall.
const historyLimit = 1000

// A history is the path of a file of past commands, one a line. It is only a
// convenience, so I/O errors are ignored.
type history string

// load returns the latest commands, and trims a file that has grown well past them.
func (h history) load() []string {
	text, _ := os.ReadFile(string(h))
	lines := strings.FieldsFunc(wording.SanitizeLines(string(text)), func(r rune) bool { return r == '\n' })
	latest := lines[max(0, len(lines)-historyLimit):]
	if len(lines) > 2*historyLimit {
		_ = os.WriteFile(string(h), []byte(strings.Join(latest, "\n")+"\n"), 0o600)
	}
	return latest
}

// add appends at once, so that a crash loses nothing and two prompts can share the file.
func (h history) add(line string) {
	_ = os.MkdirAll(filepath.Dir(string(h)), 0o700)
	if file, err := os.OpenFile(string(h), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		_, _ = file.WriteString(line + "\n")
		file.Close()
	}
}
