package learn

import (
	"cmp"
	"context"
	"errors"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
)

const (
	replayLegend   = "Left and Right step; Up and Down go to a mistake; r retries the move; q leaves."
	shortLogLegend = "Left and Right step; Up and Down go to a mistake; q leaves, with the whole log."
)

// stepByKeys shows one position at a time, until the user leaves or retries a move.
func (r *replay) stepByKeys(ctx context.Context) error {
	number, retry, err := r.readKeys(ctx)
	if err != nil || !retry {
		return err
	}
	// Retrying the opponent's move would most often only bring it again.
	if p, err := r.position(ctx, number); err == nil && len(r.match.GetYourSeats()) == 1 && p.GetLastMove().GetSeat() != r.match.GetYourSeats()[0] {
		number--
	}
	return r.retryMove(ctx, r.match.GetId(), max(number, 1))
}

// readKeys returns the number of the position at which the user left off.
func (r *replay) readKeys(ctx context.Context) (number int32, retry bool, err error) {
	defer r.Console.KeyMode()()
	defer r.Console.Keep()
	for notice := ""; ; {
		p, err := r.position(ctx, number)
		if err != nil {
			return 0, false, err
		}
		s := r.View.Screen(r.match)
		frame := s.EarlierPosition(r.match, render.WithShortLogs(p), r.review.of(number))
		whole := s.EarlierPosition(r.match, p, r.review.of(number))
		if frame != whole {
			notice = cmp.Or(notice, shortLogLegend)
		}
		r.Console.Redraw(frame + s.Paragraph(s.Faint(cmp.Or(notice, replayLegend))))
		key, err := r.readKey(ctx, number)
		if err != nil || key == "q" || key == console.Escape || key == "r" {
			if r.Console.CanRedraw() && ctx.Err() == nil {
				r.leaveOnScreen(frame, whole)
			}
			return number, key == "r", nil
		}
		number, notice = r.step(ctx, number, key)
	}
}

// leaveOnScreen replaces the last frame with its whole text, which may be too tall to redraw.
func (r *replay) leaveOnScreen(frame, whole string) {
	if frame != whole {
		r.Console.Erase()
	}
	r.Console.Redraw(whole)
}

// readKey returns "" if the review of the move that is shown comes before a key.
func (r *replay) readKey(ctx context.Context, number int32) (key string, err error) {
	if !r.review.isDue(number) {
		return r.Console.ReadKey(ctx)
	}
	repl.ReadUntil(ctx, func(ctx context.Context) { r.review.await(ctx, number) }, func(ctx context.Context) { key, err = r.Console.ReadKey(ctx) })
	if errors.Is(err, context.Canceled) {
		err = ctx.Err()
	}
	return key, err
}

// step returns the position to which a key leads from another, and any notice to show.
func (r *replay) step(ctx context.Context, number int32, key string) (next int32, notice string) {
	switch last := r.match.GetMoveCount(); key {
	case console.Right, "l", " ", console.Enter:
		return min(number+1, last), ""
	case console.Left, "h":
		return max(number-1, 0), ""
	case console.Home:
		return 0, ""
	case console.End:
		return last, ""
	case console.Down, "j":
		return r.nearestMistake(ctx, number, 1, "No later move is marked as a mistake.")
	case console.Up, "k":
		return r.nearestMistake(ctx, number, -1, "No earlier move is marked as a mistake.")
	}
	if console.IsPrintable(key) {
		return number, render.UnboundKey
	}
	return number, ""
}

// nearestMistake waits for the review to get that far.
func (r *replay) nearestMistake(ctx context.Context, number, direction int32, none string) (next int32, notice string) {
	for n := number + direction; n >= 1 && n <= r.match.GetMoveCount(); n += direction {
		if r.review.await(ctx, n); render.IsMistake(r.review.of(n)) {
			return n, ""
		}
	}
	return number, none
}
