package cli

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
)

// completionTimeout is how long a completion waits for the server.
const completionTimeout = 2 * time.Second

// A candidate is a word that may be typed next.
type candidate struct {
	word string
	help string // what a command or a flag does; empty for other words
}

// complete returns the candidates that begin with prefix, in any letter case, for the word
// after l. With files, the name of a file may go there too. It serves both the shells and
// Tab at the prompt.
func (r *runner) complete(ctx context.Context, l line, prefix string) (fitting []candidate, files bool) {
	c, args := r.Table.find(l.args)
	var all []candidate
	var values complete.Func
	switch {
	case c == nil && len(args) > 0:
	case l.awaitsValue:
		if f := acceptedFlag(c, l.flags[len(l.flags)-1].Name); f != nil {
			values = f.Complete
		}
	case strings.HasPrefix(prefix, "-") && !l.flagsEnded:
		all = flagCandidates(c, l.flags)
	case c == nil:
		all = commandCandidates(r.Table.commands)
		if r.Selection.OpenID() != "" { // a move alone is a command
			values = r.Table.lookup(moveCommand).Args[0].Complete
		}
	case len(c.Subcommands) > 0 && len(args) == 0:
		all = commandCandidates(c.Subcommands)
	default:
		a, _ := c.argAt(len(args))
		values = a.Complete
	}
	words := r.lookUpValues(ctx, values, args)
	for _, word := range words {
		if word != complete.AnyFile && word != complete.OtherwiseFile {
			all = append(all, candidate{word: word})
		}
	}
	fitting = slices.DeleteFunc(all, func(c candidate) bool { return !strings.HasPrefix(strings.ToLower(c.word), strings.ToLower(prefix)) })
	return fitting, slices.Contains(words, complete.AnyFile) || slices.Contains(words, complete.OtherwiseFile) && len(fitting) == 0
}

// lookUpValues calls values, unless it is nil. It asks the user nothing, registers nobody,
// and gives up on a slow server.
func (r *runner) lookUpValues(ctx context.Context, values complete.Func, args []string) []string {
	if values == nil {
		return nil
	}
	defer func(ask connection.Asker) { r.Server.Ask = ask }(r.Server.Ask)
	r.Server.Ask = nil
	ctx, cancel := context.WithTimeout(ctx, completionTimeout)
	defer cancel()
	return values(ctx, api.WithoutRegistering(r.Account), args)
}

func commandCandidates(commands []*Command) (all []candidate) {
	for _, c := range commands {
		all = append(all, candidate{c.Name, c.Summary})
	}
	return sortedByWord(all)
}

// flagCandidates returns the flags that c takes and that have not been given.
func flagCandidates(c *Command, given flags.Values) []candidate {
	all := []candidate{{"--help", "show the help"}}
	for _, f := range acceptedFlags(c) {
		if _, ok := given.Lookup(f); !ok {
			all = append(all, candidate{"--" + f.Name, f.Help})
		}
	}
	return sortedByWord(all)
}

func sortedByWord(all []candidate) []candidate {
	slices.SortFunc(all, func(a, b candidate) int { return strings.Compare(a.word, b.word) })
	return all
}
