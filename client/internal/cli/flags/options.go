package flags

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var namedOption = regexp.MustCompile(`^\s*([\w-]{1,40})\s*=\s*(\S+)\s*$`)

// GameOptions returns the options for a new deal of game, from size, --komi, --target and each
// --option. The caller passes the size, since a command may take it as an argument too. The
// server refuses an option that the game lacks.
func (vs Values) GameOptions(game *gamesv1.Game, size string) (*gamesv1.GameOptions, error) {
	texts, err := vs.optionTexts(size)
	if err != nil {
		return nil, err
	}
	options := &gamesv1.GameOptions{Named: map[string]int32{}}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		switch n, err := parseInt[int32](texts[name], name, optionRange(game, name)); {
		case err != nil:
			return nil, err
		case name == Size.Name:
			options.Size = n
		case name == Komi.Name:
			options.Komi = n
		case name == Target.Name:
			options.Target = n
		default:
			options.Named[name] = *n
		}
	}
	return options, nil
}

// optionTexts returns each option's value by its name. Only one that has a flag of its own
// can be empty.
func (vs Values) optionTexts(size string) (map[string]string, error) {
	if rows, columns, ok := strings.Cut(strings.ToLower(size), "x"); ok && rows == columns { // as in 8x8
		size = rows
	}
	texts := map[string]string{Size.Name: size, Komi.Name: vs.Text(Komi), Target.Name: vs.Text(Target)}
	for _, v := range vs {
		if v.Name != Option.Name {
			continue
		}
		parts := namedOption.FindStringSubmatch(v.Text)
		if parts == nil {
			return nil, failure.Usagef("--option cannot be %s: give a name and a number, as NAME=N", phrase.Quote(v.Text))
		}
		name, text := strings.ToLower(parts[1]), parts[2]
		if earlier := texts[name]; earlier != "" && earlier != text {
			return nil, failure.Usagef("the option %s is given twice, as %s and as %s", name, phrase.Quote(earlier), phrase.Quote(text))
		}
		texts[name] = text
	}
	return texts, nil
}

func optionRange(game *gamesv1.Game, name string) string {
	for _, option := range game.GetOptions() {
		if option.GetName() == name {
			return fmt.Sprintf("it goes from %d to %d", option.GetMinValue(), option.GetMaxValue())
		}
	}
	return game.GetId() + " has no " + name
}
