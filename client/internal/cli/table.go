package cli

import (
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli/flags"
)

// A Group is a section of the help page.
type Group struct {
	Title    string
	Commands []*Command
}

// A Table is every command, in the order of the help page.
type Table struct {
	groups   []Group
	commands []*Command
	// valueFlags holds, by name, every command's flags that take a value. The
	// parser needs them before it knows the command.
	valueFlags map[string]*flags.Flag
}

func (t *Table) setGroups(groups []Group) {
	*t = Table{groups: groups, valueFlags: map[string]*flags.Flag{}}
	for _, group := range groups {
		t.commands = append(t.commands, group.Commands...)
	}
	for _, c := range t.commands {
		for _, f := range acceptedFlags(c) {
			if f.TakesValue() {
				t.valueFlags[f.Name] = f
			}
		}
	}
}

// Names returns the names of the commands, without their aliases.
func (t *Table) Names() (names []string) {
	for _, c := range t.commands {
		names = append(names, c.Name())
	}
	return names
}

// lookup finds a command by its name or an alias, in any letter case. It returns
// nil if there is none.
func (t *Table) lookup(word string) *Command {
	word = strings.ToLower(word)
	for _, c := range t.commands {
		if c.Name() == word || slices.Contains(c.Aliases, word) {
			return c
		}
	}
	return nil
}

// acceptedFlags returns the global flags, and those of c unless it is nil.
func acceptedFlags(c *Command) []*flags.Flag {
	if c == nil {
		return flags.Global
	}
	return slices.Concat(flags.Global, c.Flags)
}
