package play

import (
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) moveCommand() *cli.Command {
	return &cli.Command{
		Usage:        "move MOVE",
		Summary:      "make a move; the move alone does too",
		Details:      "In 2048 a move is a direction. In Diamantes it is a row and a column. In Alak it is the slot of a piece and the slot that it goes to.",
		Examples:     []string{"left", "4 2", "move 4,2", "move 0-4"},
		MinArgs:      1,
		MaxArgs:      cli.Unlimited,
		Complete:     complete.First(g.completeMoves),
		Shortcuts:    g.arrows,
		ChangesMatch: true,
		Run:          g.move,
	}
}

func (g *group) move(ctx context.Context, call cli.Call) error {
	f, err := g.opener.Follow(ctx, call.Target())
	if err != nil {
		return err
	}
	if call.Shortcut != "" {
		return g.pushAtPrompt(ctx, f, call.Shortcut)
	}
	notation := strings.Join(call.Args, " ")
	if g.out.Interactive() {
		warning, err := g.losingMoveWarning(ctx, f.Match(), notation)
		if err != nil {
			return err
		}
		if warning != "" {
			if answer, err := g.console.Ask(ctx, warning); err != nil || !input.IsYes(answer) {
				g.out.Print("Not played.\n")
				return nil
			}
		}
	}
	return g.view.Act(ctx, f, moveAction(notation))
}

func moveAction(notation string) *gamesv1.Action {
	return &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: notation}}}
}

func (g *group) completeMoves(ctx context.Context, s *api.Services, _ []string) (moves []string) {
	id := g.selection.PeekID(ctx, s.Matches)
	if id == "" {
		return nil
	}
	response, _ := s.Matches.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id, IncludeLegalMoves: true})
	for _, move := range response.GetMatch().GetLegalMoves() {
		moves = append(moves, move.GetNotation())
	}
	return moves
}
