package console

import (
	"strings"
	"testing"
)

func TestABlockIsReplacedByItsRows(t *testing.T) {
	var b block
	for _, step := range []struct {
		text          string
		width, height int
		want          string
	}{
		{"abcdef\ng\n", 4, 10, "abcd\nef\ng\n"},
		{"1\n2\n3\n4\n", 4, 4, "\r\x1b[3A2\n3\n4\n\x1b[J"},
		{"wide\n", 0, 0, "\r\x1b[3Awide\n\x1b[J"},
		{"ab", 3, 10, clearScreen + "ab"},
		{"", 3, 10, "\r\x1b[J"},
	} {
		if got := strings.ReplaceAll(b.replace(step.text, step.width, step.height), eraseRight, ""); got != step.want {
			t.Errorf("%q: got %q, want %q", step.text, got, step.want)
		}
	}
}
