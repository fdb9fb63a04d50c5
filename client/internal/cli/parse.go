package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/engine/phrase"
)

// Lines are parsed here and not by a library of flags, which would take a negative
// number or a piece of a board for a flag, and would fail before --json is known.

// The commands that a line can run without naming them.
const (
	helpCommand    = "help"    // by --help or -h
	versionCommand = "version" // by --version
	moveCommand    = "move"    // by a move alone
)

var (
	looksLikeFlag = regexp.MustCompile(`^--?[A-Za-z]`)
	// looksLikeMove matches a word with a digit before any letter, which no
	// command's name has.
	looksLikeMove = regexp.MustCompile(`^[^\pL]*\pN`)
)

// A line is the words of a command, sorted into flags and arguments but not yet
// validated.
type line struct {
	flags flags.Values
	args  []string // from the command's name on

	// For completion:
	awaitsValue bool // the last word is a flag that takes a value
	flagsEnded  bool // it has a "--"
}

// parse sorts words into a line. Flags may come anywhere before a "--", even
// before the command. It cannot fail, so that --json is known before any error
// has to be written.
func (t *Table) parse(words []string) line {
	l := t.sortWords(words, slices.Clone)
	if c, _ := t.find(l.args); c != nil && c.RawArgs {
		return l
	}
	return t.sortWords(words, joinBrackets)
}

// parseUnquoted is parse for a line of text whose quotes and comments are taken for nothing special.
func (t *Table) parseUnquoted(text string) line {
	return t.parse(strings.FieldsFunc(text, func(c rune) bool { return unicode.IsSpace(c) || c == '"' || c == '\'' }))
}

func (t *Table) sortWords(words []string, join func([]string) []string) line {
	var l line
	var rest []string
	if i := slices.Index(words, "--"); i >= 0 {
		words, rest, l.flagsEnded = words[:i], words[i+1:], true
	}
	words = join(words)
	for i := 0; i < len(words); i++ {
		if !looksLikeFlag.MatchString(words[i]) {
			l.args = append(l.args, words[i])
			continue
		}
		name, text, hasText := strings.Cut(strings.TrimLeft(words[i], "-"), "=")
		name = strings.ToLower(name)
		wantsValue := !hasText && t.valueFlags[name] != nil
		l.awaitsValue = wantsValue && i+1 == len(words) && !l.flagsEnded
		if wantsValue && i+1 < len(words) && !strings.HasPrefix(words[i+1], "--") {
			i++
			text, hasText = words[i], true
		}
		l.flags = append(l.flags, flags.Value{Name: name, Text: text, HasText: hasText})
	}
	l.args = append(l.args, join(rest)...)
	// Pasted text may hold words that are all invisible.
	l.args = slices.DeleteFunc(l.args, func(word string) bool { return word != "" && phrase.Fold(word) == "" })
	// A command copied from an invitation or a manual works at the prompt too.
	if len(l.args) > 0 && isProgram(l.args[0]) {
		l.args = l.args[1:]
	}
	if len(l.args) > 0 {
		if name := phrase.Fold(l.args[0]); t.lookup(name) != nil {
			l.args[0] = name
		}
	}
	return l
}

// isProgram tells whether a word is gamecli's name, or a path to it.
func isProgram(word string) bool {
	return strings.TrimSuffix(strings.ToLower(filepath.Base(word)), ".exe") == ProgramName
}

// joinBrackets makes one word of a board or a move that was typed with spaces
// and no quotes, such as (4, 2).
func joinBrackets(words []string) []string {
	var joined []string
	start, depth := 0, 0
	for i, word := range words {
		word = phrase.Fold(word)
		depth += strings.Count(word, "[") + strings.Count(word, "(") - strings.Count(word, "]") - strings.Count(word, ")")
		if depth <= 0 {
			joined = append(joined, strings.Join(words[start:i+1], " "))
			start, depth = i+1, 0
		}
	}
	return append(joined, words[start:]...)
}

// resolve finds a line's command, and validates the line against it. Every error
// is a usage error.
func (t *Table) resolve(l line) (Call, error) {
	if t.mayHoldPassword(l) {
		return Call{}, t.passwordGivenError(l)
	}
	if err := l.checkUTF8(); err != nil {
		return Call{}, err
	}
	call, err := t.findCommand(l)
	if err != nil {
		return Call{}, err
	}
	if err := call.checkFlags(); err != nil {
		return Call{}, err
	}
	switch c := call.command; {
	case c == nil:
		return call, nil
	case len(c.Subcommands) > 0:
		call.command, call.Args = t.lookup(helpCommand), c.path()
	}
	return call, call.checkArgs()
}

// checkUTF8 lets the name of a file pass, which may be any bytes.
func (l line) checkUTF8() error {
	var words []string
	for _, v := range l.flags {
		words = append(words, v.String())
	}
	for _, word := range append(words, l.args...) {
		if utf8.ValidString(word) {
			continue
		}
		if _, err := os.Lstat(word); err != nil {
			return failure.Usagef("%s is not UTF-8: set the terminal's encoding to UTF-8", phrase.Quote(word))
		}
	}
	return nil
}

// findCommand returns the call that a line stands for. The flags are read in
// order: --help and --version override the rest of the line, unless a flag before
// them lacks its value.
func (t *Table) findCommand(l line) (Call, error) {
	c, args := t.find(l.args)
	for _, v := range l.flags {
		// A global flag may be empty, to override its environment variable.
		if f := t.valueFlags[v.Name]; f != nil && (!v.HasText || v.Text == "" && !slices.Contains(flags.Global, f)) {
			return Call{}, failure.Usagef("--%s needs a value: --%[1]s %s", f.Name, cmp.Or(acceptedFlag(c, f.Name), f).Value)
		}
		switch v.Name {
		case "help", "h":
			return Call{command: t.lookup(helpCommand), Args: helpTopic(c, l.args)}, nil
		case "version":
			return Call{command: t.lookup(versionCommand)}, nil
		}
	}
	switch {
	case len(l.args) == 0:
		return Call{Flags: l.flags}, nil
	case c != nil:
		return Call{command: c, Args: args, Flags: l.flags}, checkSubcommand(c, args)
	}
	word := phrase.Fold(l.args[0])
	if startsMove(word) {
		return Call{command: t.lookup(moveCommand), Args: l.args, Flags: l.flags}, nil
	}
	return Call{}, t.unknownCommandError(word)
}

// startsMove tells whether a folded word is for the server to read as a move. That
// may end in a mark, such as ??.
func startsMove(word string) bool {
	word = strings.ToLower(strings.TrimSpace(word))
	return !isGame(word) && (looksLikeMove.MatchString(word) || slices.Contains(render.MoveWords(), strings.TrimRight(word, "?! ")))
}

// helpTopic returns what --help asks about, on a line whose args name c. That is
// nil if they name no command.
func helpTopic(c *Command, args []string) []string {
	if c == nil {
		return args[:min(1, len(args))]
	}
	return c.path()
}

func (c Call) checkFlags() error {
	for _, v := range c.Flags {
		f := acceptedFlag(c.command, v.Name)
		if f == nil {
			return unknownFlagError(c.command, v.Name)
		}
		if !f.TakesValue() && v.HasText {
			if _, err := strconv.ParseBool(v.Text); err != nil {
				return failure.Usagef("--%s takes no value", v.Name)
			}
		}
	}
	return nil
}
