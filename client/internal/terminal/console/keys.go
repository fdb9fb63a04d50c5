package console

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"
	"unicode/utf8"
)

// The names of keys that are not characters.
const (
	Up     = "up"
	Down   = "down"
	Left   = "left"
	Right  = "right"
	Home   = "home"
	End    = "end"
	Escape = "escape"
	Enter  = "enter"
	// Changed is not pressed. It says that the terminal was resized, or the program stopped and
	// continued, so what was on the screen should be drawn again.
	Changed = "changed"
)

// The keys that only edit a line.
const (
	deleteKey, wordLeft, wordRight = "delete", "word-left", "word-right"
	altD, altY, altBackspace       = "alt-d", "alt-y", "alt-backspace"

	ctrlC, ctrlD, ctrlL, ctrlZ, tab, backspace = "\x03", "\x04", "\x0c", "\x1a", "\t", "\x7f"
	ctrlH, ctrlU                               = "\x08", "\x15"
)

const (
	// escapeTimeout is how long to wait before taking ESC for the Escape key.
	escapeTimeout = 150 * time.Millisecond
	// sequenceTimeout is how long the next part of a sequence may take to come.
	sequenceTimeout = time.Second
	// maxSequenceBytes bounds a sequence that never ends.
	maxSequenceBytes = 1 << 20
)

// KeyMode makes the terminal give each key at once and with no echo, until restore is called.
// Ctrl-C and Ctrl-Z remain signals.
func (c *Console) KeyMode() (restore func()) { return c.terminal.setMode(keyMode) }

// ReadKey waits for one key, and needs KeyMode. It returns a character in lower case or a key's
// name, and passes over unknown sequences. Ctrl-D is [io.EOF], as is Ctrl-C if it is no signal.
func (c *Console) ReadKey(ctx context.Context) (string, error) {
	key, err := c.stdin.readKey(ctx)
	if key == ctrlC || key == ctrlD {
		return "", io.EOF
	}
	return strings.ToLower(key), err
}

// readKey returns the next key that means something. If it fails, it has taken no part of one.
func (r *cancelableReader) readKey(ctx context.Context) (string, error) {
	for {
		key, err := r.readSequence(ctx)
		if errors.Is(err, errChanged) {
			return Changed, nil
		} else if err != nil {
			return "", err
		}
		afterCR := r.afterCR
		r.afterCR, r.escapeTime = key == "\r", time.Time{}
		switch {
		case key == "" || key == "\n" && afterCR:
			continue
		case key == pasteStart || key == pasteEnd:
			r.pasteState = pasteState{pasting: key == pasteStart, isFirst: true}
			continue
		case key == "\r" || key == "\n":
			return Enter, nil
		case key == Escape:
			r.escapeTime = time.Now()
		}
		return key, nil
	}
}

// readSequence is decodeKey on the input, which waits a while for the rest of a sequence.
func (r *cancelableReader) readSequence(ctx context.Context) (string, error) {
	if _, err := r.peek(ctx); err != nil {
		return "", err
	}
	if len(r.buffered) > 1 && (r.buffered[0] == '[' || r.buffered[0] == 'O') && time.Since(r.escapeTime) < sequenceTimeout {
		r.unread("\x1b") // a slow link has held back the rest of its sequence
	}
	for {
		if key, size := decodeKey(r.buffered); size > 0 {
			r.discard(size)
			return key, nil
		}
		key, timeout := unfinishedKey(r.buffered)
		timeoutCtx, cancel := context.WithTimeout(ctx, timeout)
		err := r.fill(timeoutCtx)
		cancel()
		if err != nil && (ctx.Err() != nil || errors.Is(err, errChanged)) {
			return "", err
		}
		if err != nil || len(r.buffered) > maxSequenceBytes {
			r.discard(len(r.buffered))
			return key, nil
		}
	}
}

// unfinishedKey returns what the start of a key stands for if no more comes within timeout.
func unfinishedKey(start []byte) (key string, timeout time.Duration) {
	switch {
	case string(start) == "\x1b" || string(start) == "\x1b\x1b":
		return Escape, escapeTimeout
	case len(start) == 2 && start[0] == esc && strings.IndexByte(stringIntroducers, start[1]) >= 0:
		return "", escapeTimeout // Alt and a character, which typing may follow
	case !utf8.FullRune(start):
		return string(utf8.RuneError), sequenceTimeout
	}
	return "", sequenceTimeout
}
