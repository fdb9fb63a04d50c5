package output

import (
	"fmt"
	"os"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	// statusDelay spares a quick command any status.
	statusDelay = time.Second
	// A status is redrawn often at a terminal, and is written now and then to anything else.
	statusRedrawInterval = 200 * time.Millisecond
	statusLogInterval    = 30 * time.Second
)

// A StatusLine tells on standard error how long work is going.
type StatusLine struct {
	printer *Printer
	due     time.Time
	drawn   bool
}

// NewStatusLine returns a line that is not yet shown. Erase it before writing anything else.
func (p *Printer) NewStatusLine() *StatusLine {
	return &StatusLine{printer: p, due: time.Now().Add(statusDelay)}
}

// Set shows text, unless the last was shown only a moment ago.
func (l *StatusLine) Set(text string) {
	switch console, now := l.printer.console, time.Now(); {
	case now.Before(l.due):
	case console.CanRedraw():
		l.due, l.drawn = now.Add(statusRedrawInterval), true
		fmt.Fprint(os.Stderr, "\r", ansi.Truncate(text, console.Width()-1, ""), ansi.EraseLineRight)
	default:
		l.due = now.Add(statusLogInterval)
		l.printer.Notice(text)
	}
}

// Erase removes the line from a terminal.
func (l *StatusLine) Erase() {
	if l.drawn {
		fmt.Fprint(os.Stderr, "\r", ansi.EraseLineRight)
	}
}
