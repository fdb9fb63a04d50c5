package judge

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/engine"
)

// A FirstMove is how an entrant answered when it was asked for one move.
type FirstMove struct {
	Move string // "" if it made none
	Time time.Duration
	Note string // why not
}

// AskFirstMoves asks each entrant for the first move of a game, and returns the answers in order.
func (r *Run) AskFirstMoves(ctx context.Context, s Series) ([]FirstMove, error) {
	d, err := r.newDealer(s)
	if err != nil {
		return nil, err
	}
	d.MaxMoves = 1
	deal, err := d.deal(ctx, 0)
	if err != nil {
		return nil, err
	}
	answers := make([]FirstMove, len(r.Entrants))
	return answers, sandbox.Each(ctx, s.Parallel, len(answers), func(ctx context.Context, i int) (err error) {
		answers[i], err = d.askFirstMove(ctx, &r.Entrants[i], deal)
		return err
	})
}

func (d *dealer) askFirstMove(ctx context.Context, e *Entrant, deal referee.Deal) (FirstMove, error) {
	if !e.CanPlay() {
		return FirstMove{Note: e.Problem.En}, nil
	}
	switch game, err := d.play(ctx, deal, []string{e.Player, string(engine.Random)}[:d.Game.Info().Seats]...); {
	case err != nil:
		return FirstMove{}, err
	case game.Fault != nil:
		return FirstMove{Time: game.Turns[0].Time, Note: game.Fault.Note(e.label()).En}, nil
	default:
		return FirstMove{Move: game.Line.Last().Move.String(), Time: game.Turns[0].Time}, nil
	}
}
