package rpc

import (
	"context"
	"errors"
	"fmt"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/api/web"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

func (s playerService) DeletePlayer(ctx context.Context, req *gamesv1.DeletePlayerRequest) (*gamesv1.DeletePlayerResponse, error) {
	id, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	if named, _ := s.State.Players.Find(req.GetName()); named == nil || named.ID != id {
		return nil, refusal.InvalidRequest.Because(
			"%s is not your name, so nothing was deleted: to delete your player, give the name %s", phrase.Quote(req.GetName()), refusal.Player(id))
	}
	ctx = context.WithoutCancel(ctx) // the caller cannot ask again
	if err := s.Accounts.Delete(ctx, id, callerOf(ctx).Device.Err); err != nil {
		return nil, err
	}
	if _, err := s.finishDeletion(ctx, id); err != nil {
		s.Logger.Error("a deletion is incomplete until the next start", "err", err)
	}
	web.DeleteCookie(ctx)
	return &gamesv1.DeletePlayerResponse{}, nil
}

func (s controlService) DeletePlayer(ctx context.Context, req *control.DeletePlayerRequest) (*control.DeletePlayerResponse, error) {
	player, err := s.State.Players.Find(req.GetName())
	if err != nil {
		return nil, err
	}
	ctx = context.WithoutCancel(ctx)
	if err := s.Accounts.Delete(ctx, player.ID, func() error { return nil }); err != nil {
		return nil, err
	}
	ended, err := s.finishDeletion(ctx, player.ID)
	if err != nil {
		return nil, fmt.Errorf("the player is deleted, but some of their matches, contests or files are left until the next start: %w", err)
	}
	return &control.DeletePlayerResponse{Name: player.Name, EndedMatches: int32(ended)}, nil
}

// finishDeletion ends a deleted player's matches and entries, and removes their files. Each of
// these services does its part again when it starts, so a crash leaves nothing over.
func (b *Backend) finishDeletion(ctx context.Context, player string) (endedMatches int, err error) {
	endedMatches, err = b.Scheduler.ResignFor(player)
	if b.ScoreWriter != nil {
		b.ScoreWriter.AwaitWrites()
	}
	return endedMatches, errors.Join(err, b.Contests.WithdrawBarred(ctx, player), b.Saves.DeleteAll(ctx, player))
}
