package rpc

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"google.golang.org/grpc"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/store"
)

type playStream = grpc.BidiStreamingServer[gamesv1.PlayRequest, gamesv1.PlayResponse]

func (s matchService) Play(stream playStream) error {
	ctx := stream.Context()
	if _, err := playerOf(ctx); err != nil {
		return err
	}
	messages := receiveAll(callOf(ctx))
	attach, err := awaitAttach(callOf(ctx), messages)
	if err == nil {
		err = callOf(ctx).catchUp()
	}
	if err != nil {
		return err
	}
	f, shown, err := s.follow(ctx, attach, attach.AfterSequence, func(e *gamesv1.MatchEvent) error {
		return stream.Send(&gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Event{Event: e}})
	})
	if err != nil {
		return err
	}
	if err := stream.Send(&gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Match{Match: shown}}); err != nil {
		return err
	}
	return s.play(stream, f, messages)
}

func (s matchService) play(stream playStream, f *follower, messages <-chan received) error {
	ctx := stream.Context()
	var graceOver <-chan time.Time
	for {
		if err := f.catchUp(); err != nil {
			return err
		}
		if f.view.Match.Over() && graceOver == nil {
			graceOver = time.After(f.gracePeriod())
		}
		select {
		case <-f.changed():
		case <-graceOver:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		case r := <-messages:
			switch err := s.answer(stream, f, r); {
			case errors.Is(err, io.EOF) && f.view.Match.Over():
				return nil
			case errors.Is(err, io.EOF): // the caller has closed its side, and still reads
			case err != nil:
				return err
			}
		}
	}
}

// gracePeriod is how long the stream of a finished match stays open to answer actions
// in flight. It is longer if the match was over when the stream opened: the client
// may be about to retry the last move, and may wait for the match first.
func (f *follower) gracePeriod() time.Duration {
	if f.opened == f.view.Match.Sequence {
		return 250 * time.Millisecond
	}
	return 5 * time.Millisecond
}

// answer does one action, and sends the events that it caused and its reply.
func (s matchService) answer(stream playStream, f *follower, r received) error {
	ctx, sequence := stream.Context(), 0
	req, err := r.request(f.call)
	if err == nil {
		if err := f.call.catchUp(); err != nil {
			return err
		}
		_, sequence, err = s.act(ctx, f.handle, f.viewer.Player, req.GetAction())
	} else if !errors.Is(err, errLargeMessage) { // which is refused as an action would be
		return err
	}
	if err != nil && ctx.Err() != nil || errors.Is(err, store.ErrUnavailable) {
		return cmp.Or(context.Cause(ctx), err) // not a refusal, so that the client sends the action again
	}
	reply := &gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Accepted{Accepted: &gamesv1.Accepted{Sequence: int32(sequence)}}}
	if err != nil {
		reply.Kind = &gamesv1.PlayResponse_Refused{Refused: s.refused(err)}
	}
	if errors.Is(err, refusal.Internal) {
		f.view = f.handle.View() // the refusal tells this follower of the panic
	}
	if err := f.catchUp(); err != nil {
		return err
	}
	return stream.Send(reply)
}

// A received is a message that is not decoded yet, errLargeMessage, or the error that ended
// the stream.
type received struct {
	wire rawMessage
	err  error
}

func (r received) isLast() bool { return r.err != nil && !errors.Is(r.err, errLargeMessage) }

func (r received) request(c *call) (*gamesv1.PlayRequest, error) {
	if r.isLast() {
		return nil, r.err
	}
	req := &gamesv1.PlayRequest{}
	return req, cmp.Or(c.decodeStreamed(r.wire, req), r.err) // one that was dropped counts as a request too
}

// receiveAll reads a stream in a goroutine of its own, since RecvMsg cannot be selected
// on. The last thing that it delivers is an error.
//
// It leaves decoding to the handler. Decoding here would double this goroutine's
// stack for as long as the stream is open.
func receiveAll(c *call) <-chan received {
	messages := make(chan received)
	go func() {
		for r := (received{}); !r.isLast(); {
			r.err = c.receiveStreamed(&r.wire)
			select {
			case messages <- r:
			case <-c.ctx.Done():
				return
			}
		}
	}()
	return messages
}

func awaitAttach(c *call, messages <-chan received) (*gamesv1.Attach, error) {
	select {
	case r := <-messages:
		req, err := r.request(c)
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		if req.GetAttach() == nil {
			return nil, refusal.InvalidRequest.Because("the first message on Play must be an attach, which names the match")
		}
		return req.GetAttach(), nil
	case <-c.ctx.Done():
		return nil, context.Cause(c.ctx)
	}
}
