package scheduler

import (
	"context"
	"errors"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// mustResign returns the player for whom the server resigns an unfinished match, or "":
// one who is banned or deleted, or who is invited by someone whom they have blocked.
func (s *Scheduler) mustResign(m match.Summary) string {
	if m.Over() {
		return ""
	}
	seats := m.Setup.GetSeats()
	for i, seat := range seats {
		player, other := seat.GetPlayer(), seats[len(seats)-1-i].GetPlayer()
		if s.config.State.Players.IsExcluded(player) || seat.GetReserved() && s.config.State.Blocks.Has(player, other) {
			return player
		}
	}
	return ""
}

// resign is the task of a match for which mustResign names a player. Resigning a match
// that has not begun cancels it.
func (s *Scheduler) resign(context.Context, *match.Match) (host.Decision, error) {
	return s.decideToResign, nil
}

func (s *Scheduler) decideToResign(m *match.Match, now time.Time) (*stored.Match, error) {
	player := s.mustResign(m.Summary)
	if player == "" {
		return nil, nil
	}
	return m.Act(player, match.Action{Kind: match.Resign}, now)
}

// ResignFor ends those of a player's matches that a ban, a deletion or a block rules out, and returns
// how many. Call it after any of them. A match that is being created meanwhile, or that a crash
// leaves over, is ended by a job.
func (s *Scheduler) ResignFor(player string) (ended int, err error) {
	ctx := pool.WithCaller(s.ctx, player)
	for _, m := range s.config.State.Listing.UnfinishedOf(player) {
		if s.mustResign(m) == "" {
			continue
		}
		handle, failure := s.config.Host.Open(ctx, m.ID)
		if failure == nil {
			_, failure = handle.Commit(ctx, s.decideToResign)
			handle.Close()
		}
		if failure == nil {
			ended++
		} else if err == nil {
			err = failure
		}
	}
	if errors.Is(err, context.Canceled) {
		return ended, nil // The server is stopping, and its next start ends the rest.
	}
	return ended, err
}
