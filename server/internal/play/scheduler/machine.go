package scheduler

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// moveMachine is the task of a machine's turn.
func (s *Scheduler) moveMachine(ctx context.Context, m *match.Match) (_ host.Decision, err error) {
	defer refusal.Recover(s.config.Logger, &err)
	if m.FirstPlayer() == "" { // a person's moves pace the replies
		if err := s.config.AwaitSpareStorage(ctx, s.config.State.Contests.OwnerOf(m.Summary)); err != nil {
			return nil, err
		}
	}
	var move engine.Move
	var refutes bool
	_, err = s.config.Pool.Run(ctx, pool.ForLevel(engine.Level(m.Seat(m.SeatToMove).GetLevel())), func(yield engine.Yield) (err error) {
		if move, err = m.MachineMove(yield); err == nil {
			refutes, err = m.PuzzleWinLost(yield)
		}
		return err
	})
	return func(m *match.Match, now time.Time) (*stored.Match, error) {
		play := m.Play
		if refutes {
			play = m.Refute
		}
		r, err := play(move, now)
		if err != nil { // a fault of the machine's, which must not read as the player's
			return nil, refusal.Internal.Because("the machine chose a move that cannot be made (%v): please tell the server's operator", err)
		}
		return r, nil
	}, err
}
