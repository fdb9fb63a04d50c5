package boards

import (
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// untyped stands for a game that has no messages of its own. It adds nothing to the notation.
type untyped struct{}

func (untyped) board(engine.Position, *gamesv1.Position)              {}
func (untyped) previews(engine.Position, *gamesv1.Position)           {}
func (untyped) move(engine.Move, *gamesv1.Move)                       {}
func (untyped) effect(engine.Position, engine.Effect, *gamesv1.Moved) {}

func (untyped) notation(*gamesv1.Move) (string, error) { return "", errOtherGame("notation") }
