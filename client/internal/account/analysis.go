package account

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// WithAnalysis runs use, which calls the analysis service. Most servers need no
// player for that, so it signs in, and runs use again, only if this one does.
func (a *Account) WithAnalysis(ctx context.Context, use func(gamesv1.AnalysisServiceClient) error) error {
	c, err := a.Client(ctx)
	if err != nil {
		return err
	}
	if err := use(c.Analysis); failure.Reason(err) != failure.InvalidToken || a.player != nil {
		return err
	}
	if _, err := a.SignIn(ctx); err != nil {
		return err
	}
	return use(c.Analysis)
}

// Analyze evaluates the moves of a position. The response has at least one
// evaluation: a position with no moves is an error.
func (a *Account) Analyze(ctx context.Context, request *gamesv1.AnalyzeRequest) (*gamesv1.AnalyzeResponse, error) {
	var response *gamesv1.AnalyzeResponse
	err := a.WithAnalysis(ctx, func(analysis gamesv1.AnalysisServiceClient) (err error) {
		response, err = analysis.Analyze(ctx, request)
		return err
	})
	if err != nil {
		return nil, err
	}
	if len(response.GetEvaluations()) == 0 {
		return nil, failure.Errorf(failure.MatchOver, "the game is over, so there is no move to weigh")
	}
	wording.SanitizeMessage(response)
	return response, nil
}
