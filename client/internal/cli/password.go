package cli

import (
	"slices"

	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
)

// passwordCommand returns the command that a line names, even by a misspelling, if that asks for a password.
func (t *Table) passwordCommand(l line) *Command {
	if len(l.args) == 0 || len(l.args[0]) < len("login") { // a shorter word, such as pass, may well mean something else
		return nil
	}
	if c := t.lookup(t.intendedCommand(l.args[0])); c != nil && c.ReadsPassword {
		return c
	}
	return nil
}

// mayHoldPassword tells whether a line has the flag --password, or gives a command that asks for
// one an argument or a flag that it does not take.
func (t *Table) mayHoldPassword(l line) bool {
	c := t.passwordCommand(l)
	return c != nil && len(l.args)-1 > len(c.Args) || slices.ContainsFunc(l.flags, func(v flags.Value) bool {
		return v.Name == "password" || c != nil && acceptedFlag(c, v.Name) == nil && !slices.Contains([]string{"help", "h", "version"}, v.Name)
	})
}

// passwordGivenError refuses a line that may hold a password, and repeats none of its words.
func (t *Table) passwordGivenError(l line) error {
	const why = "a password is never an argument or a flag, where others could see it"
	c := t.passwordCommand(l)
	if c == nil {
		return withHelp(failure.Usagef("%s: login asks for it", why), t.lookup("login"))
	}
	return Call{command: c}.UsageErrorf("%s has an argument or a flag too many. It asks for the password, since %s", c.Name, why)
}
