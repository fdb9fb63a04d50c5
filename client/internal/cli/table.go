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
	commands []*Command // without their subcommands
	// valueFlags holds, by name, every command's flags that take a value. The
	// parser needs them before it knows the command. Of those that share a name, it
	// holds any one.
	valueFlags map[string]*flags.Flag
}

func (t *Table) setGroups(groups []Group) {
	*t = Table{groups: groups, valueFlags: map[string]*flags.Flag{}}
	for _, group := range groups {
		t.commands = append(t.commands, group.Commands...)
	}
	for _, c := range t.commands {
		t.register(c)
	}
}

func (t *Table) register(c *Command) {
	for _, f := range acceptedFlags(c) {
		if f.TakesValue() {
			t.valueFlags[f.Name] = f
		}
	}
	for _, sub := range c.Subcommands {
		sub.parent = c
		t.register(sub)
	}
}

// NextWords returns the words that can continue the name of a command: with none
// before, the commands, and after a command, its subcommands. It omits aliases.
func (t *Table) NextWords(before []string) []string {
	if len(before) == 0 {
		return commandWords(t.commands)
	}
	if c, rest := t.find(before); c != nil && len(rest) == 0 {
		return commandWords(c.Subcommands)
	}
	return nil
}

// BeginsWithCommand tells whether the first word of a line of text names a command.
func (t *Table) BeginsWithCommand(text string) bool {
	c, _ := t.find(t.parseUnquoted(text).args)
	return c != nil
}

func commandWords(commands []*Command) (words []string) {
	for _, c := range commands {
		words = append(words, c.Name)
	}
	return words
}

// find returns the command or subcommand that the first of words name, and the
// words after those. The command is nil if there is none.
func (t *Table) find(words []string) (c *Command, rest []string) {
	for candidates := t.commands; len(words) > 0; candidates, words = c.Subcommands, words[1:] {
		next := lookupIn(candidates, words[0])
		if next == nil {
			break
		}
		c = next
	}
	return c, words
}

// lookup finds a command that is not a subcommand, as lookupIn does.
func (t *Table) lookup(word string) *Command { return lookupIn(t.commands, word) }

// lookupIn finds a command by its own word or an alias, in any letter case. It
// returns nil if there is none.
func lookupIn(commands []*Command, word string) *Command {
	word = strings.ToLower(strings.TrimSpace(word))
	for _, c := range commands {
		if c.Name == word || slices.Contains(c.Aliases, word) {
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

// acceptedFlag returns the one of acceptedFlags that has a name, or nil.
func acceptedFlag(c *Command, name string) *flags.Flag {
	for _, f := range acceptedFlags(c) {
		if f.Name == name {
			return f
		}
	}
	return nil
}
