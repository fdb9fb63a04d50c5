package console

import (
	"context"
	"io"
)

// A source is an input whose reads can be given up. It reads only on demand, so
// that what is typed for the shell after the program ends stays for the shell.
type source struct {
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
func (s *source) peek(ctx context.Context) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for len(s.buffered) == 0 {
		if err := s.fill(ctx); err != nil {
			return nil, err
		}
	}
	return s.buffered, nil
}

// fill waits for one read to add to the buffer.
func (s *source) fill(ctx context.Context) error {
	if s.pending == nil {
		s.pending = make(chan chunk, 1)
		go func(result chan<- chunk) {
			data := make([]byte, 16<<10)
			n, err := s.file.Read(data)
			result <- chunk{data[:n], err}
		}(s.pending)
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case got := <-s.pending:
		s.pending, s.buffered = nil, append(s.buffered, got.data...)
		if len(got.data) > 0 {
			return nil
		}
		return got.err
	}
}

func (s *source) discard(n int) { s.buffered = s.buffered[n:] }
