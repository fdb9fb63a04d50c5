package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/selection"
	"github.com/gamesd/gamesd/engine/phrase"
)

// An Arg declares one argument of a command.
type Arg struct {
	Name string // its placeholder in the usage, such as GAME
	// Optional says that the line may end before it. The arguments after it that are not
	// optional come with it or not at all, as in [GAME POSITION].
	Optional bool
	// Repeated says that it may be given many times, and ManyWords that it may be typed with
	// spaces and no quotes. Either takes the rest of the line, so it must be the last.
	Repeated, ManyWords bool
	// NamesMatch says that it stands in for --match.
	NamesMatch bool
	// Link says that it is the id of a match or a contest, for which the page's link may stand.
	Link     connection.LinkKind
	Complete complete.Func // may be nil
	// Missing returns the error for a call that lacks it, where its Name would say too little.
	// It may be nil.
	Missing func(Call) error
}

// The arguments that many commands take.
var (
	GameArg = Arg{Name: "GAME", Complete: complete.Games, Missing: func(c Call) error {
		return c.UsageErrorf("%s needs a game, such as %s", c.command.FullName(), strings.Join(render.GameIDs(), ", "))
	}}
	PositionArg = Arg{Name: "POSITION", ManyWords: true, Missing: func(c Call) error {
		return c.UsageErrorf("%s needs a position after the game", c.command.FullName())
	}}
)

// MatchArg returns the argument that names a match in place of --match.
func MatchArg(ids complete.Func) Arg {
	return Arg{Name: "ID", Optional: true, NamesMatch: true, Link: connection.MatchLink, Complete: ids}
}

// OneOf returns an argument that is shown and completed as a choice of words. The command
// checks it.
func OneOf(words ...string) Arg {
	return Arg{Name: strings.Join(words, "|"), Complete: complete.Words(words...)}
}

// Optional returns a copy of a that may be left out.
func Optional(a Arg) Arg {
	a.Optional = true
	return a
}

// usage returns how the command is typed, such as "contest new GAME [SIZE]".
func (c *Command) usage() string {
	words := c.path()
	if len(c.Subcommands) > 0 {
		words = append(words, "COMMAND")
	}
	inBrackets := false
	for i, a := range c.Args {
		word := a.Name
		if a.Repeated {
			word += "..."
		}
		if a.Optional {
			word, inBrackets = "["+word, true
		}
		if inBrackets && (i == len(c.Args)-1 || c.Args[i+1].Optional) {
			word += "]"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// argAt returns the argument to which the word at index i after the command's name belongs. Ok
// is false if the command takes no such word.
func (c *Command) argAt(i int) (_ Arg, ok bool) {
	if len(c.Args) == 0 {
		return Arg{}, false
	}
	if a := c.Args[min(i, len(c.Args)-1)]; i < len(c.Args) || a.Repeated || a.ManyWords {
		return a, true
	}
	return Arg{}, false
}

// checkArgs refuses a call that lacks an argument, or has one too many.
func (c Call) checkArgs() error {
	for i, a := range c.command.Args {
		switch {
		case a.Optional && i == len(c.Args):
			return nil
		case a.Optional || c.Arg(i) != "":
		case a.Missing != nil:
			return a.Missing(c)
		default:
			return c.UsageErrorf("%s is missing", a.Name)
		}
	}
	if extra := len(c.command.Args); extra < len(c.Args) {
		if _, ok := c.command.argAt(extra); !ok {
			return c.UsageErrorf("%s has no use for %s", c.command.FullName(), phrase.Quote(c.Args[extra]))
		}
	}
	return nil
}

// Arg returns an argument without surrounding spaces, or "" if there are too few.
func (c Call) Arg(i int) string {
	if i >= len(c.Args) {
		return ""
	}
	return strings.TrimSpace(c.Args[i])
}

// Rest returns the arguments from index i on as one text, for an [Arg] of many words.
func (c Call) Rest(i int) string { return strings.Join(c.Args[i:], " ") }

// Target returns what the call says about its match: the one that an argument names, or else
// the line's own --match.
func (c Call) Target() selection.Target {
	id := c.Flags.Text(flags.Match)
	if i := slices.IndexFunc(c.command.Args, func(a Arg) bool { return a.NamesMatch }); i >= 0 {
		id = cmp.Or(c.Arg(i), id)
	}
	return selection.Target{ID: id, ToChange: c.command.ChangesMatch}
}
