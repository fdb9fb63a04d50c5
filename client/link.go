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

var (
	errCutShort = status.Error(codes.Unavailable, "the stream ended before the match did")
	errWatching = status.Error(codes.FailedPrecondition, "this session only watches: open one with Play to act")
)

// A stream is Play, or WatchMatch made to look like it.
type stream interface {
	Send(*gamesv1.PlayRequest) error
	CloseSend() error
	Recv() (*gamesv1.PlayResponse, error)
}

type opener func(context.Context, *gamesv1.Attach) (stream, error)

func (c *Client) openPlay(ctx context.Context, attach *gamesv1.Attach) (stream, error) {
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

func (c *Client) openWatch(ctx context.Context, attach *gamesv1.Attach) (stream, error) {
	request := &gamesv1.WatchMatchRequest{MatchId: attach.GetMatchId(), IncludeLegalMoves: attach.GetIncludeLegalMoves()}
	if attach != nil {
		request.AfterSequence = attach.AfterSequence
	}
	watch, err := c.Matches.WatchMatch(ctx, request)
	return watchStream{watch}, err
}

type watchStream struct {
	watch gamesv1.MatchService_WatchMatchClient
}

func (watchStream) Send(*gamesv1.PlayRequest) error { return errWatching }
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

// A link is one attachment to a match. It pairs actions with their answers.
type link struct {
	stream stream
	ended  chan struct{}
	err    error // set before ended is closed

	sending sync.Mutex // keeps waiting in the order of the stream
	hungUp  bool

	mu      sync.Mutex
	waiting []chan error // one for each unanswered action, oldest first
}

// newLink attaches, and returns the match with which the server answers.
func newLink(ctx context.Context, open opener, attach *gamesv1.Attach) (*link, *gamesv1.Match, error) {
	stream, err := open(ctx, attach)
	if err != nil {
		return nil, nil, err
	}
	response, err := stream.Recv()
	if errors.Is(err, io.EOF) {
		err = errCutShort
	}
	if err != nil {
		return nil, nil, err
	}
	return &link{stream: stream, ended: make(chan struct{})}, response.GetMatch(), nil
}

// act sends an action, and returns its answer or why the link ended without one.
func (l *link) act(ctx context.Context, action *gamesv1.Action) error {
	answer := make(chan error, 1)
	if err := l.send(action, answer); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	select {
	case err := <-answer:
		return err
	case <-ctx.Done():
		return contextError(ctx)
	case <-l.ended:
	}
	if len(answer) > 0 {
		return <-answer
	}
	return l.err
}

func (l *link) send(action *gamesv1.Action, answer chan error) error {
	l.sending.Lock()
	defer l.sending.Unlock()
	if l.hungUp {
		return io.EOF
	}
	l.mu.Lock()
	l.waiting = append(l.waiting, answer)
	l.mu.Unlock()
	return l.stream.Send(&gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Action{Action: action}})
}

// hangUp says that no more actions will come. Until then the server waits a
// moment before it ends a finished match's stream, and some proxies wait for ever.
func (l *link) hangUp() {
	l.sending.Lock()
	defer l.sending.Unlock()
	l.hungUp = true
	_ = l.stream.CloseSend() // it reports its faults through Recv
}

// answer settles the oldest unanswered action.
func (l *link) answer(err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.waiting) > 0 {
		l.waiting[0] <- err
		l.waiting = l.waiting[1:]
	}
}

func (l *link) end(err error) {
	l.err = err
	close(l.ended)
}
