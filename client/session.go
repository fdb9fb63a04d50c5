package client

import (
	"context"
	"errors"
	"io"
	"sync"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/client/internal/retry"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Session follows one match. When the connection drops it attaches again, for
// as long as that takes, and goes on from the last event with no gap or repeat.
//
// It is safe for concurrent use: one goroutine may wait in Next while another
// acts. The messages that it returns are shared, and must not be changed.
type Session struct {
	client *Client
	cancel context.CancelFunc
	done   chan struct{}

	mu         sync.Mutex
	changed    chan struct{} // closed and replaced when any of the below changes
	match      *gamesv1.Match
	updates    []Update
	attachment *attachment // nil while the connection is lost, and after the end
	err        error       // why the session ended: io.EOF if the match did
}

// An Update is either an Event, or a report that the connection is Lost or
// Restored.
type Update struct {
	Event    *gamesv1.MatchEvent
	Lost     bool
	Restored bool
	// Match is the match as it was known when the update arrived. Events that
	// arrived together share it; the last of them has its sequence. It takes the
	// place of the Event's own match, which is nil.
	Match *gamesv1.Match
}

// Play opens a session in which to act, in a match where the caller is seated.
// The context bounds only this call; [Session.Close] ends the session.
func (c *Client) Play(ctx context.Context, attach *gamesv1.Attach) (*Session, error) {
	return c.newSession(ctx, attach, c.openPlay)
}

// Watch is like [Client.Play], for a session that only follows. It needs no token.
func (c *Client) Watch(ctx context.Context, attach *gamesv1.Attach) (*Session, error) {
	return c.newSession(ctx, attach, c.openWatch)
}

// Close ends the session. The match goes on.
func (s *Session) Close() {
	s.cancel()
	<-s.done
}

// Match returns the match as it stands, which includes any updates that Next has
// yet to return.
func (s *Session) Match() *gamesv1.Match {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.match
}

// Next waits for the next update. Updates are kept until they are taken, and one
// that has come already is returned even if ctx is done. After the match's last
// event the error is [io.EOF].
func (s *Session) Next(ctx context.Context) (Update, error) {
	var update Update
	var ended error
	err := s.waitUntil(ctx, func() bool {
		if len(s.updates) == 0 {
			ended = s.err
			return ended != nil
		}
		update, s.updates[0] = s.updates[0], Update{}
		s.updates = s.updates[1:]
		return true
	})
	if err != nil {
		return Update{}, err
	}
	return update, ended
}

// WaitTurn waits until it is the caller's turn or the match is over, and returns
// the match. It is for a program that does not call Next: it drops the updates.
func (s *Session) WaitTurn(ctx context.Context) (*gamesv1.Match, error) {
	var match *gamesv1.Match
	var ended error
	err := s.waitUntil(ctx, func() bool {
		s.updates, match = nil, s.match
		if isOver(match) {
			return true
		}
		ended = s.err
		return ended != nil || match.GetYourTurn() && s.attachment != nil
	})
	if err != nil {
		return nil, err
	}
	if ended != nil {
		return nil, ended
	}
	return match, nil
}

// Act does an action and returns the match after it. A refusal is an error with
// a [Reason], and leaves the session open.
//
// An expected_sequence of 0 becomes that of [Session.Match], so that an action
// whose answer is lost can be sent again and is applied once. If the connection
// stays lost, or the server silent, for ten seconds, Act fails with UNAVAILABLE
// and sends no more; the updates will show whether the action was done.
func (s *Session) Act(ctx context.Context, action *gamesv1.Action) (*gamesv1.Match, error) {
	if action.GetExpectedSequence() == 0 {
		action = &gamesv1.Action{Kind: action.GetKind(), ExpectedSequence: s.Match().GetSequence()}
	}
	// gRPC would end the stream over a message that it cannot encode.
	if _, err := proto.Marshal(action); err != nil {
		return nil, status.Errorf(codes.InvalidArgument, "the action cannot be sent: %v", err)
	}
	if err := retry.Do(ctx, whileInterrupted, func() error { return s.tryAct(ctx, action) }); err != nil {
		return nil, err
	}
	return s.Match(), nil
}

func (s *Session) tryAct(ctx context.Context, action *gamesv1.Action) error {
	a, err := s.waitForAttachment(ctx)
	if err == nil {
		err = s.client.await(ctx, false, func(ctx context.Context) error { return a.act(ctx, action) })
	}
	if errors.Is(err, io.EOF) {
		// The stream of a finished match answers nothing, not even whether
		// this is the action that finished it.
		_, err = s.client.Matches.Act(ctx, &gamesv1.ActRequest{MatchId: s.Match().GetId(), Action: action})
	}
	return err
}

func (s *Session) waitForAttachment(ctx context.Context) (*attachment, error) {
	timeoutCtx, cancel := context.WithTimeout(ctx, s.client.outageTimeout)
	defer cancel()
	var a *attachment
	var ended error
	err := s.waitUntil(timeoutCtx, func() bool {
		a, ended = s.attachment, s.err
		return a != nil || ended != nil
	})
	switch {
	case ctx.Err() != nil:
		return nil, contextError(ctx)
	case err != nil:
		return nil, s.client.conn.lostError()
	}
	return a, ended
}

// waitUntil blocks until ready returns true or ctx ends. It calls ready with the
// lock held.
func (s *Session) waitUntil(ctx context.Context, ready func() bool) error {
	for {
		s.mu.Lock()
		done, changed := ready(), s.changed
		s.mu.Unlock()
		if done {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return contextError(ctx)
		}
	}
}

// mutate runs apply with the lock held, and wakes every waitUntil.
func (s *Session) mutate(apply func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	apply()
	close(s.changed)
	s.changed = make(chan struct{})
}
