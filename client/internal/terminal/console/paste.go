package console

import (
	"bytes"
	"time"
)

// pasteGap is longer than the wait between the parts of one paste, and shorter than it takes
// to read an error and answer it.
const pasteGap = 300 * time.Millisecond

// A pace is how the input for the line being read has come.
type pace struct {
	idle   time.Duration // how long reads have waited since the last input
	paused bool          // idle has reached pasteGap
	bulk   bool          // several keys have come at once
}

func (p *pace) wait(since time.Time) {
	p.idle += time.Since(since)
	p.paused = p.paused || p.idle >= pasteGap
}

func (p *pace) receive(data []byte) {
	_, size := decodeKey(data)
	p.idle, p.bulk = 0, p.bulk || size < len(data)
}

// endLine tells whether the line that has just been read came after a pause or key by key. An
// empty line is one key even in a paste.
func (r *cancelableReader) endLine(empty bool) (deliberate bool) {
	deliberate = r.pace.paused || !r.pace.bulk && !empty
	r.pace = pace{bulk: len(r.buffered) > 0}
	return deliberate
}

// InputWaits tells whether more has been typed or pasted than has been read. It does not block.
func (c *Console) InputWaits() bool {
	return len(bytes.TrimSpace(c.stdin.buffered)) > 0 || len(c.stdin.pending) > 0 || stdinIsReadable()
}

// DiscardInput drops what has been buffered, as the terminal drops its own at Ctrl-C.
func (c *Console) DiscardInput() { c.stdin.buffered = nil }
