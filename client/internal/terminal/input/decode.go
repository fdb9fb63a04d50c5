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
// unicode.BOMOverride waits for three bytes, which a user who types "1" and Enter
// never sends. So it gets only text whose first byte cannot begin UTF-8.
func decode(source io.Reader) (*bufio.Reader, error) {
	raw := bufio.NewReader(source)
	if first, err := raw.Peek(1); err != nil || first[0] < 0xFE {
		return raw, err
	}
	return bufio.NewReader(transform.NewReader(raw, unicode.BOMOverride(transform.Nop))), nil
}
