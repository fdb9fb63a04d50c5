package commands

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var reviewCommand = command{
	usage:    "review [ID]",
	summary:  "find the mistakes in a match, and the better moves",
	details:  "?? marks a move that changed the verdict, and ? one that gave points or value away. Of 2048, and of a match over 100 moves, only those are listed.",
	most:     1,
	complete: first(completeOwnMatches),
	run:      (*app).review,
}

func (a *app) review(ctx context.Context, c call) error {
	id, err := a.lastPlayedID(ctx, c.named())
	if err != nil {
		return err
	}
	if a.session.Known() {
		_, _ = a.session.SignIn(ctx) // only to learn the reader's seat: anyone may review
	}
	m, err := a.getMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	server, err := a.session.Client(ctx)
	if err != nil {
		return err
	}
	stream, err := server.Analysis.ReviewMatch(ctx, &gamesv1.ReviewMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	moves, err := receiveAll(a, a.progress("moves", m.GetMoveCount()), stream.Recv, (*gamesv1.ReviewMatchResponse).GetNumber)
	if err == nil {
		a.out.print(a.out.screen().Review(m, moves))
	}
	return err
}
