package console

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestALineIsDeliberateAfterAPauseOrKeyByKey(t *testing.T) {
	for _, c := range []struct {
		gap   time.Duration
		parts []string
		want  bool // for the second line
	}{
		{time.Second, []string{"bad\r3-4\r"}, false},
		{50 * time.Millisecond, []string{"bad\r", "3-4\r"}, false},
		{200 * time.Millisecond, []string{"bad\r3", "-", "4", "\r"}, false},
		{0, []string{"bad\r", "\r"}, false},
		{0, []string{"bad\r", "3", "é", "\x1b[D", "\r"}, true},
		{400 * time.Millisecond, []string{"bad\r", "3-4\r"}, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := &cancelableReader{file: &slowKeyboard{c.gap, c.parts}}
			line, deliberate := "", false
			for range 2 {
				for line = ""; !strings.HasSuffix(line, Enter); {
					key, err := r.readKey(t.Context())
					if err != nil {
						t.Fatal(err)
					}
					line += key
				}
				deliberate = r.endLine(line == Enter)
			}
			if deliberate != c.want {
				t.Errorf("%q every %v: deliberate is %v", c.parts, c.gap, deliberate)
			}
		})
	}
}
