package client

import (
	"context"
	"errors"
	"io"
	"sync"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var errWatchOnly = status.Error(codes.FailedPrecondition, "this session only watches: open one with Play to act")

// A matchStream is the Play RPC, or WatchMatch adapted to the same methods.
type matchStream interface {
	Send(*gamesv1.PlayRequest) error
	CloseSend() error
	Recv() (*gamesv1.PlayResponse, error)
}

func (c *Client) openPlay(ctx context.Context, attach *gamesv1.Attach) (matchStream, error) {
	play, err := c.Matches.Play(ctx)
	if err != nil {
		return nil, err
	}
	err = play.Send(&gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Attach{Attach: attach}})
	if err != nil && !errors.Is(err, io.EOF) { // after EOF, Recv has the cause
		return nil, err
	}
	return play, nil
}

func (c *Client) openWatch(ctx context.Context, attach *gamesv1.Attach) (matchStream, error) {
	watch, err := c.Matches.WatchMatch(ctx, &gamesv1.WatchMatchRequest{
		MatchId: attach.GetMatchId(), AfterSequence: attach.AfterSequence,
		IncludeLegalMoves: attach.GetIncludeLegalMoves(), IncludePreviews: attach.GetIncludePreviews(), IncludeMatch: attach.GetIncludeMatch(),
	})
	return watchStream{watch}, err
}

type watchStream struct {
	watch gamesv1.MatchService_WatchMatchClient
}

func (watchStream) Send(*gamesv1.PlayRequest) error { return errWatchOnly }
func (watchStream) CloseSend() error                { return nil }

func (w watchStream) Recv() (*gamesv1.PlayResponse, error) {
	response, err := w.watch.Recv()
	switch kind := response.GetKind().(type) {
	case *gamesv1.WatchMatchResponse_Match:
		return &gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Match{Match: kind.Match}}, nil
	case *gamesv1.WatchMatchResponse_Event:
		return &gamesv1.PlayResponse{Kind: &gamesv1.PlayResponse_Event{Event: kind.Event}}, nil
	}
	return nil, err
}

// An attachment is one stream attached to a match. It pairs each action sent
// with the server's answer, which come in the same order.
type attachment struct {
	stream matchStream
	ended  chan struct{}
	err    error // set before ended is closed

	sendMu     sync.Mutex // held across Send, so that pending is in the order sent
	sendClosed bool

	mu      sync.Mutex
	pending []chan error // one for each unanswered action, oldest first
}

// act sends an action and waits for its answer. If the stream ends first, it
// returns the stream's error.
func (a *attachment) act(ctx context.Context, action *gamesv1.Action) error {
	answer := make(chan error, 1)
	if err := a.send(action, answer); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	select {
	case err := <-answer:
		return err
	case <-ctx.Done():
		return contextError(ctx)
	case <-a.ended:
	}
	if len(answer) > 0 {
		return <-answer
	}
	return a.err
}

func (a *attachment) send(action *gamesv1.Action, answer chan error) error {
	a.sendMu.Lock()
	defer a.sendMu.Unlock()
	if a.sendClosed {
		return io.EOF
	}
	a.mu.Lock()
	a.pending = append(a.pending, answer)
	a.mu.Unlock()
	return a.stream.Send(&gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Action{Action: action}})
}

// closeSend tells the server that no more actions will come. Without it the
// server delays ending a finished match's stream, and some proxies never end it.
func (a *attachment) closeSend() {
	a.sendMu.Lock()
	defer a.sendMu.Unlock()
	a.sendClosed = true
	_ = a.stream.CloseSend() // any error also comes from Recv
}

// resolveOldest delivers the answer to the oldest pending action.
func (a *attachment) resolveOldest(err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.pending) > 0 {
		a.pending[0] <- err
		a.pending = a.pending[1:]
	}
}

func (a *attachment) end(err error) {
	a.err = err
	close(a.ended)
}
