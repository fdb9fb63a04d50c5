package client

import (
	"cmp"
	"context"
	"io"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var errNoMatchInEvent = status.Error(codes.Unimplemented, "the server sends no match with its events: it needs a newer gamesd")

// A sessionReader keeps a Session up to date.
type sessionReader struct {
	session *Session
	stream  resumable[gamesv1.PlayResponse]
	cursor  *gamesv1.Attach // its after_sequence is that of the last event queued

	attachment *attachment           // of the newest RPC
	batch      []*gamesv1.MatchEvent // held back until the one that has the match comes
}

func (c *Client) newSession(ctx context.Context, attach *gamesv1.Attach, open func(context.Context, *gamesv1.Attach) (matchStream, error)) (*Session, error) {
	lifetime, cancel := context.WithCancel(context.WithoutCancel(ctx))
	s := &Session{client: c, cancel: cancel, done: make(chan struct{}), changed: make(chan struct{})}
	r := &sessionReader{session: s, cursor: &gamesv1.Attach{IncludeMatch: true}}
	proto.Merge(r.cursor, attach)
	r.stream.open = func(ctx context.Context) (receiver[gamesv1.PlayResponse], error) {
		rpc, err := open(ctx, proto.CloneOf(r.cursor))
		r.attachment, r.batch = &attachment{stream: rpc, ended: make(chan struct{})}, nil
		return rpc, err
	}

	stop := context.AfterFunc(ctx, cancel)
	first, err := r.stream.start(lifetime)
	if !stop() {
		err = contextError(ctx)
	}
	if err != nil {
		cancel()
		return nil, err
	}
	s.attachment, s.match = r.attachment, first.message.GetMatch()
	if r.cursor.AfterSequence == nil {
		r.cursor.AfterSequence = new(s.match.GetSequence())
	}
	go func() {
		defer close(s.done)
		defer cancel()
		err := r.follow(lifetime)
		if lifetime.Err() != nil {
			err = errClosed
		}
		s.detach(err, func() { s.err = err })
	}()
	return s, nil
}

// follow returns why the session ended. That is io.EOF if and only if the match's last event has arrived.
func (r *sessionReader) follow(ctx context.Context) error {
	s := r.session
	for {
		match := s.Match()
		if isOver(match) {
			r.attachment.closeSend()
		}
		got, err := r.stream.next(ctx)
		switch {
		case cmp.Or(err, got.lost) != nil && isOver(match) && r.cursor.GetAfterSequence() >= match.GetSequence():
			return io.EOF
		case err != nil:
			return err
		case got.lost != nil:
			s.detach(got.lost, func() { s.updates = append(s.updates, Update{Lost: true, Match: match}) })
		case got.opened:
			s.mutate(func() {
				s.attachment, s.match = r.attachment, got.message.GetMatch()
				s.updates = append(s.updates, Update{Restored: true, Match: s.match})
			})
		case got.message.GetAccepted() != nil:
			r.attachment.resolveOldest(nil)
		case got.message.GetRefused() != nil:
			r.attachment.resolveOldest(refusalError(got.message.GetRefused()))
		case got.message.GetEvent() != nil:
			if err := r.add(got.message.GetEvent()); err != nil {
				return err
			}
		}
	}
}

// add queues the batch if event is its last.
func (r *sessionReader) add(event *gamesv1.MatchEvent) error {
	r.batch = append(r.batch, event)
	match, s := event.GetMatch(), r.session
	if match == nil {
		if event.GetState() != gamesv1.MatchState_MATCH_STATE_UNSPECIFIED { // which only the last has
			return errNoMatchInEvent
		}
		return nil
	}
	event.Match = nil
	s.mutate(func() {
		s.match = match
		for _, event := range r.batch {
			s.updates = append(s.updates, Update{Event: event, Match: match})
		}
	})
	r.batch, r.cursor.AfterSequence = nil, new(event.GetSequence())
	return nil
}

// detach fails the unanswered actions with err, and runs apply in the same change of the session.
func (s *Session) detach(err error, apply func()) {
	s.mutate(func() {
		if s.attachment != nil {
			s.attachment.end(err)
		}
		s.attachment = nil
		apply()
	})
}

func isOver(match *gamesv1.Match) bool {
	return match.GetState() == gamesv1.MatchState_MATCH_STATE_OVER
}
