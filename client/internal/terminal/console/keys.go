package console

import (
	"context"
	"io"
	"os"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/term"
)

// Escape is the name of that key. The arrows are up, down, left and right.
const Escape = "escape"

// escapeTimeout is how long the rest of an escape sequence may take to come.
const escapeTimeout = 50 * time.Millisecond

// typingPause is longer than the gap between the keys of someone who plays fast.
const typingPause = 500 * time.Millisecond

var (
	escapeSequence        = regexp.MustCompile(`^\x1b(\[[0-?]*[ -/]*|O)[@-~]`)
	partialEscapeSequence = regexp.MustCompile(`^\x1b(\[[0-?]*[ -/]*|O)?$`)
	arrows                = map[byte]string{'A': "up", 'B': "down", 'C': "right", 'D': "left"}
)

// ReadKey waits for one key, without Enter or echo. It returns a character in
// lower case, a key's name, or "" for an unknown escape sequence. Ctrl-C and
// Ctrl-D are [io.EOF].
func (c *Console) ReadKey(ctx context.Context) (string, error) {
	if c.editor == nil { // an editor has the terminal in such a mode already
		fd := int(os.Stdin.Fd())
		before, err := term.MakeRaw(fd)
		if err != nil {
			return "", err
		}
		defer func() { _ = term.Restore(fd, before) }()
	}
	return c.stdin.readKey(ctx)
}

// DiscardKeys reads and drops keys until the user pauses.
func (c *Console) DiscardKeys(ctx context.Context) {
	for err := error(nil); err == nil; {
		timeoutCtx, cancel := context.WithTimeout(ctx, typingPause)
		_, err = c.ReadKey(timeoutCtx)
		cancel()
	}
}

func (r *cancelableReader) readKey(ctx context.Context) (string, error) {
	if _, err := r.peek(ctx); err != nil {
		return "", err
	}
	timeoutCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), escapeTimeout)
	defer cancel()
	for partialEscapeSequence.Match(r.buffered) || !utf8.FullRune(r.buffered) {
		if r.fill(timeoutCtx) != nil {
			break
		}
	}
	if sequence := escapeSequence.Find(r.buffered); sequence != nil {
		r.discard(len(sequence))
		return arrows[sequence[len(sequence)-1]], nil
	}
	key, size := utf8.DecodeRune(r.buffered)
	r.discard(size)
	switch key {
	case '\x03', '\x04':
		return "", io.EOF
	case '\x1b':
		return Escape, nil
	}
	return strings.ToLower(string(key)), nil
}
