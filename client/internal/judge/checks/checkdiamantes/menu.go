package checkdiamantes

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
)

// An option is one entry of a menu.
type option struct {
	key   string // what is typed to choose it
	label string // simplified
	line  string // as it is shown
}

type menu []option

// The options of the main menu, and of the play menu.
const (
	showScores, playMenu, quit                 = 0, 1, 2
	load, againstMachine, twoPlayers, mainMenu = 0, 1, 2, 3
)

var (
	leadingKey = checks.Pattern(`^[^\pL\d]*(?:(?:2\.)?(\d)(?:\D|$)|([a-zA-Z]) ?[.):\]>=-])`)
	keyRange   = checks.Pattern(`^\W*\w([-/,] ?\w)+\W*$`) // as in the prompt [1-3]
	anyKey     = checks.Pattern(`\b(\d)\b|\b([a-z])[)\]]`)

	// These have the words that give away each option of a menu, where there are any.
	mainWords = []func() *regexp.Regexp{checks.Pattern(`score|punt|marcador`), checks.Pattern(`jugar|play`), checks.Pattern(`salir|exit|quit`)}
	playWords = []func() *regexp.Regexp{checks.Pattern(`carg|load`), checks.Pattern(`ⓜ`), checks.Pattern(`②`), checks.Pattern(`regres|volver|back`)}
)

// readMenu returns the last menu on a screen, or nil if that has fewer than so many options.
func readMenu(screen string, options int) menu {
	var listed, inline menu
	for _, line := range lines(screen) {
		label := simplify(line)
		if m := leadingKey().FindStringSubmatch(line); m != nil && !keyRange().MatchString(line) {
			if listed.has(m[1] + m[2]) { // what came before was another list
				listed = nil
			}
			listed = append(listed, option{m[1] + m[2], label, line})
		}
		for _, m := range anyKey().FindAllStringSubmatch(label, -1) {
			if key := m[1] + m[2]; !inline.has(key) {
				inline = append(inline, option{key: key, line: line})
			}
		}
	}
	switch {
	case len(listed) >= options && listed.inOrder():
		return listed
	case len(inline) == options && inline.inOrder():
		return inline
	}
	return nil
}

// inOrder tells whether keys that are numbers count up. The last may be any, as 0 often is.
func (m menu) inOrder() bool {
	for i, o := range m[:len(m)-1] {
		if m[0].key <= "9" && o.key[0] != m[0].key[0]+byte(i) {
			return false
		}
	}
	return true
}

func (m menu) has(key string) bool {
	return slices.ContainsFunc(m, func(o option) bool { return o.key == key })
}

// misordered tells whether the words of an option are at another's place, and not at its own.
func (m menu) misordered(words []func() *regexp.Regexp) bool {
	for i, word := range words {
		if says := func(o option) bool { return word().MatchString(o.label) }; !says(m[i]) && slices.ContainsFunc(m, says) {
			return true
		}
	}
	return false
}

// end returns the index of the last line that is the menu's last option, or -1.
func (m menu) end(lines []string) int {
	for i, line := range slices.Backward(lines) {
		if m != nil && strings.TrimSpace(line) == strings.TrimSpace(m[len(m)-1].line) {
			return i
		}
	}
	return -1
}
