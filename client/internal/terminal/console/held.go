package console

import (
	"context"
	"errors"
	"strings"
	"time"
)

// heldKeyPause is longer than a keyboard waits before it repeats a key, and than the gap
// between the keys of someone who plays fast.
const heldKeyPause = 700 * time.Millisecond

// maxHeldLetters is how many letters DropHeldKeys remembers. No command's name is longer.
const maxHeldLetters = 16

// DropHeldKeys drops the keys that were meant for something that has just ended, until the user
// pauses or presses another key. wasMeant gets keys as ReadKey returns them. Letters that
// begin a command together with that other key, as the completer knows them, are left for the prompt.
func (c *Console) DropHeldKeys(ctx context.Context, wasMeant func(key string) bool) {
	if c.editor != nil { // they edit a line
		return
	}
	defer c.KeyMode()()
	c.stdin.dropHeldKeys(ctx, wasMeant, func(text string) bool { return c.complete != nil && len(c.complete(text)) > 0 })
}

func (r *cancelableReader) dropHeldKeys(ctx context.Context, wasMeant, beginsCommand func(string) bool) {
	letters := ""
	for {
		pauseCtx, cancel := context.WithTimeout(ctx, heldKeyPause)
		key, err := r.readKey(pauseCtx)
		cancel()
		switch meant := wasMeant(strings.ToLower(key)); {
		case err != nil:
			return
		case key == Changed:
		case meant && IsPrintable(key):
			letters = letters[max(0, len(letters)-maxHeldLetters):] + key
		case meant:
			letters = ""
		default:
			for letters != "" && (!IsPrintable(key) || key == " " || !beginsCommand(letters+key)) {
				letters = letters[1:]
			}
			r.afterCR = false
			r.unread(letters + encodeKey(key))
			return
		}
	}
}

// DropTypedAhead drops the keys that have come and are unread, up to the first that is not one
// of wasMeant's. It needs KeyMode.
func (c *Console) DropTypedAhead(ctx context.Context, wasMeant func(key string) bool) {
	r := c.stdin
	if hasInput() {
		readCtx, cancel := context.WithTimeout(ctx, escapeTimeout)
		defer cancel()
		for errors.Is(r.fill(readCtx), errChanged) { // the caller draws anyway
		}
	}
	for {
		key, size := decodeKey(r.buffered)
		if key == "\r" || key == "\n" {
			key = Enter
		}
		if size == 0 || !wasMeant(strings.ToLower(key)) {
			return
		}
		r.discard(size)
	}
}

// encodeKey returns input that readKey reads as key, or "" for Escape, which would join
// what follows it.
func encodeKey(key string) string {
	switch key {
	case Enter:
		return "\r"
	case Escape:
		return ""
	}
	for sequence, name := range sequenceKeys {
		if name == key {
			return "\x1b" + sequence
		}
	}
	return key
}
