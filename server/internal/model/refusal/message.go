package refusal

import (
	"fmt"
	"slices"
)

// A Player is a player's ID as an argument of [Kind.Because]. [Message] shows the
// player's present name in its place.
type Player string

// A refusal is data until someone asks for its text.
type refusal struct {
	kind   Kind
	format string
	args   []any
}

// Because returns an error of this kind whose text is a sentence for a person:
// the cause, and what to do about it. The arguments must not change afterwards.
func (k Kind) Because(format string, args ...any) error {
	if false {
		_ = fmt.Sprintf(format, args...) // makes go vet check the callers' formats
	}
	return &refusal{k, format, args}
}

func (r *refusal) Error() string { return fmt.Sprintf(r.format, r.args...) }

func (r *refusal) Unwrap() error { return r.kind }

// Message returns an error's text, with each [Player] shown by name. A refusal that names a
// player must not be wrapped, or it shows the ID.
func Message(err error, name func(id string) string) string {
	r, ok := err.(*refusal) //nolint:errorlint // a wrapper has words of its own
	if !ok {
		return err.Error()
	}
	args := slices.Clone(r.args)
	for i, arg := range args {
		if id, ok := arg.(Player); ok {
			args[i] = name(string(id))
		}
	}
	return fmt.Sprintf(r.format, args...)
}
