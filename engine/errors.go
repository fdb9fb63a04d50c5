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

// Refuse returns an error that matches kind under [errors.Is], and whose text is
// only the formatted message.
func Refuse(kind error, format string, args ...any) error {
	return &inputError{kind, fmt.Sprintf(format, args...)}
}

type inputError struct {
	kind    error
	message string
}

func (r *inputError) Error() string { return r.message }
func (r *inputError) Unwrap() error { return r.kind }
