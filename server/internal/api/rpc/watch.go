package rpc

import (
	"context"

	"google.golang.org/grpc"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/play/host"
)

// A follower is one stream's cursor into a match's events. Only its handler's
// goroutine sends, so a reader that stalls blocks that goroutine and nothing else.
type follower struct {
	call   *call
	handle *host.Handle
	viewer convert.Viewer
	send   func(*gamesv1.MatchEvent) error

	view    *host.View
	opened  int    // the match's sequence when the stream opened
	sent    int    // the sequence of the last event that the reader has
	renames uint64 // the registry's count when the reader last got the seats
	undrawn bool   // the reader may know the seats only as they were before they were drawn
}

// A followRequest opens a stream of a match's events.
type followRequest interface {
	matchRequest
	GetIncludeMatch() bool
}

// follow opens a request's match, and returns it as it stands. The follower starts after the
// given sequence, or after the newest if that is nil.
func (b *Backend) follow(ctx context.Context, req followRequest, after *int32, send func(*gamesv1.MatchEvent) error) (*follower, *gamesv1.Match, error) {
	handle, err := b.open(ctx, req)
	if err != nil {
		return nil, nil, err
	}
	f := &follower{call: callOf(ctx), handle: handle, viewer: b.viewer(ctx, req), send: send, view: b.firstView(handle), renames: b.State.Players.Renames()}
	f.viewer.EventMatch = req.GetIncludeMatch()
	f.opened, f.sent = f.view.Match.Sequence, f.view.Match.Sequence
	if after != nil {
		f.sent = int(*after)
	}
	f.undrawn = f.view.Match.Setup.GetDrawSeats() && f.sent <= 1 // the second event is the draw
	if f.sent < 0 || f.sent > f.opened {
		return nil, nil, refusal.StaleSequence.Because("match %s is at sequence %d, so there is no event %d to follow on from", f.view.Match.ID, f.opened, f.sent)
	}
	shown, err := b.show(ctx, req, f.view.Match)
	return f, shown, err
}

// catchUp sends the events that the reader lacks. It fails if the newest view
// has an error.
func (f *follower) catchUp() error {
	before := f.view
	f.view = f.handle.View()
	if err := f.call.caller.Err(); err != nil {
		return err
	}
	for f.sent < f.view.Match.Sequence {
		if err := f.sendBatch(); err != nil {
			return err
		}
	}
	if f.view != before {
		return f.view.Err
	}
	return nil
}

// A stream that is far behind converts its events in batches, each of which counts as a request.
const eventBatch = 128

func (f *follower) sendBatch() error {
	c, m := f.call, f.view.Match
	events := make([]*gamesv1.MatchEvent, min(eventBatch, m.Sequence-f.sent))
	full := len(events) == eventBatch
	if full {
		if err := c.backend.Access.WaitForRate(c.ctx, c.caller); err != nil {
			return err
		}
	}
	err := c.backend.Pool.RunShort(c.ctx, full || m.HasLargeBoard(), func() error {
		for i := range events {
			events[i] = f.viewer.Event(m, f.sent+1+i)
			events[i].YourTurn = events[i].GetYourTurn() && m.Sequence > f.opened
		}
		return nil
	})
	if err != nil {
		return err
	}
	if f.sent+len(events) == m.Sequence {
		f.updateSeats(events[len(events)-1])
	}
	for i, event := range events {
		events[i] = nil // so that a reader who stalls holds only those that are still to be sent
		if err := f.send(event); err != nil {
			return err
		}
		f.sent++
	}
	return nil
}

// updateSeats adds the seats to the newest event, if the reader's may be out of date.
func (f *follower) updateSeats(newest *gamesv1.MatchEvent) {
	m, renames := f.view.Match, f.call.backend.State.Players.Renames()
	if drawn := f.undrawn && !m.Waiting(); drawn || renames != f.renames {
		newest.Seats, newest.YourSeats = f.viewer.Seats(m.Setup.GetSeats()), f.viewer.YourSeats(m.Summary)
		f.renames, f.undrawn = renames, f.undrawn && !drawn
	}
}

func (f *follower) changed() <-chan struct{} { return f.view.Changed(f.viewer.Player) }

func (s matchService) WatchMatch(req *gamesv1.WatchMatchRequest, stream grpc.ServerStreamingServer[gamesv1.WatchMatchResponse]) error {
	ctx := stream.Context()
	f, shown, err := s.follow(ctx, req, req.AfterSequence, func(e *gamesv1.MatchEvent) error {
		return stream.Send(&gamesv1.WatchMatchResponse{Kind: &gamesv1.WatchMatchResponse_Event{Event: e}})
	})
	if err != nil {
		return err
	}
	if err := stream.Send(&gamesv1.WatchMatchResponse{Kind: &gamesv1.WatchMatchResponse_Match{Match: shown}}); err != nil {
		return err
	}
	for {
		if err := f.catchUp(); err != nil || f.view.Match.Over() {
			return err
		}
		select {
		case <-f.changed():
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}
