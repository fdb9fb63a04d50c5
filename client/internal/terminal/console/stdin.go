package console

import (
	"context"
	"io"
)

// A cancelableReader buffers a file whose reads block, so that a context can end
// the wait. It reads only on demand, so that what is typed for the shell after
// the program ends is left for the shell.
type cancelableReader struct {
	file     io.Reader
	buffered []byte
	pending  chan chunk // the read under way, if there is one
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
		return ctx.Err()
	case got := <-r.pending:
		r.pending, r.buffered = nil, append(r.buffered, got.data...)
		if len(got.data) > 0 {
			return nil
		}
		return got.err
	}
}

func (r *cancelableReader) discard(n int) { r.buffered = r.buffered[n:] }
