package rpc

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/state/ratings"
)

type ratingService struct {
	gamesv1.UnimplementedRatingServiceServer
	*Backend
}

func (s ratingService) ListLeaders(ctx context.Context, req *gamesv1.ListLeadersRequest) (*gamesv1.ListLeadersResponse, error) {
	game, err := s.Games.Find(req.GetGame())
	if err != nil {
		return nil, err
	}
	resp := &gamesv1.ListLeadersResponse{}
	err = s.Pool.RunShort(ctx, true, func() error {
		leaders, next, err := s.State.Ratings.Leaders(ratings.Query{
			Game: game.Info(), Now: s.Log.Now(), Hidden: s.State.Players.IsExcluded,
			Size: int(req.GetPageSize()), Token: req.GetPageToken(),
		})
		resp.Leaders, resp.NextPageToken = s.viewer(ctx, req).Leaders(leaders), next
		return err
	})
	return resp, err
}

func (s ratingService) GetProfile(ctx context.Context, req *gamesv1.GetProfileRequest) (*gamesv1.GetProfileResponse, error) {
	player, err := s.profileOwner(ctx, req.GetName())
	if err != nil {
		return nil, err
	}
	var profile ratings.Profile
	err = s.Pool.RunShort(ctx, true, func() error {
		profile = s.State.Ratings.Profile(player.ID, callerOf(ctx).ID(), s.Games.IDs(), s.Log.Now())
		return nil
	})
	if err != nil {
		return nil, err
	}
	recent, err := s.Host.Finished(ctx, profile.Recent)
	return &gamesv1.GetProfileResponse{
		Player: convert.Player(player), Ratings: convert.Ratings(profile.Games), RecentMatches: s.viewer(ctx, req).Summaries(recent),
	}, err
}

// profileOwner returns the named player, which needs no token, or else the caller.
func (s ratingService) profileOwner(ctx context.Context, name string) (*players.Player, error) {
	if name != "" {
		return s.State.Players.Find(name)
	}
	_, err := playerOf(ctx)
	return callerOf(ctx).Player, err
}
