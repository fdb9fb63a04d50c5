package account

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Analyze evaluates the moves of a position. The response has at least one
// evaluation: a position with no moves is an error.
func (a *Account) Analyze(ctx context.Context, request *gamesv1.AnalyzeRequest) (*gamesv1.AnalyzeResponse, error) {
	c, err := a.Client(ctx)
	if err != nil {
		return nil, err
	}
	response, err := c.Analysis.Analyze(ctx, request)
	if err != nil {
		return nil, err
	}
	if len(response.GetEvaluations()) == 0 {
		return nil, failure.Errorf(failure.MatchOver, "the game is over, so there is no move to weigh")
	}
	wording.SanitizeMessage(response)
	return response, nil
}
