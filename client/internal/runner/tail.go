package runner

import (
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/gamesd/gamesd/client/internal/wording"
)

const (
	// The most of a program's standard error that is kept.
	tailBytes = 1000
	tailLines = 10

	// A flood of standard error is read one pipeful in each readInterval. The program
	// then waits on its own clock, and the reading takes next to no CPU from others.
	pipeCapacity = 64 << 10
	readInterval = 2 * time.Millisecond
)

var pipeBuffers = sync.Pool{New: func() any { return new([pipeCapacity]byte) }}

// readTail reads r to its end, and returns its last lines, fit for a terminal.
func readTail(r io.Reader) string {
	buffer := pipeBuffers.Get().(*[pipeCapacity]byte)
	defer pipeBuffers.Put(buffer)
	var tail []byte
	for {
		n, err := r.Read(buffer[:])
		tail = append(tail, last(buffer[:n], tailBytes)...)
		tail = last(tail, tailBytes)
		if err != nil {
			break
		}
		time.Sleep(readInterval)
	}
	text := wording.SanitizeLines(ansi.Strip(strings.ToValidUTF8(string(tail), "\uFFFD")))
	return strings.Join(last(strings.Split(strings.Trim(text, "\n"), "\n"), tailLines), "\n")
}

func last[E any](s []E, n int) []E { return s[max(len(s)-n, 0):] }
