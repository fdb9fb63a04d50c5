package commands

import (
	"context"
	"math"
	"slices"
	"strings"
)

const many = math.MaxInt

// A command is a row of the table.
type command struct {
	usage    string // its name, then its arguments
	aliases  []string
	summary  string
	details  string
	examples []string

	least, most int      // how many arguments it takes
	flags       []string // from commandFlags
	readsInput  bool     // so it cannot be run twice
	opens       bool     // a match, which the commands after it are meant for
	complete    completer
	run         func(*app, context.Context, call) error
}

func (c command) name() string {
	name, _, _ := strings.Cut(c.usage, " ")
	return name
}

type section struct {
	title    string
	commands []command
}

// table is every command, in the order of the help.
func table() []section {
	return []section{
		{"Playing", []command{
			newCommand, moveCommand, keysCommand, boardCommand, movesCommand, hintCommand,
			undoCommand, drawCommand, resignCommand, abandonCommand, waitCommand, againCommand,
		}},
		{"Coming back", []command{
			saveCommand, loadCommand, matchesCommand, resumeCommand, exportCommand, importCommand, reviewCommand, scoresCommand,
		}},
		{"Other people", []command{lobbyCommand, joinCommand, watchCommand}},
		{"Study and scripts", []command{applyCommand, chooseCommand, analyzeCommand, arenaCommand}},
		{"The originals", []command{classicCommand}},
		{"Finding your way", []command{
			gamesCommand, rulesCommand, helpCommand(), whoamiCommand, tokenCommand, forgetCommand,
			completionCommand, versionCommand, quitCommand,
		}},
	}
}

func allCommands() (all []command) {
	for _, s := range table() {
		all = append(all, s.commands...)
	}
	return all
}

func commandNames() (names []string) {
	for _, c := range allCommands() {
		names = append(names, c.name())
	}
	return names
}

// lookUp finds a command by its name or an alias, in any letter case.
func lookUp(word string) (command, bool) {
	word = strings.ToLower(word)
	for _, c := range allCommands() {
		if c.name() == word || slices.Contains(c.aliases, word) {
			return c, true
		}
	}
	return command{}, false
}
