package engine

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine/phrase"
)

// Options are the settings chosen for a new game, such as its size, by name.
type Options map[string]int

// An Option describes one setting that [Game.New] accepts. Its name must
// match [OptionName], and its values must fit an int32.
type Option struct {
	Name              string
	Description       string
	Default, Min, Max int
}

// OptionName matches the names that an option may have.
var OptionName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,39}$`)

// Resolve returns a value for each of the game's options: the chosen one, or
// the default. It fails with [ErrInvalidOption] for an option that the game
// lacks or a value out of range.
func (i Info) Resolve(chosen Options) (Options, error) {
	resolved := make(Options, len(i.Options))
	for _, o := range i.Options {
		value, ok := chosen[o.Name]
		if !ok {
			value = o.Default
		}
		if value < o.Min || value > o.Max {
			return nil, Refuse(ErrInvalidOption, "%s %d is out of range: %s takes %d to %d", o.Name, value, i.ID, o.Min, o.Max)
		}
		resolved[o.Name] = value
	}
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		if _, ok := resolved[name]; ok {
			continue
		}
		if !OptionName.MatchString(name) {
			return nil, Refuse(ErrInvalidOption, "%s is not an option's name, which is one short word in lower case", phrase.Quote(name))
		}
		return nil, Refuse(ErrInvalidOption, "%s has no %s to choose: leave it out%s", i.ID, name, i.optionNames())
	}
	return resolved, nil
}

// optionNames ends a refusal with the options that there are.
func (i Info) optionNames() string {
	if len(i.Options) == 0 {
		return ""
	}
	names := make([]string, len(i.Options))
	for n, o := range i.Options {
		names[n] = o.Name
	}
	return ". It has " + strings.Join(names, ", ")
}
