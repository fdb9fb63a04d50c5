package cli

import (
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// unrelatedWords are as close to a command that asks for a password as a typo is.
var unrelatedWords = []string{"logic", "passport"}

// passwordCommand returns the command that a line names, even by a typo or after a pasted prompt, if that
// asks for a password. Such a line can end a script, so being suggested the command is not enough.
func (t *Table) passwordCommand(l line) *Command {
	if l = l.withoutPrompt(); len(l.args) == 0 {
		return nil
	}
	word := strings.ToLower(l.args[0])
	c := t.lookup(t.intendedCommand(word))
	if c == nil || !c.ReadsPassword || slices.Contains(unrelatedWords, word) {
		return nil
	}
	const lettersPerTypo = 4
	if synonyms[word] == "" && wording.EditDistance(word, c.Name) > len(c.Name)/lettersPerTypo {
		return nil
	}
	return c
}

// mayHoldPassword tells whether a line has the flag --password, or gives a command that asks for
// one an argument or a flag that it does not take.
func (t *Table) mayHoldPassword(l line) bool {
	c := t.passwordCommand(l)
	return c != nil && len(l.withoutPrompt().args)-1 > len(c.Args) || slices.ContainsFunc(l.flags, func(v flags.Value) bool {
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
