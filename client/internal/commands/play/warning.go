package play

import (
	"context"
	"slices"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/current"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// losingMoveWarning returns the question to ask before a move that loses while
// another would not, in a game for one with no chance. Otherwise it returns "", as
// it does where no hint is allowed, since the warning would be one.
//
// It ignores most errors, since the move itself will meet and report them. It
// returns UNAVAILABLE, so that the user does not wait for the server twice.
func (g *group) losingMoveWarning(ctx context.Context, m *gamesv1.Match, notation string) (string, error) {
	game, err := g.api.Games.Find(ctx, m.GetGame())
	if err != nil || game.GetSeatCount() > 1 || game.GetUsesChance() || !m.GetYourTurn() || !current.Allows(m, gamesv1.Permission_PERMISSION_HINT) {
		return "", nil
	}
	position := m.GetPosition().GetNotation()
	var unavailable error
	loses := func(move *gamesv1.Move) bool {
		after, err := g.api.Rules.ApplyMoves(ctx, &gamesv1.ApplyMovesRequest{Game: game.GetId(), Position: position, Moves: []*gamesv1.Move{move}})
		if status.Code(err) == codes.Unavailable {
			unavailable = err
		}
		return slices.Contains(after.GetPosition().GetOutcome().GetResults(), gamesv1.Result_RESULT_LOSS)
	}
	if !loses(&gamesv1.Move{Notation: notation}) {
		return "", unavailable
	}
	legal, _ := g.api.Rules.ListMoves(ctx, &gamesv1.ListMovesRequest{Game: game.GetId(), Position: position})
	var safe []string
	for _, move := range slices.DeleteFunc(legal.GetMoves(), loses) {
		safe = append(safe, move.GetNotation())
	}
	if len(safe) == 0 {
		return "", unavailable
	}
	return "That loses the game, and " + strings.Join(safe, " or ") + " would not. Play it anyway? [y/N] ", unavailable
}
