package engine

import (
	"errors"
	"fmt"
)

// The kinds of input that a game refuses. Test for them with [errors.Is]; the
// error's own text is a sentence for a person, which names the cause.
var (
	ErrInvalidOption   = errors.New("invalid option")
	ErrInvalidPosition = errors.New("invalid position")
	ErrIllegalMove     = errors.New("illegal move")
	ErrGameOver        = errors.New("game over")
)

// Refuse returns an error of the given kind whose text is the formatted
// sentence alone.
func Refuse(kind error, format string, args ...any) error {
	return &refusal{kind, fmt.Sprintf(format, args...)}
}

type refusal struct {
	kind     error
	sentence string
}

func (r *refusal) Error() string { return r.sentence }
func (r *refusal) Unwrap() error { return r.kind }
