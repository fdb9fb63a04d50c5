package commands

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A flag means the same in every command that takes it. Values stay text until
// a command reads them, so that each mistake gets a message of its own.
type flag struct {
	name     string
	value    string // what the help calls its value; empty for a switch
	help     string
	complete completer
}

var globalFlags = []flag{
	{"server", "ADDR", "play on this gamesd, not the built-in one; the port is 2048 if not given", nil},
	{"name", "NAME", "who you are; your login name if not given", nil},
	{"data", "DIR", "where your tokens, history and local matches are kept", completeFiles},
	{"match", "ID", "the match to act on; your latest if not given", completeOwnMatches},
	{"json", "", "answer each command with one line of JSON", nil},
	{"fingerprint", "SHA256", "trust the server's certificate if it has this fingerprint", nil},
	{"plaintext", "", "use no TLS, even beyond this machine", nil},
	{"invite-code", "CODE", "the code that the server wants for a new name", nil},
}

var commandFlags = []flag{
	{"seat", "N", "the seat that you take; seat 1 starts", completeWords("1", "2")},
	{"size", "N", "the rows and columns of a Diamantes board", nil},
	{"target", "N", "the tile that wins at 2048", nil},
	{"from", "POSITION", "start from this position, not from a deal", nil},
	{"seed", "N", "make chance and the machine repeatable", nil},
	{"clock", "TIME", "lose if a move takes longer, such as 30s, 5m or 2d", nil},
	{"public", "", "list the match in the lobby", nil},
	{"level", "LEVEL", "the machine to ask; best if not given", completeLevels},
	{"time", "TIME", "the longest to think: 1s if not given, and at most 10s", nil},
	{"games", "N", "how many games to play; 100 if not given", nil},
	{"out", "FILE", "write to this file, not to the screen", completeFiles},
	{"all", "", "list every match, not only the latest 50", nil},
	{"rotate", "", "replace the token; the old one stops working at once", nil},
}

// findFlag returns the flag of that name, or a zero one.
func findFlag(name string) flag {
	for _, f := range slices.Concat(globalFlags, commandFlags) {
		if f.name == name {
			return f
		}
	}
	return flag{}
}

func isGlobal(f flag) bool {
	return slices.ContainsFunc(globalFlags, func(g flag) bool { return g.name == f.name })
}

// text returns a flag's value, or nothing if it was not given.
func (c call) text(name string) string {
	value, _ := c.cmd.Flags().GetString(name) // fails for a flag that the command lacks
	return strings.TrimSpace(value)
}

func (c call) switched(name string) bool {
	on, _ := c.cmd.Flags().GetBool(name)
	return on
}

// number reads the text given for something, which is nil if there is none.
// Scope says what it may be, for a number too large to send.
func number[N int32 | int64](what, text, scope string) (*N, error) {
	if text == "" {
		return nil, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return nil, usagef("the %s must be a whole number, not %s", what, render.Quote(text))
	case err != nil || int64(N(n)) != n:
		return nil, session.Errorf(invalidOption, "the %s %s is out of range: %s", what, render.Quote(text), scope)
	}
	return new(N(n)), nil
}

// positive reads a flag for which the API takes 0 as "not given".
func (c call) positive(name, what, scope string) (int32, error) {
	n, err := number[int32](what, c.text(name), scope)
	switch {
	case n == nil:
		return 0, err
	case *n < 1:
		return 0, session.Errorf(invalidOption, "the %s %d is out of range: %s", what, *n, scope)
	}
	return *n, nil
}

func (c call) seed() (*int64, error) {
	return number[int64]("seed", c.text("seed"), "use at most 18 digits")
}

// options reads the choices for a deal. The size may have come as an argument.
func (c call) options(game *gamesv1.Game, size string) (*gamesv1.GameOptions, error) {
	scope := func(name string) string {
		for _, o := range game.GetOptions() {
			if o.GetName() == name {
				return "it goes from " + strconv.Itoa(int(o.GetMinValue())) + " to " + strconv.Itoa(int(o.GetMaxValue()))
			}
		}
		return game.GetId() + " has no " + name
	}
	var options gamesv1.GameOptions
	var err error
	if options.Size, err = number[int32]("size", size, scope("size")); err != nil {
		return nil, err
	}
	options.Target, err = number[int32]("target", c.text("target"), scope("target"))
	return &options, err
}

// duration reads a time such as 30s or 2d, which is nil if there is none.
func (c call) duration(name string) (*durationpb.Duration, error) {
	text := strings.ToLower(c.text(name))
	if text == "" {
		return nil, nil
	}
	d, err := time.ParseDuration(text)
	if days, ok := strings.CutSuffix(text, "d"); ok {
		d, err = time.ParseDuration(days + "h")
		d = min(max(d, 0), math.MaxInt64/24) * 24
	}
	if err != nil || d <= 0 {
		return nil, usagef("--%s cannot be %s: give a length of time with its unit, such as 2s or 5m", name, render.Quote(text))
	}
	return durationpb.New(d), nil
}
