package pairing

import (
	"context"

	"github.com/gamesd/gamesd/engine"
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
			Player: req.Player, RequestID: req.RequestID, Class: pool.ShortTasks, Plan: ratedPlan(game, clock, &stored.Seat{Player: req.Player}),
		})
	}
	seat := &stored.Seat{Player: req.Player, RequestCheck: s.requestCheck(req.Player, req.RequestID)}
	for ctx.Err() == nil {
		if m, err := s.tryFind(ctx, game, newTicket(ctx, seat, terms{game.Info().ID, clock})); m != nil || err != nil {
			return m, err
		}
	}
	return nil, context.Cause(ctx)
}

// tryFind returns neither a match nor an error if the player should ask again.
func (s *Service) tryFind(ctx context.Context, game engine.Game, t *ticket) (*match.Match, error) {
	e, err := s.enter(t)
	switch {
	case err != nil:
		return nil, err
	case e.earlier != nil:
		e.earlier.await(ctx)
		return nil, nil
	case e.found != nil:
		return s.config.Host.Match(ctx, *e.found)
	case e.opponent == nil:
		if !t.await(ctx) {
			s.leave(t)
			return nil, nil
		}
		return t.match, t.err
	}
	m, err := s.config.Host.Create(context.WithoutCancel(ctx), host.Creation{
		Player: t.player(), Class: pool.ShortTasks, Unlimited: true, Plan: ratedPlan(game, t.terms.clock, e.opponent.seat, t.seat),
	})
	// A refusal is this caller's alone: the opponent gets no match, and so waits again.
	s.finishPair(t, e.opponent, m)
	return m, err
}

func ratedPlan(game engine.Game, clock match.Clock, seats ...*stored.Seat) func(engine.Pulse) (match.Plan, error) {
	return func(engine.Pulse) (match.Plan, error) { return match.RatedPlan(game, seats, clock) }
}
