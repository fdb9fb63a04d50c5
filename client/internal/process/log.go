package process

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/gamesd/gamesd/client/internal/wording"
)

// A compiler's first error comes at the start of what it writes, and a crash at the end.
const headBytes, tailBytes = 3000, 1000

// A Log keeps the start and the end of any amount of a program's output. The zero Log is empty.
type Log struct {
	head, tail []byte
	cut        bool
}

// Add appends output.
func (l *Log) Add(output []byte) {
	n := min(len(output), headBytes-len(l.head))
	l.head, output = append(l.head, output[:n]...), output[n:]
	l.cut = l.cut || len(l.tail)+len(output) > tailBytes
	l.tail = last(append(l.tail, last(output, tailBytes)...), tailBytes)
}

// String returns what is kept, fit for a terminal.
func (l *Log) String() string {
	if l.cut {
		return printable(string(l.head) + "\n...\n" + string(l.tail))
	}
	return printable(string(l.head) + string(l.tail))
}

func printable(output string) string {
	if output == "" {
		return ""
	}
	return wording.SanitizeLines(ansi.Strip(strings.ToValidUTF8(output, "\uFFFD")))
}

// LastLines returns at most count lines from the end.
func (l *Log) LastLines(count int) string {
	text := printable(string(last(append(l.head[:len(l.head):len(l.head)], l.tail...), tailBytes)))
	return strings.Join(last(strings.Split(strings.Trim(text, "\n"), "\n"), count), "\n")
}

func last[E any](s []E, n int) []E { return s[max(len(s)-n, 0):] }
