package api

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Analyze evaluates the moves of a position. The response has at least one
// evaluation: a position with no moves is an error.
func Analyze(ctx context.Context, service gamesv1.AnalysisServiceClient, request *gamesv1.AnalyzeRequest) (*gamesv1.AnalyzeResponse, error) {
	response, err := service.Analyze(ctx, request)
	if err == nil && len(response.GetEvaluations()) == 0 {
		return nil, failure.Errorf(failure.MatchOver, "the game is over, so there is no move to weigh")
	}
	return response, err
}
