package rpc

import (
	"cmp"
	"context"
	"time"

	"google.golang.org/grpc"

	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

type contestService struct {
	gamesv1.UnimplementedContestServiceServer
	*Backend
}

// A contestRequest is a request that names a contest.
type contestRequest interface{ GetContestId() string }

func (s contestService) CreateContest(ctx context.Context, req *gamesv1.CreateContestRequest) (*gamesv1.CreateContestResponse, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	c, err := s.Contests.Create(ctx, convert.ContestRequest(player, req), req.GetRequestId())
	if err != nil {
		return nil, err
	}
	shown, err := s.showContest(ctx, c)
	return &gamesv1.CreateContestResponse{Contest: shown}, err
}

func (s contestService) JoinContest(ctx context.Context, req *gamesv1.JoinContestRequest) (*gamesv1.JoinContestResponse, error) {
	c, err := s.change(ctx, req, func(ctx context.Context, id contest.ID, caller string) (*contest.Contest, error) {
		return s.Contests.Join(ctx, id, caller, req.GetAcknowledgesResults())
	})
	return &gamesv1.JoinContestResponse{Contest: c}, err
}

func (s contestService) AcknowledgeResult(ctx context.Context, req *gamesv1.AcknowledgeResultRequest) (*gamesv1.AcknowledgeResultResponse, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	c, err := s.contest(req)
	if err != nil {
		return nil, err
	}
	ended, err := match.ParseID(req.GetMatchId())
	if err != nil {
		return nil, err
	}
	return &gamesv1.AcknowledgeResultResponse{}, s.Contests.Acknowledge(ctx, c.ID, player, ended)
}

func (s contestService) PauseEntry(ctx context.Context, req *gamesv1.PauseEntryRequest) (*gamesv1.PauseEntryResponse, error) {
	c, err := s.change(ctx, req, s.Contests.Pause)
	return &gamesv1.PauseEntryResponse{Contest: c}, err
}

func (s contestService) LeaveContest(ctx context.Context, req *gamesv1.LeaveContestRequest) (*gamesv1.LeaveContestResponse, error) {
	c, err := s.change(ctx, req, s.Contests.Leave)
	return &gamesv1.LeaveContestResponse{Contest: c}, err
}

func (s contestService) RemoveEntrant(ctx context.Context, req *gamesv1.RemoveEntrantRequest) (*gamesv1.RemoveEntrantResponse, error) {
	c, err := s.change(ctx, req, func(ctx context.Context, id contest.ID, caller string) (*contest.Contest, error) {
		return s.Contests.Remove(ctx, id, caller, req.GetName())
	})
	return &gamesv1.RemoveEntrantResponse{Contest: c}, err
}

func (s contestService) StartContest(ctx context.Context, req *gamesv1.StartContestRequest) (*gamesv1.StartContestResponse, error) {
	c, err := s.change(ctx, req, s.Contests.Start)
	return &gamesv1.StartContestResponse{Contest: c}, err
}

func (s contestService) StopContest(ctx context.Context, req *gamesv1.StopContestRequest) (*gamesv1.StopContestResponse, error) {
	c, err := s.change(ctx, req, s.Contests.Stop)
	return &gamesv1.StopContestResponse{Contest: c}, err
}

// change has the caller do something to a request's contest, and converts the result.
func (s contestService) change(ctx context.Context, req contestRequest, do func(context.Context, contest.ID, string) (*contest.Contest, error)) (*gamesv1.Contest, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	c, err := s.contest(req)
	if err == nil {
		c, err = do(ctx, c.ID, player)
	}
	if err != nil {
		return nil, err
	}
	return s.showContest(ctx, c)
}

func (s contestService) GetContest(ctx context.Context, req *gamesv1.GetContestRequest) (*gamesv1.GetContestResponse, error) {
	c, err := s.contest(req)
	if err != nil {
		return nil, err
	}
	shown, err := s.showContest(ctx, c)
	return &gamesv1.GetContestResponse{Contest: shown}, err
}

func (s contestService) WatchContest(req *gamesv1.WatchContestRequest, stream grpc.ServerStreamingServer[gamesv1.WatchContestResponse]) error {
	ctx := stream.Context()
	id, err := contest.ParseID(req.GetContestId())
	if err != nil {
		return err
	}
	feed, closeFeed := s.contestFeeds.open(s.Backend, id)
	defer closeFeed()
	for since := time.Now(); ; {
		update, message, err := feed.next(ctx, req, since)
		if err != nil {
			return err
		}
		if err := feed.send(ctx, message); err != nil || update.contest.Over {
			return err
		}
		// All who have this update wait until the same time, and so share the next.
		since = update.time.Add(contestInterval(update.contest))
		if err := cmp.Or(await(ctx, time.After(time.Until(since))), update.awaitStale(ctx)); err != nil {
			return err
		}
	}
}

// await returns nil once it has received from a channel, or else ctx's cause.
func await[T any](ctx context.Context, event <-chan T) error {
	select {
	case <-event:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (s contestService) ListContests(ctx context.Context, req *gamesv1.ListContestsRequest) (_ *gamesv1.ListContestsResponse, err error) {
	var player string
	if !req.GetLobby() {
		if player, err = playerOf(ctx); err != nil {
			return nil, err
		}
	}
	contests, next, err := s.State.Contests.List(player, int(req.GetPageSize()), req.GetPageToken())
	if err != nil {
		return nil, err
	}
	viewer, response := s.viewer(ctx, req), &gamesv1.ListContestsResponse{NextPageToken: next}
	for _, c := range contests {
		var standings []contest.Standing
		if req.GetIncludeYourStanding() && c.Started && c.HasEntrant(viewer.Player) {
			if standings, err = s.standings(ctx, c); err != nil {
				return nil, err
			}
		}
		response.Contests = append(response.Contests, viewer.ListedContest(c, standings))
	}
	return response, nil
}

func (s contestService) ListContestMatches(ctx context.Context, req *gamesv1.ListContestMatchesRequest) (*gamesv1.ListContestMatchesResponse, error) {
	c, err := s.contest(req)
	if err != nil {
		return nil, err
	}
	if req.GetUnfinishedOnly() {
		return &gamesv1.ListContestMatchesResponse{Matches: s.viewer(ctx, req).ContestMatches(c, c.Live)}, nil
	}
	games, next, err := c.Matches(int(req.GetPageSize()), req.GetPageToken())
	return &gamesv1.ListContestMatchesResponse{Matches: s.viewer(ctx, req).ContestMatches(c, games), NextPageToken: next}, err
}

func (s contestService) contest(req contestRequest) (*contest.Contest, error) {
	id, err := contest.ParseID(req.GetContestId())
	if err != nil {
		return nil, err
	}
	return s.State.Contests.Get(id)
}

func (s contestService) showContest(ctx context.Context, c *contest.Contest) (shown *gamesv1.Contest, err error) {
	_, err = s.Pool.Run(ctx, pool.ShortTasks, func(yield engine.Yield) error {
		standings, err := c.Standings(yield)
		shown = s.viewer(ctx, nil).Contest(c, standings, true)
		return err
	})
	return shown, err
}

func (b *Backend) standings(ctx context.Context, c *contest.Contest) (standings []contest.Standing, err error) {
	_, err = b.Pool.Run(ctx, pool.ShortTasks, func(yield engine.Yield) (err error) {
		standings, err = c.Standings(yield)
		return err
	})
	return standings, err
}
