package rpc

import (
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// A matchRequest is a request that names a match.
type matchRequest interface{ GetMatchId() string }

// viewer returns the conversions for a call's caller and request.
func (b *Backend) viewer(ctx context.Context, req any) convert.Viewer {
	caller := callerOf(ctx)
	v := convert.Viewer{
		Player: caller.ID(), Analysis: b.Access.AdmitAnalysis(caller) == nil,
		Players: b.State.Players, Clocks: b.Clocks, Log: b.Log, Ratings: b.State.Ratings, ContestTable: b.State.Contests,
	}
	if req, ok := req.(interface{ GetIncludeLegalMoves() bool }); ok {
		v.LegalMoves = req.GetIncludeLegalMoves()
	}
	if req, ok := req.(interface{ GetIncludePreviews() bool }); ok {
		v.Previews = req.GetIncludePreviews()
	}
	return v
}

// show converts a match in full, for the reply to a request.
func (b *Backend) show(ctx context.Context, req any, m *match.Match) (shown *gamesv1.Match, err error) {
	err = b.Pool.RunShort(ctx, m.HasLargeBoard(), func() error {
		shown = b.viewer(ctx, req).Match(m)
		return nil
	})
	return shown, err
}

// open opens a request's match until the call ends, if the caller may see it.
func (b *Backend) open(ctx context.Context, req matchRequest) (*host.Handle, error) {
	id, err := match.ParseID(req.GetMatchId())
	if err != nil {
		return nil, err
	}
	handle, err := b.Host.Open(ctx, id)
	if err != nil {
		return nil, err
	}
	c, m := callOf(ctx), handle.Match()
	c.atEnd(handle.Close)
	if err := b.State.Contests.RequireVisible(m.Summary, c.caller.ID()); err != nil {
		return nil, err
	}
	// Nobody is kept from a match that they are playing: the limit on live matches bounds those.
	playing := !m.Over() && m.SeatOf(c.caller.ID()) != 0
	if c.longLived && m.Sequence > pool.ShortMoves && !playing {
		err = c.releaseAtEnd(b.Access.Hold(c.caller, id, m.Sequence))
	}
	return handle, err
}

// match returns the current state of a request's match.
func (b *Backend) match(ctx context.Context, req matchRequest) (*match.Match, error) {
	handle, err := b.open(ctx, req)
	if err != nil {
		return nil, err
	}
	return handle.Match(), nil
}

// firstView returns the view from which a call starts to follow a match. Its Err is
// of no concern to that call: a turn that failed is tried again, so the call will
// see a move or a new error.
func (b *Backend) firstView(handle *host.Handle) *host.View {
	v := handle.View()
	b.Scheduler.Reschedule(v.Match.Summary)
	return v
}

// asPlayer runs the part of a handler that needs a token, and converts its match.
func (b *Backend) asPlayer(ctx context.Context, req any, do func(player string) (*match.Match, error)) (*gamesv1.Match, error) {
	player, err := playerOf(ctx)
	if err != nil {
		return nil, err
	}
	m, err := do(player)
	if err != nil {
		return nil, err
	}
	return b.show(ctx, req, m)
}

// inMatch is asPlayer for a request that names a match.
func (b *Backend) inMatch(ctx context.Context, req matchRequest, do func(handle *host.Handle, player string) (*match.Match, error)) (*gamesv1.Match, error) {
	return b.asPlayer(ctx, req, func(player string) (*match.Match, error) {
		handle, err := b.open(ctx, req)
		if err != nil {
			return nil, err
		}
		return do(handle, player)
	})
}
