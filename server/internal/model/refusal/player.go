package refusal

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Player is a player's ID as an argument of [Kind.Because]. [Message] puts the
// player's present name in its place.
type Player string

// An aboutPlayers is a refusal that can be worded again with other names.
type aboutPlayers struct {
	error
	format string
	args   []any
}

func (e *aboutPlayers) Unwrap() error { return e.error }

// Message returns an error's text, with each [Player] in it replaced by its name.
func Message(err error, name func(id string) string) string {
	about, ok := errors.AsType[*aboutPlayers](err)
	if !ok {
		return err.Error()
	}
	args := slices.Clone(about.args)
	for i, arg := range args {
		if id, ok := arg.(Player); ok {
			args[i] = name(string(id))
		}
	}
	return strings.Replace(err.Error(), about.Error(), fmt.Sprintf(about.format, args...), 1)
}
