package learn

import (
	"cmp"
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) replayCommand() *cli.Command {
	return &cli.Command{
		Name:    "replay",
		Args:    []cli.Arg{subjectArg},
		Summary: "step through a match by keys, with the review's marks",
		Details: replayLegend + " Home and End go to the first position and the last. Off a terminal it writes every position. " +
			"FILE is a game record. That of a judged game has each move's time and what the program wrote to standard error.",
		Run: g.replay,
	}
}

func (g *group) replay(ctx context.Context, call cli.Call) error {
	m, err := g.study(ctx, call, g.Selection.StudiedID)
	if err != nil {
		return err
	}
	r := &replay{group: g, match: m}
	if _, err := r.position(ctx, 0); err != nil { // a match that cannot be shown needs no notice about marks
		return err
	}
	reviewCtx, stopReview := context.WithCancel(ctx)
	defer stopReview()
	r.review, err = g.startReview(reviewCtx, r.match)
	if reason := failure.Reason(err); reason == failure.NotAllowed || reason == failure.AnalysisOff {
		g.Out.Notice("The moves have no marks: " + failure.Message(err) + ".")
	} else if err != nil {
		return err
	}
	if g.Out.Interactive() {
		return r.stepByKeys(ctx)
	}
	return r.writeAll(ctx)
}

// A replay is a match's positions, with the review of its moves.
type replay struct {
	*group
	match  *gamesv1.Match
	review *pendingReview           // empty if the server gives none
	page   []*gamesv1.MatchPosition // the positions last fetched
}

// position returns the position after so many moves.
func (r *replay) position(ctx context.Context, number int32) (*gamesv1.MatchPosition, error) {
	first := number
	if len(r.page) > 0 {
		i := number - r.page[0].GetNumber()
		if i >= 0 && int(i) < len(r.page) {
			return r.page[i], nil
		}
		if i == -1 { // the user is going backwards
			first = max(0, number+1-int32(len(r.page)))
		}
	}
	page, err := api.Positions(ctx, r.API.Learning, r.match.GetId(), first, api.MaxPageSize)
	if err != nil {
		return nil, err
	}
	r.page = page
	return r.page[min(int(number-first), len(r.page)-1)], nil
}

func (r *replay) writeAll(ctx context.Context) error {
	for number := range r.match.GetMoveCount() + 1 {
		p, err := r.position(ctx, number)
		if err != nil {
			return err
		}
		r.review.await(ctx, number)
		if err := cmp.Or(ctx.Err(), r.review.err, r.write(p)); err != nil {
			return err
		}
	}
	return nil
}

func (r *replay) write(p *gamesv1.MatchPosition) error {
	judgement := r.review.of(p.GetNumber())
	if !r.Out.JSON() {
		r.Out.Print(r.View.Screen(r.match).EarlierPosition(r.match, p, judgement) + "\n")
		return nil
	}
	fields := output.Fields{"number": p.GetNumber(), "position": p.GetPosition()}
	if p.GetLastMove() != nil {
		fields["lastMove"] = p.GetLastMove()
	}
	if p.GetTurn() != nil {
		fields["turn"] = p.GetTurn()
	}
	if p.GetFailedTurn() != nil {
		fields["failedTurn"] = p.GetFailedTurn()
	}
	if judgement != nil {
		fields["review"] = judgement
	}
	return r.Out.Result(fields, "")
}
