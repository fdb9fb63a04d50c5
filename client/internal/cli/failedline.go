package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/engine/phrase"
)

var (
	// pastedPrompt matches gamecli's own prompt, or a shell's, at the start of a line.
	pastedPrompt = regexp.MustCompile(`^(?:(?:\pL+|` + strings.Join(render.GameIDs(), "|") + `)?>|\S*\$|%)`)
	// twoNumbers matches the form that a cell and a pair of slots share.
	twoNumbers = regexp.MustCompile(`^[^\pL\pN]*\pN+[^\pL\pN]+\pN+[^\pL\pN]*$`)
)

// checkPastedPrompt refuses a line that was copied together with its prompt. A transcript
// has output between such lines, so running them would be a guess.
func (l line) checkPastedPrompt() error {
	if prompt := pastedPrompt.FindString(phrase.Fold(strings.Join(l.args, " "))); prompt != "" {
		return failure.Usagef("%s is a prompt, not part of the command: leave it out", phrase.Quote(prompt))
	}
	return nil
}

// withoutPrompt returns a line without any pasted prompt, nor the program's name after it.
func (l line) withoutPrompt() line {
	text := phrase.Fold(strings.Join(l.args, " "))
	if prompt := pastedPrompt.FindString(text); prompt != "" {
		if l.args = strings.Fields(text[len(prompt):]); len(l.args) > 0 && isProgram(l.args[0]) {
			l.args = l.args[1:]
		}
	}
	return l
}

// recordFailedLine keeps the rest of a script or a paste out of matches that it may not be meant
// for.
func (r *runner) recordFailedLine(l line, cause error) {
	// What follows may be the password, or be meant for a player who has not been signed in.
	if r.Table.passwordCommand(l) != nil || r.Table.mayHoldPassword(l) {
		r.Console.DiscardInput()
		r.passwordFailed = true
	}
	call, err := r.Table.resolve(l)
	understood := err == nil && (call.command != r.Table.lookup(moveCommand) || r.hasFormOfMove(call))
	opens := understood && call.command != nil && call.command.OpensMatch || !understood && r.Table.mayOpenMatch(l)
	where := "a pasted line"
	if r.script != nil {
		where = fmt.Sprint("line ", r.script.Line())
	} else if !r.Console.Pasting() {
		return
	}
	if !understood || failure.IsUsage(cause) {
		r.Selection.NotUnderstood(where)
	}
	if opens && (r.script == nil || !r.Selection.KeepsToDefault()) {
		r.Selection.OpenFailed(where)
	}
}

// hasFormOfMove tells whether a move that failed was written as one, legal or not. The
// server gives both the same reason.
func (r *runner) hasFormOfMove(call Call) bool {
	text := strings.ToLower(strings.Trim(phrase.Fold(strings.Join(call.Args, " ")), "?! "))
	isWord := slices.Contains(render.MoveWords(), text)
	if m := r.View.Match(); m != nil && call.Flags.Text(flags.Match) == "" && isWord != render.ArrowsAreMoves(m.GetGame()) {
		return false // at best it is a move of another game
	}
	return isWord || twoNumbers.MatchString(text)
}

// mayOpenMatch tells whether a line that was not understood holds a command that opens a
// match. One that is mistyped counts as the line's first word, or before a game.
func (t *Table) mayOpenMatch(l line) bool {
	parts := slices.Clone(l.args)
	for _, v := range l.flags {
		parts = append(parts, v.String())
	}
	text := pastedPrompt.ReplaceAllString(phrase.Fold(strings.Join(parts, " ")), "")
	words := strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	first := slices.IndexFunc(words, func(word string) bool {
		return isGame(word) || word != ProgramName && strings.ContainsFunc(word, unicode.IsLetter)
	})
	for i := 0; i < len(words); i++ {
		c, rest := t.find(words[i:])
		switch {
		case c != nil:
			i = len(words) - len(rest) - 1 // so that contest new is not taken for new
		case i == first || i+1 < len(words) && isGame(words[i+1]):
			c = t.lookup(t.intendedCommand(words[i]))
		}
		if c != nil && c.OpensMatch {
			return true
		}
	}
	return false
}
