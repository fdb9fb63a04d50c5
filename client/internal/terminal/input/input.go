// Package input reads lines of text in the forms that editors and terminals
// produce: UTF-8 with or without a byte order mark, UTF-16 with one, and any
// line ends. Memory is bounded however long a line is.
package input

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// MaxLine is the most bytes that a line may hold. The largest board fits, however it is spaced.
const MaxLine = 1 << 20

// prefixLength is how many bytes of a bad line are kept: enough for its first words.
const prefixLength = 256

// What can be wrong with a line.
var (
	ErrTooLong = errors.New("is too long: the most is 1 MiB")
	ErrNotUTF8 = errors.New("is not UTF-8: save the text as UTF-8")
)

// A LineError is a line that could not be read as text. The lines after it can.
type LineError struct {
	Line int   // from 1
	Err  error // one of this package's Err values
	// Prefix is how the line began, as far as it can be read.
	Prefix string
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d %v", e.Line, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// A Reader reads lines. It never waits for more input than the line needs.
type Reader struct {
	source  io.Reader
	text    *bufio.Reader // nil until the first line is asked for
	line    int           // the number that Line returns
	scanned int           // how many lines have been scanned
	ahead   *result       // a line that ReadContinuation has left for ReadLine
	afterCR bool
	err     error
}

type result struct {
	line string
	err  error
}

// NewReader returns a Reader of source, from which it reads nothing yet.
func NewReader(source io.Reader) *Reader { return &Reader{source: source} }

// Line returns the number of the line that ReadLine last read, from 1.
func (r *Reader) Line() int { return r.line }

// ReadLine returns the next line without its end, which is LF, CRLF, CR or the
// end of input. The error is a [*LineError], after which reading goes on, or
// else [io.EOF] or the source's own, which are final.
func (r *Reader) ReadLine() (string, error) {
	line, err := r.next()
	r.line = r.scanned
	return line, err
}

// ReadContinuation returns the next line if continues says that it belongs to the one that
// ReadLine last read. Otherwise that line, or the error, is left for ReadLine.
func (r *Reader) ReadContinuation(continues func(line string) bool) (line string, ok bool) {
	line, err := r.next()
	if err != nil || !continues(line) {
		r.ahead = &result{line, err}
		return "", false
	}
	return line, true
}

func (r *Reader) next() (string, error) {
	if ahead := r.ahead; ahead != nil {
		r.ahead = nil
		return ahead.line, ahead.err
	}
	if r.text == nil {
		r.text, r.err = decode(r.source)
	}
	line, ended := r.scan()
	if !ended && (!errors.Is(r.err, io.EOF) || len(bytes.Trim(line, "\uFEFF")) == 0) {
		return "", r.err
	}
	r.scanned++
	if err := check(line); err != nil {
		start := line[:min(len(line), prefixLength)]
		return "", &LineError{Line: r.scanned, Err: err, Prefix: strings.TrimLeft(strings.ToValidUTF8(string(start), " "), "\uFEFF")}
	}
	// Joining files leaves byte order marks at the starts of lines.
	return strings.TrimLeft(string(line), "\uFEFF"), nil
}

// scan reads through the next line end, and keeps just enough of the line to
// tell that it is too long.
func (r *Reader) scan() (line []byte, ended bool) {
	for r.err == nil {
		if _, r.err = r.text.Peek(1); r.err != nil {
			break
		}
		chunk, _ := r.text.Peek(r.text.Buffered())
		if r.afterCR && chunk[0] == '\n' {
			r.afterCR = false
			r.skip(1)
			continue
		}
		end := bytes.IndexAny(chunk, "\r\n")
		r.afterCR = end >= 0 && chunk[end] == '\r'
		if end >= 0 {
			chunk = chunk[:end]
		}
		line = append(line, chunk[:min(len(chunk), MaxLine+1-len(line))]...)
		if end >= 0 {
			r.skip(end + 1)
			return line, true
		}
		r.skip(len(chunk))
	}
	return line, false
}

// skip drops bytes that are in the buffer, which cannot fail.
func (r *Reader) skip(n int) { _, _ = r.text.Discard(n) }

func check(line []byte) error {
	switch {
	case len(line) > MaxLine:
		return ErrTooLong
	case !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0: // no text holds a zero byte
		return ErrNotUTF8
	}
	return nil
}

// ErrTooLarge is ReadAll's error for a text over its limit.
var ErrTooLarge = errors.New("the text is too large")

// ReadAll returns the whole of source as UTF-8 with LF line ends. It fails at the
// first bad line, or once the result would be over limit bytes.
func ReadAll(source io.Reader, limit int) (string, error) {
	// No encoding takes over four bytes for one, so an endless line is cut off too.
	bounded := &io.LimitedReader{R: source, N: 4*int64(limit) + 4}
	lines := NewReader(bounded)
	var text strings.Builder
	for {
		line, err := lines.ReadLine()
		switch {
		case bounded.N == 0 || err == nil && text.Len()+len(line) >= limit:
			return "", fmt.Errorf("%w: the most is %d bytes", ErrTooLarge, limit)
		case errors.Is(err, io.EOF):
			return text.String(), nil
		case err != nil:
			return "", err
		}
		text.WriteString(line)
		text.WriteByte('\n')
	}
}

// IsYes tells whether the answer to a [y/N] question is yes.
func IsYes(answer string) bool {
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes"
}
