package current

import (
	"context"
	"slices"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/account/api"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// hintTime is the longest that the server may think about a hint.
const hintTime = 300 * time.Millisecond

// Hint returns the value of each of m's moves, the best first.
func (v *View) Hint(ctx context.Context, m *gamesv1.Match) (*gamesv1.AnalyzeResponse, error) {
	return api.Analyze(ctx, v.api.Analysis, &gamesv1.AnalyzeRequest{MatchId: m.GetId(), Time: durationpb.New(hintTime)})
}

// LosingMoveWarning returns the question to ask before a move that loses while
// another would not, in a game for one with no chance. Otherwise it returns "", as
// it does where no hint is allowed, since the warning would be one.
//
// It ignores most errors, since the move itself will meet and report them. It
// returns UNAVAILABLE, so that the user does not wait for the server twice.
func (v *View) LosingMoveWarning(ctx context.Context, m *gamesv1.Match, notation string) (string, error) {
	game, err := v.api.Games.Find(ctx, m.GetGame())
	if err != nil || game.GetSeatCount() > 1 || game.GetUsesChance() || !m.GetYourTurn() || !Allows(m, gamesv1.Permission_PERMISSION_HINT) {
		return "", nil
	}
	position := m.GetPosition().GetNotation()
	var unavailable error
	loses := func(move *gamesv1.Move) bool {
		after, err := v.api.Rules.ApplyMoves(ctx, &gamesv1.ApplyMovesRequest{Game: game.GetId(), Position: position, Moves: []*gamesv1.Move{move}})
		if status.Code(err) == codes.Unavailable {
			unavailable = err
		}
		return slices.Contains(after.GetPosition().GetOutcome().GetResults(), gamesv1.Result_RESULT_LOSS)
	}
	if !loses(&gamesv1.Move{Notation: notation}) {
		return "", unavailable
	}
	var safe []string
	for _, move := range slices.DeleteFunc(slices.Clone(m.GetLegalMoves()), loses) {
		safe = append(safe, move.GetNotation())
	}
	if len(safe) == 0 {
		return "", unavailable
	}
	return "That loses the game, and " + strings.Join(safe, " or ") + " would not. Play it anyway? [y/N]", unavailable
}
