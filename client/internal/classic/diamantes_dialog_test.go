package classic

import (
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

// answers asks for numbers until the text ends, and returns them and the screen.
func answers(t *testing.T, text string, terminal bool) ([]int32, string) {
	t.Helper()
	var screen strings.Builder
	lines := input.NewReader(strings.NewReader(text))
	d := &dialog{console: Console{Out: &screen, Terminal: terminal, ReadLine: func(prompt string) (string, error) {
		line, err := lines.ReadLine()
		if screen.WriteString(prompt); terminal && err == nil {
			screen.WriteString(line + "\n")
		}
		return line, err
	}}}
	var values []int32
	for {
		n, err := d.ask("? ")
		if errors.Is(err, io.EOF) {
			return values, screen.String()
		}
		if err != nil {
			t.Fatal(err)
		}
		values = append(values, n.value)
	}
}

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	got, _ := answers(t, "1 2,3\t4;5\r\n\n (6, 7)\n+8\u00a0-1 007 4294967297 -4294967297 99999999999999999999x", false)
	if want := []int32{1, 2, 3, 4, 5, 6, 7, 8, -1, 7, math.MaxInt32, math.MinInt32}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPipeShowsEveryAnswerAndATerminalOnlyWhatIsTyped(t *testing.T) {
	for terminal, want := range map[bool]string{
		false: "? 4\n? 2\n? x\n«x» no es un número entero.\n? 3\n? \n",
		true:  "? 4 2\n? \n? x 3\n«x» no es un número entero.\n? \n",
	} {
		if _, got := answers(t, "4 2\n\nx 3\n", terminal); got != want {
			t.Errorf("terminal %v: got %q, want %q", terminal, got, want)
		}
	}
}

func FuzzDialog(f *testing.F) {
	for _, seed := range []string{"1 2,3", "-1\r\n", "x\x1b[2J", "\xe9\n2", "99999999999999999999", "（４，２）\u200b−1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
			t.Skip("UTF-16 would change the meaning of the last line")
		}
		values, screen := answers(t, text+"\n7", false)
		if len(values) == 0 || values[len(values)-1] != 7 {
			t.Errorf("the number after it is lost: %v", values)
		}
		if !utf8.ValidString(screen) || strings.ContainsFunc(screen, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
			t.Errorf("%q is not plain text", screen)
		}
	})
}
