package engine_test

import (
	"errors"
	"maps"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

var infoWithOptions = engine.Info{ID: "go", Options: []engine.Option{{Name: "size", Default: 19, Min: 9, Max: 25}, {Name: "komi", Default: 7, Max: 9}}}

func TestResolveFillsInTheDefaults(t *testing.T) {
	chosen := engine.Options{"komi": 0}
	got, err := infoWithOptions.Resolve(chosen)
	if err != nil || !maps.Equal(got, engine.Options{"size": 19, "komi": 0}) || len(chosen) != 1 {
		t.Errorf("got %v, %v, and the choice is now %v", got, err, chosen)
	}
}

func TestResolveNamesWhatItRefuses(t *testing.T) {
	for want, chosen := range map[string]engine.Options{
		"size 8 is out of range: go takes 9 to 25":                    {"size": 8},
		"size 26 is out of range: go takes 9 to 25":                   {"size": 26},
		"go has no target to choose: leave it out. It has size, komi": {"target": 2048},

		`"Size\x1b" is not an option's name, which is one short word in lower case`: {"Size\x1b": 9},
	} {
		_, err := infoWithOptions.Resolve(chosen)
		if !errors.Is(err, engine.ErrInvalidOption) || errors.Is(err, engine.ErrIllegalMove) || err.Error() != want {
			t.Errorf("Resolve(%v) = %v, want %q", chosen, err, want)
		}
	}
}
