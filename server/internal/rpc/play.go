package rpc

import (
	"context"
	"errors"
	"io"
	"time"

	"google.golang.org/grpc"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/refusal"
)

type playStream = grpc.BidiStreamingServer[gamesv1.PlayRequest, gamesv1.PlayResponse]

func (s matchService) Play(stream playStream) error {
	ctx := stream.Context()
	if _, err := playerOf(ctx); err != nil {
		return err
	}
	requests := make(chan received, 1)
	receive(stream, requests)
	attach, err := awaitAttach(ctx, requests)
	if err != nil {
		return err
	}
	t, err := s.table(attach)
	if err != nil {
		return err
	}
	defer t.Close()
	f, err := s.follow(ctx, attach, t, attach.AfterSequence, func(e *gamesv1.MatchEvent) error {
		return stream.Send(&gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Event{Event: e}})
	})
	if err != nil {
		return err
	}
	if err := stream.Send(&gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Match{Match: f.viewer.Match(f.view.Match)}}); err != nil {
		return err
	}
	return s.play(stream, f, requests)
}

func (s matchService) play(stream playStream, f *follower, requests chan received) error {
	ctx := stream.Context()
	receive(stream, requests)
	var parting <-chan time.Time
	for {
		if err := f.catchUp(); err != nil {
			return err
		}
		if f.view.Match.Over() && parting == nil {
			parting = time.After(f.grace())
		}
		select {
		case <-f.stale():
		case <-parting:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		case r := <-requests:
			err := r.err
			if err == nil {
				receive(stream, requests)
				err = s.answer(stream, f, r.request)
			}
			switch {
			case errors.Is(err, io.EOF) && f.view.Match.Over():
				return nil
			case errors.Is(err, io.EOF): // the caller has done acting, and reads on
			case err != nil:
				return err
			}
		}
	}
}

// grace is how long the stream of a finished match stays to answer actions that
// are on their way. One that opened on the end may be a retry of the last move,
// sent right behind the attach or only once the match has come.
func (f *follower) grace() time.Duration {
	if f.opened == f.view.Match.Sequence {
		return 250 * time.Millisecond
	}
	return 5 * time.Millisecond
}

// answer does one action, and sends the events that it caused and its reply.
func (s matchService) answer(stream playStream, f *follower, req *gamesv1.PlayRequest) error {
	if err := s.Gate.Pace(stream.Context(), f.caller); err != nil {
		return err
	}
	_, sequence, err := act(f.table, f.viewer.Player, req.GetAction())
	reply := &gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Accepted{Accepted: &gamesv1.Accepted{Sequence: int32(sequence)}}}
	if err != nil {
		reply.Kind = &gamesv1.PlayResponse_Refused{Refused: s.refused(err)}
	}
	if errors.Is(err, refusal.Internal) {
		f.view = f.table.View() // the refusal tells this follower of the fault
	}
	if err := f.catchUp(); err != nil {
		return err
	}
	return stream.Send(reply)
}

type received struct {
	request *gamesv1.PlayRequest
	err     error
}

// receive has the stream's next message delivered, since Recv cannot be selected on.
// The goroutine lasts for one message: decoding doubles its stack, which an idle
// stream would otherwise keep.
func receive(stream playStream, into chan<- received) {
	go func() {
		request, err := stream.Recv()
		into <- received{request, err}
	}()
}

func awaitAttach(ctx context.Context, requests <-chan received) (*gamesv1.Attach, error) {
	select {
	case r := <-requests:
		if r.err != nil && !errors.Is(r.err, io.EOF) {
			return nil, r.err
		}
		if r.request.GetAttach() == nil {
			return nil, refusal.InvalidRequest.Because("the first message on Play must be an attach, which names the match")
		}
		return r.request.GetAttach(), nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}
