// Package convert translates between the server's types and the API's.
package convert

import (
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/boards"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Game converts what the server says of one game.
type Game struct{ boards.Game }

// For returns a game's conversions.
func For(game engine.Game) Game { return Game{boards.For(game.Info().ID)} }

// WithPreviews returns the conversions for a request's include_previews.
func (g Game) WithPreviews(include bool) Game { return Game{g.Game.WithPreviews(include)} }

func forMatch(m *match.Match) Game { return Game{boards.For(m.Setup.GetGame())} }

// MoveText returns the text of a caller's move in a game that reached p. If the
// caller gave both forms, they must agree.
func (g Game) MoveText(p engine.Position, m *gamesv1.Move) (string, error) {
	if m.GetTyped() == nil {
		return m.GetNotation(), nil
	}
	text, err := g.Notation(m)
	if err != nil || m.GetNotation() == "" || m.GetNotation() == text {
		return text, err
	}
	written, err := p.ParseMove(m.GetNotation())
	if err == nil && written.String() != text {
		err = refusal.InvalidRequest.Because("the move's notation says %s and its typed form says %s: give one, or make them agree", written, text)
	}
	return text, err
}

// The stored enums and the API's have the same numbers, which a test checks.
func outcome(reason stored.Reason, results []stored.Result) *gamesv1.Outcome {
	return &gamesv1.Outcome{
		Reason:  gamesv1.OutcomeReason(reason),
		Results: mapSlice(results, func(r stored.Result) gamesv1.Result { return gamesv1.Result(r) }),
	}
}

func mapSlice[From, To any](list []From, convert func(From) To) []To {
	out := make([]To, len(list))
	for i, item := range list {
		out[i] = convert(item)
	}
	return out
}
