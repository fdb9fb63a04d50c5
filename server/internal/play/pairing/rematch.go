package pairing

import (
	"context"
	"errors"
	"fmt"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// maxRematches is how many rematches two players may ask of one match, one after another.
const maxRematches = 20

// Rematch returns the match that follows last. Between two players, the first to ask creates
// it and the second joins it, since both derive its id from last's.
func (s *Service) Rematch(ctx context.Context, last *match.Match, req match.RematchRequest, requestID string) (*match.Match, error) {
	if err := last.RequireRematchable(req); err != nil {
		return nil, err
	}
	last, err := s.lastPlayed(ctx, last)
	if err != nil {
		return nil, err
	}
	opponent, check := last.Opponent(req.Player), s.requestCheck(req.Player, requestID)
	creation := host.Creation{Player: req.Player, RequestID: requestID, Class: pool.ShortTasks, Plan: func(engine.Yield) (match.Plan, error) {
		if opponent != "" {
			if err := s.config.Accounts.RequireInvitable(req.Player, opponent); err != nil {
				return match.Plan{}, err
			}
		}
		return last.RematchPlan(req, check)
	}}
	if opponent == "" {
		return s.config.Host.Create(ctx, creation)
	}
	for n := range maxRematches {
		creation.RequestID, creation.Shared = fmt.Sprintf("rematch %d of %s", n, last.ID), true
		m, err := s.createOrJoin(ctx, creation, check)
		if !errors.Is(err, refusal.MatchOver) {
			return m, err
		}
	}
	return nil, refusal.LimitExceeded.Because("the limit is %d rematches of one match, declined ones included: start a new match", maxRematches)
}

// lastPlayed returns m, or for a rematch that never began the match before it, which is the
// one of which the other player will ask.
func (s *Service) lastPlayed(ctx context.Context, m *match.Match) (*match.Match, error) {
	if m.Begun() || m.Setup.RematchOf == nil {
		return m, nil
	}
	return s.config.Host.Match(ctx, match.ID(m.Setup.GetRematchOf()))
}

// createOrJoin fails with MatchOver if the match has been declined or played.
func (s *Service) createOrJoin(ctx context.Context, c host.Creation, requestCheck uint64) (*match.Match, error) {
	m, err := s.config.Host.Create(ctx, c)
	switch {
	case err != nil || seatedBy(m.Summary, c.Player, requestCheck):
		return m, err
	case m.Over():
		return nil, refusal.MatchOver
	case m.Setup.GetChosenPosition(): // the player must look before joining
		return m, nil
	}
	handle, err := s.config.Host.Open(ctx, m.ID)
	if err != nil {
		return nil, err
	}
	defer handle.Close()
	return handle.Join(ctx, c.Player)
}
