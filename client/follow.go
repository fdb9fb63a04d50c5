package client

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// reattachPause keeps a session from spinning on a server that is stopping.
const reattachPause = 200 * time.Millisecond

func (c *Client) newSession(ctx context.Context, attach *gamesv1.Attach, open opener) (*Session, error) {
	life, cancel := context.WithCancel(context.WithoutCancel(ctx))
	s := &Session{client: c, open: open, cancel: cancel, done: make(chan struct{}), changed: make(chan struct{})}
	stop := context.AfterFunc(ctx, cancel)
	err := repeat(life, func() (err error) {
		s.link, s.match, err = newLink(life, open, attach)
		return err
	})
	if !stop() {
		err = contextError(ctx)
	}
	if err != nil {
		cancel()
		return nil, err
	}
	cursor := proto.CloneOf(attach)
	if cursor.AfterSequence == nil {
		cursor.AfterSequence = new(s.match.GetSequence())
	}
	go s.follow(life, s.link, cursor)
	return s, nil
}

// follow reads link, and each one after it, until the session ends. The cursor's
// after_sequence is that of the last event queued.
func (s *Session) follow(ctx context.Context, link *link, cursor *gamesv1.Attach) {
	defer close(s.done)
	var err error
	for err == nil {
		err = s.read(link, cursor)
		s.change(func() { s.link = nil })
		link.end(err)
		if interrupted(err) {
			s.change(func() { s.updates = append(s.updates, Update{Lost: true, Match: s.match}) })
			link, err = s.reattach(ctx, cursor)
		}
	}
	if ctx.Err() != nil {
		err = errClosed
	}
	s.change(func() { s.err = err })
}

// read passes on what link brings, and returns why it ended.
func (s *Session) read(link *link, cursor *gamesv1.Attach) error {
	var batch []*gamesv1.MatchEvent
	for {
		if isOver(s.Match()) {
			link.hangUp()
		}
		response, err := link.stream.Recv()
		if err != nil {
			return ending(err, s.Match(), cursor)
		}
		switch kind := response.GetKind().(type) {
		case *gamesv1.PlayResponse_Accepted:
			link.answer(nil)
		case *gamesv1.PlayResponse_Refused:
			link.answer(refusalError(kind.Refused))
		case *gamesv1.PlayResponse_Event:
			// Only the last of a batch has the position. Holding the rest back
			// until it comes means that no user sees a match half updated.
			batch = append(batch, kind.Event)
			if kind.Event.GetPosition() != nil {
				s.publish(batch)
				batch, cursor.AfterSequence = nil, new(kind.Event.GetSequence())
			}
		}
	}
}

func isOver(match *gamesv1.Match) bool {
	return match.GetState() == gamesv1.MatchState_MATCH_STATE_OVER
}

// ending returns io.EOF if the match's last event has come, however the stream
// then ended, and never otherwise.
func ending(err error, match *gamesv1.Match, cursor *gamesv1.Attach) error {
	switch {
	case isOver(match) && cursor.GetAfterSequence() >= match.GetSequence():
		return io.EOF
	case errors.Is(err, io.EOF):
		return errCutShort
	}
	return err
}

func (s *Session) publish(batch []*gamesv1.MatchEvent) {
	match := fold(s.Match(), batch)
	s.change(func() {
		s.match = match
		for _, event := range batch {
			s.updates = append(s.updates, Update{Event: event, Match: match})
		}
	})
}

func (s *Session) reattach(ctx context.Context, cursor *gamesv1.Attach) (*link, error) {
	for {
		if err := pause(ctx, reattachPause); err != nil {
			return nil, err
		}
		if err := s.client.await(ctx); mayPass(err) {
			continue
		} else if err != nil {
			return nil, err
		}
		link, match, err := newLink(ctx, s.open, proto.CloneOf(cursor))
		if mayPass(err) {
			continue
		}
		if err != nil {
			return nil, err
		}
		s.change(func() {
			s.link, s.match = link, match
			s.updates = append(s.updates, Update{Restored: true, Match: match})
		})
		return link, nil
	}
}

// mayPass tells whether a session, which has time, should wait out an error.
func mayPass(err error) bool {
	_, unconnected := errors.AsType[*connectionError](err)
	_, distrusted := errors.AsType[*CertificateError](err)
	return unconnected && !distrusted || interrupted(err)
}

// fold returns the match after a batch of events, some or all of which it may
// include already. The match given stays as it is.
func fold(match *gamesv1.Match, batch []*gamesv1.MatchEvent) *gamesv1.Match {
	news := slices.IndexFunc(batch, func(e *gamesv1.MatchEvent) bool { return e.GetSequence() > match.GetSequence() })
	if news < 0 {
		return match
	}
	m := proto.CloneOf(match)
	for _, event := range batch[news:] {
		switch kind := event.GetKind().(type) {
		case *gamesv1.MatchEvent_Joined:
			for i, seat := range m.Seats {
				if seat.GetNumber() == kind.Joined.GetSeat().GetNumber() {
					m.Seats[i] = kind.Joined.GetSeat()
				}
			}
		case *gamesv1.MatchEvent_Moved:
			m.LastMove = kind.Moved
		case *gamesv1.MatchEvent_Undone:
			m.LastMove = kind.Undone.GetLastMove()
		case *gamesv1.MatchEvent_Ended:
			m.Outcome = kind.Ended.GetOutcome()
		}
	}
	last := batch[len(batch)-1]
	m.Sequence, m.UpdateTime, m.State = last.GetSequence(), last.GetTime(), last.GetState()
	m.Position, m.LegalMoves, m.MoveCount = last.GetPosition(), last.GetLegalMoves(), last.GetMoveCount()
	m.SeatToMove, m.YourTurn = last.GetSeatToMove(), last.GetYourTurn()
	m.DrawOfferSeat, m.TimeLeft = last.GetDrawOfferSeat(), last.GetTimeLeft()
	m.Invited = m.Invited && m.State == gamesv1.MatchState_MATCH_STATE_WAITING
	return m
}
