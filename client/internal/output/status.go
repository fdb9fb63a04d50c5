package output

import (
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	// statusDelay spares a quick command any status.
	statusDelay = 2 * time.Second
	// A status is redrawn often at a terminal, and is written now and then to anything else.
	statusRedrawInterval = 200 * time.Millisecond
	statusLogInterval    = 30 * time.Second
)

// A StatusLine tells on standard error how long work is going.
type StatusLine struct {
	text            atomic.Pointer[string]
	erasing, erased chan struct{}
}

// NewStatusLine returns a line that shows text after a moment. Erase it before writing anything else.
func (p *Printer) NewStatusLine(text string) *StatusLine {
	l := &StatusLine{erasing: make(chan struct{}), erased: make(chan struct{})}
	l.Set(text)
	go l.show(p)
	return l
}

func (l *StatusLine) show(p *Printer) {
	defer close(l.erased)
	for wait := statusDelay; ; {
		select {
		case <-l.erasing:
			if wait == statusRedrawInterval {
				fmt.Fprint(os.Stderr, "\r", ansi.EraseLineRight)
			}
			return
		case <-time.After(wait):
		}
		if width := p.console.Width(); p.console.CanRedraw() && width > 0 { // a terminal may not know its size
			wait = statusRedrawInterval
			fmt.Fprint(os.Stderr, "\r", ansi.Truncate(*l.text.Load(), width-1, ""), ansi.EraseLineRight)
		} else {
			wait = statusLogInterval
			p.Notice(*l.text.Load())
		}
	}
}

// Set changes the line's text.
func (l *StatusLine) Set(text string) { l.text.Store(&text) }

// Erase ends the line, and removes it from a terminal.
func (l *StatusLine) Erase() {
	close(l.erasing)
	<-l.erased
}
