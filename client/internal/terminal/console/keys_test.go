package console

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
)

// A slowKeyboard gives each of its parts after a gap, and then ends after a long pause.
type slowKeyboard struct {
	gap   time.Duration
	parts []string
}

func (k *slowKeyboard) Read(p []byte) (int, error) {
	if len(k.parts) == 0 {
		time.Sleep(time.Minute)
		return 0, io.EOF
	}
	time.Sleep(k.gap)
	n := copy(p, k.parts[0])
	k.parts = k.parts[1:]
	return n, nil
}

func remainingKeys(t *testing.T, r *cancelableReader) (keys []string) {
	t.Helper()
	key, err := r.readKey(context.Background())
	for ; err == nil; key, err = r.readKey(context.Background()) {
		keys = append(keys, key)
	}
	if !errors.Is(err, io.EOF) {
		t.Fatal(err)
	}
	return keys
}

func wantKeys(t *testing.T, typed string, want ...string) {
	t.Helper()
	var bytes []string
	for i := range len(typed) {
		bytes = append(bytes, typed[i:i+1])
	}
	for name, file := range map[string]io.Reader{
		"at once":          strings.NewReader(typed),
		"a byte at a time": &slowKeyboard{100 * time.Millisecond, bytes},
	} {
		synctest.Test(t, func(t *testing.T) {
			if got := remainingKeys(t, &cancelableReader{file: file}); !slices.Equal(got, want) {
				t.Errorf("%q %s: got %q, want %q", typed, name, got, want)
			}
		})
	}
}

func TestKeysAreDecodedHoweverReadsAreSplit(t *testing.T) {
	wantKeys(t, "W\x1b[A\x1bOD\x1b[1;5C\x1b[3~\x1b[H\x1b[4~éЛ\r\n\n\xe9x\x1b",
		"W", Up, Left, wordRight, deleteKey, Home, End, "é", "Л", Enter, Enter, "\uFFFD", "x", Escape)
}

func TestUnknownSequencesAreNoKeys(t *testing.T) {
	for _, sequence := range []string{
		"\x1b[[A", "\x1b[[B", "\x1b[[C", "\x1b[[D", "\x1b[[E", // the Linux console's F1 to F5
		"\x1b[23$", "\x1b[11^", "\x1bOa", "\x1b[a", "\x1b[d", // rxvt
		"\x1bOP", "\x1bO2A", "\x1bO1;5D", "\x1b[1;2A", "\x1b[15;2~", "\x1b[97;5u",
		"\x1ba", "\x1bq", "\x1bф", "\x1b\r", "\x1b\x1b[A", "\x1b\x1bOD", // with Alt
		"\x1b]11;rgb:aaaa/dddd/0000\a", "\x1b]lа title\x1b\\", "\x1bP1$r0m\x1b\\", "\x1b_Gi=1;OK\x1b\\",
		"\x1b[?62;4c", "\x1b[?2026;2$y", "\x1b[24;80R",
		"\x1b[M ad", "\x1b[M \xc3\xff", "\x1b[<0;10;20M", "\x1b[<0;10;20m", // the mouse
		"\x1b[I", "\x1b[O", "\x1b[200~", "\x1b[201~",
		"\x9bA", "\u009b1;5D", "\x8fP", "\x9d0;ask\x9c",
	} {
		wantKeys(t, sequence+"x"+sequence, "x")
	}
}

func TestACutSequenceTakesNoLaterKey(t *testing.T) {
	wantKeys(t, "\x1b[1;\r\x1b]0;\x03\x1b[\x1b[B\x1b\x03", Enter, ctrlC, Down, Escape, ctrlC)
	for want, keyboard := range map[string]*slowKeyboard{
		"a":         {2 * time.Second, []string{"\x1b[", "a"}},
		"b":         {200 * time.Millisecond, []string{"\x1b]", "b"}},
		"up":        {500 * time.Millisecond, []string{"\x1b[", "A"}},
		"escape up": {500 * time.Millisecond, []string{"\x1b", "[A"}},
	} {
		synctest.Test(t, func(t *testing.T) {
			if got := strings.Join(remainingKeys(t, &cancelableReader{file: keyboard}), " "); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestOnlyHeldKeysAreDropped(t *testing.T) {
	isPush := func(key string) bool { return slices.Contains(strings.Fields("left w a s d h j k l"), key) }
	beginsCommand := func(text string) bool {
		return slices.ContainsFunc([]string{"again", "save", "whoami", "quit"}, func(name string) bool { return strings.HasPrefix(name, text) })
	}
	const left = "\x1b[D"
	for _, c := range []struct {
		gap   time.Duration
		parts []string
		want  string
	}{
		{0, []string{"again\r"}, "again" + Enter},
		{400 * time.Millisecond, strings.Split("again", ""), "again"},
		{400 * time.Millisecond, []string{"s", "", "", "again"}, "again"},
		{3 * time.Second, strings.Split("again", ""), "again"},
		{650 * time.Millisecond, strings.Split("save", ""), "save"},
		{30 * time.Millisecond, slices.Repeat([]string{"a"}, 100), ""},
		{660 * time.Millisecond, []string{left, left, left}, ""},
		{100 * time.Millisecond, []string{"s"}, ""},
		{0, []string{"aaaaaaaaaaaaaaaaaaaaaaaagain"}, "again"},
		{0, []string{"wasd" + left + "whoami"}, "whoami"},
		{0, []string{"wasdquit"}, "quit"},
		{0, []string{"aaa\r"}, Enter},
		{0, []string{left + "\x1b[H"}, Home},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := &cancelableReader{file: &slowKeyboard{c.gap, c.parts}}
			r.dropHeldKeys(t.Context(), isPush, beginsCommand)
			if got := strings.Join(remainingKeys(t, r), ""); got != c.want {
				t.Errorf("%q every %v leaves %q, want %q", c.parts, c.gap, got, c.want)
			}
		})
	}
}

func FuzzKeys(f *testing.F) {
	for _, seed := range []string{"a\x1b[A", "\x1b[[A", "\x1b\x1b\x1bOP", "\x1b]0;é\x1b\\", "\x1b[M \xc3", "\x9b1$", "\xe2\x82"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		synctest.Test(t, func(t *testing.T) {
			whole := remainingKeys(t, &cancelableReader{file: strings.NewReader(typed)})
			split := remainingKeys(t, &cancelableReader{file: iotest.OneByteReader(strings.NewReader(typed))})
			if !slices.Equal(whole, split) {
				t.Errorf("read at once it is %q, and byte by byte %q", whole, split)
			}
		})
		if line := firstLine([]byte(typed)); strings.Contains(line, "\x1b") {
			t.Errorf("%q has an escape", line)
		}
	})
}
