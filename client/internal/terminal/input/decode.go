package input

import (
	"bufio"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode converts source to UTF-8 if it starts with a UTF-16 byte order mark.
// Otherwise it passes source through, invalid bytes included, so that they can
// be reported.
//
// unicode.BOMOverride would wait for three bytes, which a user who types "1" and
// Enter never sends. This waits for a second byte only after half a mark.
func decode(source io.Reader) (*bufio.Reader, error) {
	raw := bufio.NewReader(source)
	first, err := raw.Peek(1)
	if err != nil || first[0] != 0xFF && first[0] != 0xFE {
		return raw, err
	}
	if mark, _ := raw.Peek(2); string(mark) != "\xFF\xFE" && string(mark) != "\xFE\xFF" {
		return raw, nil
	}
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM)
	return bufio.NewReader(transform.NewReader(raw, utf16.NewDecoder())), nil
}
