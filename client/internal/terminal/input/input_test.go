package input_test

import (
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

func utf16(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
	return encoded
}

// lines returns each line of source, or "!" and the message for a bad one.
func lines(t testing.TB, source io.Reader) []string {
	t.Helper()
	var all []string
	for r := input.NewReader(source); ; {
		line, err := r.ReadLine()
		if errors.Is(err, io.EOF) {
			return all
		}
		if bad, ok := errors.AsType[*input.LineError](err); ok {
			line = "!" + bad.Error()
		} else if err != nil {
			t.Fatal(err)
		}
		if all = append(all, line); r.Line() != len(all) {
			t.Fatalf("line %d is numbered %d", len(all), r.Line())
		}
	}
}

func TestEveryEncodingGivesTheSameLines(t *testing.T) {
	const clean = "0 4\n\n\tJosé 🎲 \nquit\n"
	want := []string{"0 4", "", "\tJosé 🎲 ", "quit"}
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, text := range map[string]string{
		"clean":            clean,
		"CRLF":             crlf,
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"no last line end": strings.TrimSuffix(clean, "\n"),
		"BOM":              "\uFEFF" + crlf,
		"joined files":     "\uFEFF" + strings.Replace(clean, "quit", "\uFEFFquit", 1),
		"UTF-16LE":         utf16(unicode.LittleEndian, unicode.UseBOM, crlf),
		"UTF-16BE":         utf16(unicode.BigEndian, unicode.UseBOM, clean),
	} {
		if got := lines(t, strings.NewReader(text)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
		if got, err := input.ReadAll(strings.NewReader(text), len(clean)); got != clean || err != nil {
			t.Errorf("%s: ReadAll gave %q, %v", name, got, err)
		}
	}
}

func TestBadLinesAreNamedAndReadingGoesOn(t *testing.T) {
	longest := strings.Repeat("x", input.MaxLine)
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"Latin-1":     {"a\nJos\xe9\nb", []string{"a", "!line 2 is not UTF-8: save the text as UTF-8", "b"}},
		"half a mark": {"\xff\nb", []string{"!line 1 is not UTF-8: save the text as UTF-8", "b"}},
		"a zero byte": {"a\x00\nb", []string{"!line 1 is not UTF-8: save the text as UTF-8", "b"}},
		"at the most": {longest + "\r\n" + longest + "x\nb", []string{longest, "!line 2 is too long: the most is 1 MiB", "b"}},
	} {
		if got := lines(t, strings.NewReader(c.text)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %.90q, want %.90q", name, got, c.want)
		}
	}
}

type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestAHugeLineIsNotKept(t *testing.T) {
	const size = 20 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got := lines(t, io.MultiReader(io.LimitReader(endless('x'), size), strings.NewReader("\nnext")))
	runtime.ReadMemStats(&after)
	if want := []string{"!line 1 is too long: the most is 1 MiB", "next"}; !slices.Equal(got, want) {
		t.Errorf("got %.90q, want %q", got, want)
	}
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > size/2 {
		t.Errorf("a line of %d bytes took %d", size, allocated)
	}
}

// keyboard has one line to give, and fails the test if it is asked for more.
type keyboard struct {
	t     *testing.T
	typed string
}

func (k *keyboard) Read(p []byte) (int, error) {
	if k.typed == "" {
		k.t.Fatal("the reader waits for input beyond the line")
	}
	n := copy(p, k.typed)
	k.typed = k.typed[n:]
	return n, nil
}

func TestAShortFirstLineComesAtOnce(t *testing.T) {
	for typed, want := range map[string]string{"\n": "", "1\n": "1", "1\r": "1", "\xff\xfe1\x00\n\x00": "1"} {
		if got, err := input.NewReader(&keyboard{t, typed}).ReadLine(); got != want || err != nil {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestALineThatAFailureCutsShortIsDropped(t *testing.T) {
	broken := errors.New("broken")
	r := input.NewReader(io.MultiReader(strings.NewReader("resig"), iotest.ErrReader(broken)))
	if line, err := r.ReadLine(); line != "" || !errors.Is(err, broken) {
		t.Errorf("got %q, %v", line, err)
	}
}

func TestReadAllRefuses(t *testing.T) {
	for name, c := range map[string]struct {
		source io.Reader
		want   error
	}{
		"a byte too many": {strings.NewReader("1234\n67890\n"), input.ErrTooLarge},
		"an endless line": {endless(0), input.ErrTooLarge},
		"a bad line":      {strings.NewReader("a\n\xe9\n"), input.ErrNotUTF8},
	} {
		if _, err := input.ReadAll(c.source, 10); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func FuzzReader(f *testing.F) {
	for _, seed := range []string{"", "a\r\nb\rc\n", "\uFEFFa", "\xff\xfea\x00\r\x00\n\x00", "\xfe\xff\xd8", "a\x00\r\x00\n\x00", "\xe9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		whole := lines(t, strings.NewReader(text))
		if byteByByte := lines(t, iotest.OneByteReader(strings.NewReader(text))); !slices.Equal(whole, byteByByte) {
			t.Errorf("read at once it is %q, and byte by byte %q", whole, byteByByte)
		}
		for _, line := range whole {
			if !utf8.ValidString(line) || strings.ContainsAny(line, "\r\n\x00") {
				t.Errorf("%q is not one line of text", line)
			}
		}
		if utf8.ValidString(text) {
			marked := lines(t, strings.NewReader("\uFEFF"+text))
			if wide := lines(t, strings.NewReader(utf16(unicode.LittleEndian, unicode.IgnoreBOM, "\uFEFF"+text))); !slices.Equal(marked, wide) {
				t.Errorf("as UTF-8 it is %q, and as UTF-16 %q", marked, wide)
			}
		}
	})
}
