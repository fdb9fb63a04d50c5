package engine

import (
	"maps"
	"slices"
)

// Options are the settings chosen for a new game, such as its size, by name.
type Options map[string]int

// An Option describes one setting that [Game.New] accepts. Its name is also a
// field's name in the API, so it has only lower-case letters, digits and
// underscores, with a letter first. Its values must fit an int32.
type Option struct {
	Name              string
	Description       string
	Default, Min, Max int
}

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
		if _, ok := resolved[name]; !ok {
			return nil, Refuse(ErrInvalidOption, "%s has no %s to choose: leave it out", i.ID, name)
		}
	}
	return resolved, nil
}
