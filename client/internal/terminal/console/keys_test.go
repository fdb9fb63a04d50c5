package console

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
)

func TestKeysAreDecodedHoweverReadsAreSplit(t *testing.T) {
	const typed = "W\x1b[A\x1bOD\x1b[1;5C\x1b[3~é\r\x1b"
	want := []string{"w", "up", "left", "right", "", "é", "\r", Escape}
	for name, file := range map[string]io.Reader{
		"at once":          strings.NewReader(typed),
		"a byte at a time": iotest.OneByteReader(strings.NewReader(typed)),
	} {
		synctest.Test(t, func(t *testing.T) {
			s := &cancelableReader{file: file}
			var got []string
			key, err := s.readKey(t.Context())
			for ; err == nil; key, err = s.readKey(t.Context()) {
				got = append(got, key)
			}
			if !errors.Is(err, io.EOF) || !slices.Equal(got, want) {
				t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
			}
		})
	}
}
