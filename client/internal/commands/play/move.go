package play

import (
	"context"
	"slices"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) moveCommand() *cli.Command {
	return &cli.Command{
		Usage:    "move MOVE",
		Summary:  "make a move; the move alone does too",
		Details:  "In 2048 a move is a direction. In Diamantes it is a row and a column. In Alak it is the slot of a piece and the slot that it goes to.",
		Examples: []string{"left", "4 2", "move 4,2", "move 0-4"},
		MinArgs:  1,
		MaxArgs:  cli.Unlimited,
		Complete: complete.First(g.completeMoves),
		Run:      g.move,
	}
}

func (g *group) move(ctx context.Context, call cli.Call) error {
	f, err := g.current.Follow(ctx, call.Flags.Text(flags.Match))
	if err != nil {
		return err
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
	return g.current.Act(ctx, f, moveAction(notation))
}

func moveAction(notation string) *gamesv1.Action {
	return &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: notation}}}
}

// losingMoveWarning returns the question to ask before a move that loses while
// another would not, in a game for one with no chance. Otherwise it returns "".
//
// It ignores most errors, since the move itself will meet and report them. It
// returns UNAVAILABLE, so that the user does not wait for the server twice.
func (g *group) losingMoveWarning(ctx context.Context, m *gamesv1.Match, notation string) (string, error) {
	game, err := g.account.Game(ctx, m.GetGame())
	if err != nil || game.GetSeatCount() > 1 || game.GetUsesChance() || !m.GetYourTurn() {
		return "", nil
	}
	c, err := g.account.Client(ctx)
	if err != nil {
		return "", err
	}
	position := m.GetPosition().GetNotation()
	var unavailable error
	loses := func(move *gamesv1.Move) bool {
		after, err := c.Rules.ApplyMoves(ctx, &gamesv1.ApplyMovesRequest{Game: game.GetId(), Position: position, Moves: []*gamesv1.Move{move}})
		if status.Code(err) == codes.Unavailable {
			unavailable = err
		}
		return slices.Contains(after.GetPosition().GetOutcome().GetResults(), gamesv1.Result_RESULT_LOSS)
	}
	if !loses(&gamesv1.Move{Notation: notation}) {
		return "", unavailable
	}
	legal, _ := c.Rules.ListMoves(ctx, &gamesv1.ListMovesRequest{Game: game.GetId(), Position: position})
	var safe []string
	for _, move := range slices.DeleteFunc(legal.GetMoves(), loses) {
		safe = append(safe, wording.Sanitize(move.GetNotation()))
	}
	if len(safe) == 0 {
		return "", unavailable
	}
	return "That loses the game, and " + strings.Join(safe, " or ") + " would not. Play it anyway? [y/N] ", unavailable
}

func (g *group) completeMoves(ctx context.Context, a *account.Account, _ []string) (moves []string) {
	if !a.IsRegistered() {
		return nil
	}
	id, err := g.current.ID(ctx, "")
	if err != nil {
		return nil
	}
	m, _ := a.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id, IncludeLegalMoves: true})
	for _, move := range m.GetLegalMoves() {
		moves = append(moves, move.GetNotation())
	}
	return moves
}
