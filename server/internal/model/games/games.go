// Package games finds games and levels by the names that people type, and makes
// the seeds of matches.
package games

import (
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// A List is the games that a server hosts.
type List []engine.Game

// Find returns the game with the given id, in any letter case.
func (l List) Find(id string) (engine.Game, error) {
	id = strings.TrimSpace(id)
	for _, game := range l {
		if strings.EqualFold(game.Info().ID, id) {
			return game, nil
		}
	}
	return nil, refusal.UnknownGame.Because("there is no game %s: the games are %s", phrase.Quote(id), joinWithAnd(l.IDs()))
}

// Select returns the game with the given id, or every game if id is empty.
func (l List) Select(id string) (List, error) {
	if id == "" {
		return l, nil
	}
	game, err := l.Find(id)
	if err != nil {
		return nil, err
	}
	return List{game}, nil
}

// IDs returns the games' ids.
func (l List) IDs() []string {
	ids := make([]string, len(l))
	for i, game := range l {
		ids[i] = game.Info().ID
	}
	return ids
}

// Level returns the level with the given name, in any letter case.
func Level(name string) (engine.Level, error) {
	level := engine.Level(strings.ToLower(strings.TrimSpace(name)))
	if !slices.Contains(engine.Levels(), level) {
		return "", refusal.UnknownLevel.Because("there is no level %s: the levels are %s", phrase.Quote(name), joinWithAnd(LevelNames()))
	}
	return level, nil
}

// LevelNames returns the levels' names, weakest first.
func LevelNames() []string {
	var names []string
	for _, level := range engine.Levels() {
		names = append(names, string(level))
	}
	return names
}

// PuzzleLevels returns the names of the levels of a game's puzzles, or nil if it has none.
func PuzzleLevels(game engine.Game) (names []string) {
	if _, ok := game.(engine.PuzzleMaker); ok {
		for _, level := range engine.PuzzleLevels() {
			names = append(names, string(level))
		}
	}
	return names
}

func joinWithAnd(words []string) string {
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// ConvertOptions copies a game's options between the engine's int and a record's int32.
func ConvertOptions[To, From int | int32](options map[string]From) map[string]To {
	converted := make(map[string]To, len(options))
	for name, value := range options {
		converted[name] = To(value)
	}
	return converted
}
