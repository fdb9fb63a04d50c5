package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

// A Command is all that parsing, help and completion know of one command.
type Command struct {
	Name     string // the word that runs it; for a subcommand, the one after its parent's
	Aliases  []string
	Summary  string
	Details  string
	Examples []string

	Args []Arg
	// Flags are the flags that it takes besides the global ones.
	Flags []*flags.Flag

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
	// ReadsPassword says that it asks for a password. A line that gives it more than it takes may
	// hold one, and so is neither quoted nor remembered.
	ReadsPassword bool
	// RawArgs says that its arguments are files or another program's, so they stay exactly
	// as typed.
	RawArgs bool
	// Quits says that it ends the prompt or the script.
	Quits bool

	Run func(context.Context, Call) error

	// Subcommands are chosen by the word after its name. A command that has them
	// has no arguments, flags or Run of its own: alone, it shows its help.
	Subcommands []*Command

	parent *Command // nil unless it is a subcommand
}

// FullName returns the words that run the command, such as "new" or "contest new".
func (c *Command) FullName() string { return strings.Join(c.path(), " ") }

// path returns the words of FullName.
func (c *Command) path() []string {
	if c.parent == nil {
		return []string{c.Name}
	}
	return append(c.parent.path(), c.Name)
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

	command *Command // nil for a line that has only flags
}

// UsageErrorf returns a usage error: the message, and then the command's usage.
func (c Call) UsageErrorf(format string, args ...any) error {
	return withHelp(failure.Usagef("%s. Usage: %s", fmt.Sprintf(format, args...), c.command.usage()), c.command)
}
