package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) moveCommand() *cli.Command {
	return &cli.Command{
		Name:         "move",
		Args:         []cli.Arg{{Name: "MOVE", ManyWords: true, Complete: g.completeMoves}},
		Summary:      "make a move; the move alone does too",
		Details:      "In 2048 a move is a direction. In Diamantes it is a row and a column. In Alak it is the slot of a piece and the slot that it goes to.",
		Examples:     []string{"left", "4 2", "move 4,2", "move 0-4"},
		ChangesMatch: true,
		Run:          g.move,
	}
}

func (g *group) move(ctx context.Context, call cli.Call) error {
	f, err := g.Opener.Follow(ctx, call.Target())
	if err != nil {
		return err
	}
	notation := call.Rest(0)
	if g.Out.Interactive() && !g.Console.Pasting() { // the next pasted line is no answer
		warning, err := g.View.LosingMoveWarning(ctx, f.Match(), notation)
		if err != nil {
			return err
		}
		if warning != "" {
			if answer, err := g.Console.Ask(ctx, warning+" "); err != nil || !input.IsYes(answer) {
				g.Out.Print("Not played.\n")
				return nil
			}
		}
	}
	return g.View.Act(ctx, f, current.MoveAction(notation))
}

func (g *group) completeMoves(ctx context.Context, s *api.Services, args []string) (moves []string) {
	id := g.Selection.PeekID(ctx, s.Matches)
	if id == "" || len(args) > 0 {
		return nil
	}
	response, _ := s.Matches.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id, IncludeLegalMoves: true})
	for _, move := range response.GetMatch().GetLegalMoves() {
		moves = append(moves, move.GetNotation())
	}
	return moves
}
