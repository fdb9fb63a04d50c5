package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/selection"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

// Unlimited is the MaxArgs of a command that takes any number of arguments.
const Unlimited = math.MaxInt

// A Command is all that parsing, help and completion know of one command.
type Command struct {
	// Usage is the command's name, then a placeholder for each argument. A
	// subcommand's begins with its parent's name: "contest join ID".
	Usage    string
	Aliases  []string
	Summary  string
	Details  string
	Examples []string

	MinArgs, MaxArgs int
	// Flags are the flags that it takes besides the global ones.
	Flags []*flags.Flag
	// Complete completes its arguments. It may be nil.
	Complete complete.Func

	// OpensMatch says that the lines after it in a script are meant for the match
	// that it opens, so they must not act on another if it fails.
	OpensMatch bool
	// ChangesMatch says that it changes a match or makes something of it, so neither the match
	// nor the user's name in it may be in doubt.
	ChangesMatch bool
	// OpensPrompt says that on the command line, at a terminal, the prompt follows it.
	OpensPrompt bool
	// ReadsInput says that it may consume standard input, so it is never retried.
	ReadsInput bool
	// RawArgs says that its arguments are files or another program's, so they stay exactly
	// as typed.
	RawArgs bool
	// Quits says that it ends the prompt or the script.
	Quits bool

	// Shortcuts returns the keys that now run it at once, on an empty line of the prompt.
	// Only move has them.
	Shortcuts func() []string

	Run func(context.Context, Call) error

	// Subcommands are chosen by the word after its name. A command that has them
	// has no arguments, flags or Run of its own: alone, it shows its help.
	Subcommands []*Command

	parent *Command // nil unless it is a subcommand
}

// Name returns the words that run the command, such as "new" or "contest new".
func (c *Command) Name() string {
	if c.parent == nil {
		return c.word()
	}
	return c.parent.Name() + " " + c.word()
}

// word returns the last word of Name.
func (c *Command) word() string {
	usage := c.Usage
	if c.parent != nil {
		usage = strings.TrimPrefix(usage, c.parent.Name()+" ")
	}
	word, _, _ := strings.Cut(usage, " ")
	return word
}

// optionalUsage matches the parts of a Usage that need not be typed.
var optionalUsage = regexp.MustCompile(`\[.*?\]| --\B`)

// requiredArgs returns the placeholders of the arguments that must be given.
func (c *Command) requiredArgs() []string {
	return strings.Fields(optionalUsage.ReplaceAllString(strings.TrimPrefix(c.Usage, c.Name()), ""))
}

// A Call is one parsed use of a command. It has a number of arguments that the
// command accepts, and only flags that the command takes.
type Call struct {
	Args  []string
	Flags flags.Values
	// InShell tells that it came from the prompt or a script, and not from the
	// process's command line.
	InShell bool
	// Script holds the lines that follow it in a script. Elsewhere it is nil.
	Script *input.Reader
	// Shortcut is the key that ran it, in which case it has no arguments, or "".
	Shortcut string

	command *Command // nil for a line that has only flags
}

// Arg returns an argument without surrounding spaces, or "" if there are too few.
func (c Call) Arg(i int) string {
	if i >= len(c.Args) {
		return ""
	}
	return strings.TrimSpace(c.Args[i])
}

// MatchID returns the match that the first argument or the line's own --match
// names, or "" if neither does.
func (c Call) MatchID() string { return cmp.Or(c.Arg(0), c.Flags.Text(flags.Match)) }

// Target returns what the call says about its match. Its first argument need not be an id.
func (c Call) Target() selection.Target {
	target := selection.Target{ID: c.Flags.Text(flags.Match), ToChange: c.command.ChangesMatch}
	if strings.Contains(c.command.Usage, "[ID]") {
		target.ID = c.MatchID()
	}
	return target
}

// Position returns, for a command that takes GAME POSITION, the arguments after
// the game as one text.
func (c Call) Position() (string, error) {
	if len(c.Args) < 2 {
		return "", c.UsageErrorf("%s needs a position after the game", c.command.Name())
	}
	return strings.Join(c.Args[1:], " "), nil
}

// MissingGameError returns the usage error for a call that lacks its GAME.
func (c Call) MissingGameError() error {
	return c.UsageErrorf("%s needs a game: %s", c.command.Name(), strings.Join(render.GameIDs(), ", "))
}

// UsageErrorf returns a usage error: the message, and then the command's usage.
func (c Call) UsageErrorf(format string, args ...any) error {
	return withHelp(failure.Usagef("%s. Usage: %s", fmt.Sprintf(format, args...), c.command.Usage), c.command)
}
