package rpc

import (
	"context"

	"google.golang.org/grpc"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/access"
	"github.com/gamesd/gamesd/server/internal/api/convert"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/play/host"
)

// A follower is one stream's cursor into a match's events. Only its handler's
// goroutine sends, so a reader that stalls blocks that goroutine and nothing else.
type follower struct {
	handle *host.Handle
	caller access.Caller
	viewer convert.Viewer
	send   func(*gamesv1.MatchEvent) error

	view   *host.View
	opened int // the match's sequence when the stream opened
	sent   int // the sequence of the last event that the reader has
}

// follow starts after the given sequence, or after the newest if that is nil.
func (b *Backend) follow(ctx context.Context, req matchRequest, handle *host.Handle, after *int32, send func(*gamesv1.MatchEvent) error) (*follower, error) {
	f := &follower{handle: handle, caller: callerOf(ctx), viewer: b.viewer(ctx, req), send: send, view: b.firstView(handle)}
	f.opened, f.sent = f.view.Match.Sequence, f.view.Match.Sequence
	if after != nil {
		f.sent = int(*after)
	}
	if f.sent < 0 || f.sent > f.opened {
		return nil, refusal.StaleSequence.Because("match %s is at sequence %d, so there is no event %d to follow on from", f.view.Match.ID, f.opened, f.sent)
	}
	return f, nil
}

// catchUp sends the events that the reader lacks. It fails if the newest view
// has an error.
func (f *follower) catchUp() error {
	before := f.view
	f.view = f.handle.View()
	if err := f.caller.Err(); err != nil {
		return err
	}
	for m := f.view.Match; f.sent < m.Sequence; f.sent++ {
		event := f.viewer.Event(m, f.sent+1)
		event.YourTurn = event.GetYourTurn() && m.Sequence > f.opened
		if err := f.send(event); err != nil {
			return err
		}
	}
	if f.view != before {
		return f.view.Err
	}
	return nil
}

func (f *follower) changed() <-chan struct{} { return f.view.Changed(f.viewer.Player) }

func (s matchService) WatchMatch(req *gamesv1.WatchMatchRequest, stream grpc.ServerStreamingServer[gamesv1.WatchMatchResponse]) error {
	ctx := stream.Context()
	handle, err := s.open(ctx, req)
	if err != nil {
		return err
	}
	defer handle.Close()
	f, err := s.follow(ctx, req, handle, req.AfterSequence, func(e *gamesv1.MatchEvent) error {
		return stream.Send(&gamesv1.WatchMatchResponse{Kind: &gamesv1.WatchMatchResponse_Event{Event: e}})
	})
	if err != nil {
		return err
	}
	if err := stream.Send(&gamesv1.WatchMatchResponse{Kind: &gamesv1.WatchMatchResponse_Match{Match: f.viewer.Match(f.view.Match)}}); err != nil {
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
