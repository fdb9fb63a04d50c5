package convert

import (
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/search/puzzles"
)

// MatchPositions converts the last position of each line, in a match of so many moves.
func (g Game) MatchPositions(lines []engine.Line, turns *stored.Turns, moves int) []*gamesv1.MatchPosition {
	return mapSlice(lines, func(line engine.Line) *gamesv1.MatchPosition {
		p := &gamesv1.MatchPosition{Number: int32(line.Len()), Position: g.Position(line.Position()), LastMove: g.LastMove(line), Turn: turn(turns, line.Len())}
		if line.Len() == moves {
			p.FailedTurn = turn(turns, moves+1)
		}
		return p
	})
}

// turn converts the turn with this number, or returns nil if nothing is known of it.
func turn(turns *stored.Turns, number int) *gamesv1.Turn {
	t, known := match.TurnOf(turns, number)
	if !known {
		return nil
	}
	out := &gamesv1.Turn{Log: t.Log}
	if t.Microseconds != match.UnknownTime {
		out.Time = durationpb.New(time.Duration(t.Microseconds) * time.Microsecond)
	}
	return out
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
