package console

import (
	"context"
	"errors"
	"io"
	"time"
)

// errChanged says that the terminal was resized, or the program continued, during a read.
var errChanged = errors.New("the terminal has changed")

// signalDelay is more than a timer or a signal takes to arrive.
const signalDelay = 50 * time.Millisecond

// A cancelableReader buffers a file whose reads block, so that a context can end
// the wait. It reads only on demand, so that what is typed for the shell after
// the program ends is left for the shell.
type cancelableReader struct {
	file     io.Reader
	changed  <-chan struct{} // ends a wait with errChanged
	buffered []byte
	pending  chan chunk // the read under way, if there is one

	afterCR    bool      // the last key was a carriage return
	escapeTime time.Time // when the last key came, if it was Escape
	pasteState
}

type chunk struct {
	data []byte
	err  error
}

// peek waits for input and returns all that has come, without taking it. An
// error is reported once: a terminal can be read again after Ctrl-D.
func (r *cancelableReader) peek(ctx context.Context) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for len(r.buffered) == 0 {
		if err := r.fill(ctx); err != nil {
			return nil, err
		}
	}
	return r.buffered, nil
}

// fill waits for one read to add to the buffer.
func (r *cancelableReader) fill(ctx context.Context) error {
	if r.pending == nil {
		r.pending = make(chan chunk, 1)
		go func(result chan<- chunk) {
			data := make([]byte, 16<<10)
			n, err := r.file.Read(data)
			result <- chunk{data[:n], err}
		}(r.pending)
	}
	select {
	case <-ctx.Done():
		return r.contextError(ctx)
	case <-r.changed:
		return errChanged
	case got := <-r.pending:
		r.pending, r.buffered = nil, append(r.buffered, got.data...)
		if len(got.data) > 0 {
			return nil
		}
		return got.err
	}
}

// contextError returns why ctx ended a wait. A deadline that is long past suggests that the
// program was stopped, and then the news of that must come before any tick is drawn.
func (r *cancelableReader) contextError(ctx context.Context) error {
	if deadline, ok := ctx.Deadline(); ok && time.Since(deadline) > signalDelay {
		select {
		case <-r.changed:
			return errChanged
		case <-time.After(signalDelay):
		}
	}
	return ctx.Err()
}

func (r *cancelableReader) discard(n int) { r.buffered = r.buffered[n:] }

// unread puts text back, to be read before what is buffered.
func (r *cancelableReader) unread(text string) { r.buffered = append([]byte(text), r.buffered...) }
