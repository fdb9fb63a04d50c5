package convert

import (
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/search/puzzles"
)

// MatchPositions converts the last position of each line.
func (g Game) MatchPositions(lines []engine.Line) []*gamesv1.MatchPosition {
	return mapSlice(lines, func(line engine.Line) *gamesv1.MatchPosition {
		return &gamesv1.MatchPosition{Number: int32(line.Len()), Position: g.Position(line.Position()), LastMove: g.LastMove(line)}
	})
}

// Puzzle converts a puzzle.
func Puzzle(p puzzles.Puzzle) *gamesv1.Puzzle {
	return &gamesv1.Puzzle{
		Game: p.Game.Info().ID, Level: string(p.Level), Seed: p.Seed, Date: p.Date,
		Position: For(p.Game).Position(p.Position), Depth: int32(p.Depth),
	}
}

// example plays a game's worked move. It returns nil if the game has none.
func example(game engine.Game) *gamesv1.Example {
	e, g := game.Info().Example, For(game)
	before, err := game.Parse(e.Position)
	if err != nil {
		return nil
	}
	line, err := engine.NewLine(game, before).PlayText(e.Move, engine.Chance{Record: e.Chance})
	if err != nil {
		return nil
	}
	return &gamesv1.Example{Before: g.Position(before), Move: g.Moved(before, line.Last()), After: g.Position(line.Position()), Explanation: e.Explanation}
}
