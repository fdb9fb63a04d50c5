package console

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/wording"
)

const esc = 0x1b

// sequenceKeys names the escape sequences that mean something, without their ESC.
var sequenceKeys = map[string]string{
	"[A": Up, "OA": Up, "[B": Down, "OB": Down, "[C": Right, "OC": Right, "[D": Left, "OD": Left,
	"[H": Home, "OH": Home, "[1~": Home, "[7~": Home,
	"[F": End, "OF": End, "[4~": End, "[8~": End,
	"[3~":   deleteKey,
	"[1;5D": wordLeft, "[1;3D": wordLeft, "Od": wordLeft, "b": wordLeft,
	"[1;5C": wordRight, "[1;3C": wordRight, "Oc": wordRight, "f": wordRight,
	"[200~": pasteStart, "[201~": pasteEnd,
	"d": altD, "y": altY, "\x7f": altBackspace,
}

// decodeKey returns the key that input begins with, and its length in bytes. The key is a
// character, a name, or "" for a sequence that means nothing here. The length is 0 if more
// input is needed.
func decodeKey(input []byte) (key string, size int) {
	if !utf8.FullRune(input) {
		return "", 0
	}
	r, size := utf8.DecodeRune(input)
	if r == esc {
		return decodeEscape(input)
	}
	if size == 1 && input[0] < 0xa0 {
		r = rune(input[0])
	}
	if r < 0x80 || r >= 0xa0 {
		return string(r), size
	}
	// A C1 control, as one byte or in UTF-8, is short for ESC and a character.
	if rest, complete := sequenceBody(byte(r-0x40), input[size:]); complete {
		return "", size + rest
	}
	return "", 0
}

func decodeEscape(input []byte) (key string, size int) {
	if !utf8.FullRune(input[1:]) {
		return "", 0
	}
	switch next := input[1]; {
	case next == esc && len(input) == 2:
		return "", 0
	case next == esc && (input[2] == '[' || input[2] == 'O'): // Alt and a key that is a sequence
		if _, size = decodeEscape(input[1:]); size == 0 {
			return "", 0
		}
		return "", 1 + size
	case next == esc || next == ctrlC[0]:
		return Escape, 1
	}
	_, size = utf8.DecodeRune(input[1:])
	rest, complete := sequenceBody(input[1], input[1+size:])
	if !complete {
		return "", 0
	}
	size += 1 + rest
	return sequenceKeys[string(input[1:size])], size
}

// stringIntroducers follow ESC to begin OSC, DCS, APC, PM and SOS.
const stringIntroducers = "]P_^X"

// sequenceBody returns how much of input belongs to the sequence that ESC and introducer began.
func sequenceBody(introducer byte, input []byte) (size int, complete bool) {
	switch {
	case introducer == '[' && bytes.HasPrefix(input, []byte("M")): // an X10 mouse report
		return 4, len(input) >= 4
	case introducer == '[' && bytes.HasPrefix(input, []byte("[")): // F1 to F5 of the Linux console
		size, complete = controlBody(input[1:])
		return 1 + size, complete
	case introducer == '[' || introducer == 'O':
		return controlBody(input)
	case strings.IndexByte(stringIntroducers, introducer) >= 0:
		return stringBody(input)
	}
	return 0, true
}

// controlBody measures parameters and a final byte. A byte that cannot be either cuts them short.
func controlBody(input []byte) (size int, complete bool) {
	onlyDigits := true
	for i, b := range input {
		switch {
		case b < ' ' || b > '~':
			return i, true
		case b >= '@', b == '$' && onlyDigits: // rxvt ends a shifted key with $
			return i + 1, true
		}
		onlyDigits = onlyDigits && '0' <= b && b <= '9'
	}
	return 0, false
}

// stringBody measures text and its terminator. Any other control character cuts it short, so
// that Enter and Ctrl-C always get through.
func stringBody(input []byte) (size int, complete bool) {
	for size < len(input) && utf8.FullRune(input[size:]) {
		r, n := utf8.DecodeRune(input[size:])
		switch {
		case r == '\a' || r == 0x9c || input[size] == 0x9c:
			return size + n, true
		case r == esc && size+1 == len(input):
			return 0, false
		case r == esc && input[size+1] == '\\':
			return size + 2, true
		case r < ' ':
			return size, true
		}
		size += n
	}
	return 0, false
}

// IsPrintable tells whether a key is a character that can be typed into a line.
func IsPrintable(key string) bool {
	r, size := utf8.DecodeRuneInString(key)
	return size > 0 && size == len(key) && !wording.IsControl(r)
}
