package commands

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/render"
)

const programName = "gamecli"

var (
	flagShape = regexp.MustCompile(`^--?[A-Za-z]`)
	// moveShape is a word that can start no command: a number, perhaps in brackets.
	moveShape = regexp.MustCompile(`^[^\pL]*\d`)
)

// A line is a command's words, sorted so that cobra cannot mistake a negative
// number or a piece of a board for a flag.
type line struct {
	flags []string // as --name or --name=value
	args  []string // from the command's name on
}

func parseLine(words []string) line {
	var l line
	words = joinBrackets(words)
	for i := 0; i < len(words); i++ {
		if words[i] == "--" {
			l.args = append(l.args, words[i+1:]...)
			break
		}
		if !flagShape.MatchString(words[i]) {
			l.args = append(l.args, words[i])
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimLeft(words[i], "-"), "=")
		name = strings.ToLower(name)
		if !hasValue && findFlag(name).value != "" && i+1 < len(words) && !strings.HasPrefix(words[i+1], "--") {
			i++
			value, hasValue = words[i], true
		}
		if hasValue {
			name += "=" + value
		}
		l.flags = append(l.flags, "--"+name)
	}
	// A command copied from an invitation or a manual works at the prompt too.
	if len(l.args) > 0 && strings.EqualFold(l.args[0], programName) {
		l.args = l.args[1:]
	}
	return l
}

// joinBrackets makes one word of a board or a move that was typed with spaces
// and no quotes, such as (4, 2).
func joinBrackets(words []string) []string {
	var joined []string
	start, depth := 0, 0
	for i, word := range words {
		depth += strings.Count(word, "[") + strings.Count(word, "(") - strings.Count(word, "]") - strings.Count(word, ")")
		if depth <= 0 {
			joined = append(joined, strings.Join(words[start:i+1], " "))
			start, depth = i+1, 0
		}
	}
	return append(joined, words[start:]...)
}

// wantsJSON is known before anything can go wrong, so that every error obeys it.
func (l line) wantsJSON(otherwise bool) bool {
	wanted := otherwise
	if on, err := strconv.ParseBool(fromEnvironment("json")); err == nil {
		wanted = wanted || on
	}
	for _, f := range l.flags {
		if name, value, _ := strings.Cut(f, "="); name == "--json" {
			wanted, _ = strconv.ParseBool(cmp.Or(value, "true"))
		}
	}
	return wanted
}

// opens tells whether the line is meant to open a match, even if it is mistyped.
func (l line) opens() bool {
	if len(l.args) == 0 {
		return false
	}
	c, _ := lookUp(meant(l.args[0]))
	return c.opens
}

// resolve returns the line as cobra should see it: the command by its own name,
// the flags, and then the arguments behind a --.
func (l line) resolve() ([]string, error) {
	for _, word := range slices.Concat(l.flags, l.args) {
		if !utf8.ValidString(word) {
			return nil, usagef("%s is not UTF-8: set the terminal's encoding to UTF-8", render.Quote(word))
		}
	}
	for _, f := range l.flags {
		name, value, hasValue := strings.Cut(f, "=")
		// An empty global flag undoes its variable.
		if known := findFlag(name[2:]); known.value != "" && (!hasValue || value == "" && !isGlobal(known)) {
			return nil, usagef("%s needs a value: %[1]s %s", name, known.value)
		}
		switch name {
		case "--help", "--h":
			return append([]string{"help", "--"}, l.args[:min(1, len(l.args))]...), nil
		case "--version":
			return []string{"version"}, nil
		}
	}
	if len(l.args) == 0 {
		return append([]string{}, l.flags...), nil // cobra takes nil for the process's arguments
	}
	word := strings.ToLower(strings.TrimSpace(l.args[0]))
	if c, ok := lookUp(word); ok {
		return slices.Concat([]string{c.name()}, l.flags, []string{"--"}, l.args[1:]), nil
	}
	if !slices.Contains(render.Drawn(), word) && (moveShape.MatchString(word) || slices.Contains(render.MoveWords(), word)) {
		return slices.Concat([]string{"move"}, l.flags, []string{"--"}, l.args), nil
	}
	return nil, unknownCommand(l.args[0])
}

var (
	wholeNumber = regexp.MustCompile(`^[+-]?\d+$`)
	unfinished  = regexp.MustCompile(`^[+-]?\d+ ?[,;-]$`)
	continuing  = regexp.MustCompile(`^([,;]\d*|[+-]?\d*)$`)
)

// groupMoves puts together the moves of a list that were typed with a space in
// them: 4 2, "4, 2" or 0 - 4.
func groupMoves(words []string) []string {
	var moves []string
	for _, word := range words {
		last := len(moves) - 1
		if last >= 0 && (unfinished.MatchString(moves[last]) || wholeNumber.MatchString(moves[last]) && continuing.MatchString(word)) {
			moves[last] += " " + word
		} else {
			moves = append(moves, word)
		}
	}
	return moves
}
