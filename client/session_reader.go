package client

import (
	"context"
	"errors"
	"io"
	"slices"

	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (c *Client) newSession(ctx context.Context, attach *gamesv1.Attach, open streamOpener) (*Session, error) {
	sessionCtx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	s := &Session{client: c, open: open, cancel: cancel, done: make(chan struct{}), changed: make(chan struct{})}
	stop := context.AfterFunc(ctx, cancel)
	err := retry(sessionCtx, func() (err error) {
		s.attachment, s.match, err = newAttachment(sessionCtx, open, attach)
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
	go s.follow(sessionCtx, s.attachment, cursor)
	return s, nil
}

// follow reads the stream, and reattaches whenever it is interrupted, until the
// session ends. The cursor's after_sequence is that of the last event queued.
func (s *Session) follow(ctx context.Context, a *attachment, cursor *gamesv1.Attach) {
	defer close(s.done)
	var err error
	for err == nil {
		err = s.read(a, cursor)
		s.mutate(func() { s.attachment = nil })
		a.end(err)
		if isInterrupted(err) {
			s.mutate(func() { s.updates = append(s.updates, Update{Lost: true, Match: s.match}) })
			a, err = s.reattach(ctx, cursor)
		}
	}
	if ctx.Err() != nil {
		err = errClosed
	}
	s.mutate(func() { s.err = err })
}

// read dispatches the messages of one stream, and returns why it ended.
func (s *Session) read(a *attachment, cursor *gamesv1.Attach) error {
	var batch []*gamesv1.MatchEvent
	for {
		if isOver(s.Match()) {
			a.closeSend()
		}
		response, err := a.stream.Recv()
		if err != nil {
			return streamEndError(err, s.Match(), cursor)
		}
		switch kind := response.GetKind().(type) {
		case *gamesv1.PlayResponse_Accepted:
			a.resolveOldest(nil)
		case *gamesv1.PlayResponse_Refused:
			a.resolveOldest(refusalError(kind.Refused))
		case *gamesv1.PlayResponse_Event:
			// Only the last of a batch has the state. Holding the rest back
			// until it comes means that no user sees a match half updated.
			batch = append(batch, kind.Event)
			if kind.Event.GetState() != gamesv1.MatchState_MATCH_STATE_UNSPECIFIED {
				s.publish(batch)
				batch, cursor.AfterSequence = nil, new(kind.Event.GetSequence())
			}
		}
	}
}

func isOver(match *gamesv1.Match) bool {
	return match.GetState() == gamesv1.MatchState_MATCH_STATE_OVER
}

// streamEndError returns io.EOF if and only if the match's last event has
// arrived, however the stream ended.
func streamEndError(err error, match *gamesv1.Match, cursor *gamesv1.Attach) error {
	switch {
	case isOver(match) && cursor.GetAfterSequence() >= match.GetSequence():
		return io.EOF
	case errors.Is(err, io.EOF):
		return errStreamEndedEarly
	}
	return err
}

func (s *Session) publish(batch []*gamesv1.MatchEvent) {
	match := applyEvents(s.Match(), batch)
	s.mutate(func() {
		s.match = match
		for _, event := range batch {
			s.updates = append(s.updates, Update{Event: event, Match: match})
		}
	})
}

func (s *Session) reattach(ctx context.Context, cursor *gamesv1.Attach) (a *attachment, err error) {
	var match *gamesv1.Match
	err = s.client.reopen(ctx, func(ctx context.Context) (err error) {
		a, match, err = newAttachment(ctx, s.open, proto.CloneOf(cursor))
		return err
	})
	if err != nil {
		return nil, err
	}
	s.mutate(func() {
		s.attachment, s.match = a, match
		s.updates = append(s.updates, Update{Restored: true, Match: match})
	})
	return a, nil
}

// isTransient tells whether a stream should be opened again after err.
func isTransient(err error) bool {
	_, noConnection := errors.AsType[*connectionError](err)
	_, untrusted := errors.AsType[*CertificateError](err)
	return noConnection && !untrusted || isInterrupted(err)
}

// applyEvents returns the match after a batch of events, skipping those that it
// includes already. It does not modify match.
func applyEvents(match *gamesv1.Match, batch []*gamesv1.MatchEvent) *gamesv1.Match {
	firstNew := slices.IndexFunc(batch, func(e *gamesv1.MatchEvent) bool { return e.GetSequence() > match.GetSequence() })
	if firstNew < 0 {
		return match
	}
	m := proto.CloneOf(match)
	for _, event := range batch[firstNew:] {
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
	m.BankLeft, m.Ratings = last.GetBankLeft(), last.GetRatings()
	if len(last.GetSeats()) > 0 {
		m.Seats, m.YourSeats = last.GetSeats(), last.GetYourSeats()
	}
	m.Invited = m.Invited && m.State == gamesv1.MatchState_MATCH_STATE_WAITING
	return m
}
