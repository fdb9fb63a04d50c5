package gamerecord

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// words is a record as the parser sees it. Where its lines break, and what stands
// between its words, makes no difference to the game.
type words struct {
	list     []word
	line     int // of the word last taken
	comments []comment
}

type comment struct {
	text string // as it was written, after the #
	line int
}

type word struct {
	text string // folded, and in lower case
	line int
}

// split is the server's one reader of text that people have saved: UTF-8, or what
// a byte-order mark says, with any line ends and with comments after #.
func split(data []byte) (*words, error) {
	data, _, err := transform.Bytes(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), data)
	switch {
	case err != nil:
		return nil, refusal.InvalidRecord.Because("the record is not text: %v", err)
	case len(data) > MaxSize:
		return nil, ErrTooLarge
	}
	w := &words{line: 1}
	number := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))) {
		number++
		if i := strings.IndexAny(line, "#＃"); i >= 0 {
			_, size := utf8.DecodeRuneInString(line[i:])
			w.comments = append(w.comments, comment{strings.TrimSuffix(line[i+size:], "\n"), number})
			line = line[:i]
		}
		for text := range strings.FieldsSeq(strings.ToLower(phrase.Fold(line))) {
			w.list = append(w.list, word{text, number})
		}
	}
	if before, _, found := bytes.Cut(data, []byte{0}); found {
		w.line += bytes.Count(before, []byte("\n"))
		return nil, w.errorf("it holds a zero byte, so the file is damaged, or is UTF-16 without a byte-order mark: save it as UTF-8")
	}
	return w, nil
}

// ErrTooLarge refuses a record of more than MaxSize bytes.
var ErrTooLarge = refusal.LimitExceeded.Because("the record is too large: the limit is 1 MiB")

// peek returns the next word, or "" at the end.
func (w *words) peek() string {
	if len(w.list) == 0 {
		return ""
	}
	return w.list[0].text
}

// take consumes the next word, and returns "" at the end.
func (w *words) take() string {
	text := w.peek()
	if text != "" {
		w.line, w.list = w.list[0].line, w.list[1:]
	}
	return text
}

// takeIf consumes the next word if it is the given one.
func (w *words) takeIf(wanted string) bool { return w.peek() == wanted && w.take() != "" }

// takeUntil consumes words up to the end, or to one for which stop is true.
func (w *words) takeUntil(stop func(string) bool) []string {
	var taken []string
	for w.peek() != "" && !stop(w.peek()) {
		taken = append(taken, w.take())
	}
	return taken
}

// expect consumes the given words.
func (w *words) expect(wanted ...string) error {
	for _, want := range wanted {
		if got := w.take(); got != want {
			return w.unexpected(got, fmt.Sprintf("%q", strings.Join(wanted, " ")))
		}
	}
	return nil
}

func (w *words) unexpected(got, wanted string) error {
	if got == "" {
		return w.errorf("the record ends where %s should follow, so it has been cut short", wanted)
	}
	return w.errorf("found %s where %s should be", phrase.Quote(got), wanted)
}

func (w *words) errorf(format string, args ...any) error { return errorAt(w.line, format, args...) }

func errorAt(line int, format string, args ...any) error {
	return &LineError{line, fmt.Sprintf(format, args...)}
}

// A LineError refuses a record for what stands on one of its lines.
type LineError struct {
	Line    int // from 1
	Problem string
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Problem) }
func (e *LineError) Unwrap() error { return refusal.InvalidRecord }
