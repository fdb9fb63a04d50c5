package pairing

import (
	"context"
	"errors"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// A FindRequest is a player's request for a rated match against whoever asks for the same.
type FindRequest struct {
	Player    string
	Game      string
	Clock     match.ClockRequest
	RequestID string
}

// Find waits for an opponent until ctx ends, and returns the match. In a game for one it does
// not wait. Once two players are paired their match is created, even if either leaves.
func (s *Service) Find(ctx context.Context, req FindRequest) (*match.Match, error) {
	game, err := s.config.Games.Find(req.Game)
	if err != nil {
		return nil, err
	}
	solo := game.Info().Seats == 1
	clock, err := req.Clock.Or(match.RatedClock(!solo))
	if err != nil {
		return nil, err
	}
	if solo {
		s.replaceWait(req.Player)
		return s.config.Host.Create(ctx, host.Creation{
			Player: req.Player, RequestID: req.RequestID, Class: pool.ShortTasks,
			Plan: func(engine.Yield) (match.Plan, error) {
				return match.RatedPlan(game, []*stored.Seat{{Player: req.Player}}, clock)
			},
		})
	}
	wait := cluster.Wait{
		Player: req.Player, Terms: formatTerms(game.Info().ID, clock),
		RequestCheck: s.requestCheck(req.Player, req.RequestID), Since: s.config.Log.Now(),
	}
	for ctx.Err() == nil {
		switch found, err := s.tryFind(ctx, newTicket(ctx, wait, game, clock)); {
		case err != nil:
			return nil, err
		case found != nil:
			return s.config.Host.Match(ctx, *found)
		}
	}
	return nil, context.Cause(ctx)
}

// tryFind returns neither a match nor an error if the player should ask again.
func (s *Service) tryFind(ctx context.Context, t *ticket) (*match.ID, error) {
	switch e, err := s.enter(t); {
	case err != nil || e.found != nil:
		return e.found, err
	case e.earlier != nil:
		e.earlier.await(ctx)
		return nil, nil
	case e.opponent != nil:
		s.createMatch(context.WithoutCancel(ctx), t, e.opponent)
	case !t.await(ctx):
		s.leave(t)
		return nil, nil
	}
	return t.found, t.err
}

var errSeated = errors.New("another server has paired one of the two")

// createMatch creates the match of two paired tickets, and finishes them.
func (s *Service) createMatch(ctx context.Context, t, opponent *ticket) {
	m, err := s.config.Host.Create(ctx, host.Creation{
		Player: t.Player, Opponent: opponent.Player, Class: pool.ShortTasks,
		StillFree: func() error {
			if s.seated(t.Wait) != nil || s.seated(opponent.Wait) != nil {
				return errSeated
			}
			return nil
		},
		Plan: func(engine.Yield) (match.Plan, error) {
			return match.RatedPlan(t.game, []*stored.Seat{opponent.seat(), t.seat()}, t.clock)
		},
	})
	switch {
	case err == nil:
		s.finishPair(t, opponent, &m.ID, nil)
	case errors.Is(err, errSeated) || ctx.Err() != nil:
		s.finishPair(t, opponent, nil, nil)
	default:
		s.finishPair(t, opponent, nil, err)
	}
}
