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

// escapePause is how long the rest of an escape sequence may take to come.
const escapePause = 50 * time.Millisecond

// handPause is longer than the gap between the keys of someone who plays fast.
const handPause = 500 * time.Millisecond

var (
	wholeSequence = regexp.MustCompile(`^\x1b(\[[0-?]*[ -/]*|O)[@-~]`)
	halfSequence  = regexp.MustCompile(`^\x1b(\[[0-?]*[ -/]*|O)?$`)
	arrows        = map[byte]string{'A': "up", 'B': "down", 'C': "right", 'D': "left"}
)

// ReadKey waits for one key, without Enter or echo. It returns a character in
// lower case, a key's name, or nothing for a key that has none. Ctrl-C and Ctrl-D
// are [io.EOF].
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

// DropKeys discards keys until the person has paused.
func (c *Console) DropKeys(ctx context.Context) {
	for err := error(nil); err == nil; {
		soon, cancel := context.WithTimeout(ctx, handPause)
		_, err = c.ReadKey(soon)
		cancel()
	}
}

func (s *source) readKey(ctx context.Context) (string, error) {
	if _, err := s.peek(ctx); err != nil {
		return "", err
	}
	soon, cancel := context.WithTimeout(context.WithoutCancel(ctx), escapePause)
	defer cancel()
	for halfSequence.Match(s.buffered) || !utf8.FullRune(s.buffered) {
		if s.fill(soon) != nil {
			break
		}
	}
	if sequence := wholeSequence.Find(s.buffered); sequence != nil {
		s.discard(len(sequence))
		return arrows[sequence[len(sequence)-1]], nil
	}
	key, size := utf8.DecodeRune(s.buffered)
	s.discard(size)
	switch key {
	case '\x03', '\x04':
		return "", io.EOF
	case '\x1b':
		return Escape, nil
	}
	return strings.ToLower(string(key)), nil
}
