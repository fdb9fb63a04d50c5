package pairing

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

var errReplaced = refusal.NotAllowed.Because("you have asked for a match again elsewhere, which ends this wait: a player waits for one match at a time")

// Two players are paired if their terms are equal.
type terms struct {
	game  string
	clock match.Clock
}

// A ticket is one player's wait.
type ticket struct {
	seat   *stored.Seat
	terms  terms
	left   func() bool // whether the caller has gone
	paired bool        // guarded by Service.mu

	done  chan struct{}
	match *match.Match // set, like err, before done is closed
	err   error
}

func newTicket(ctx context.Context, seat *stored.Seat, terms terms) *ticket {
	return &ticket{seat: seat, terms: terms, left: func() bool { return ctx.Err() != nil }, done: make(chan struct{})}
}

func (t *ticket) player() string { return t.seat.GetPlayer() }

// await reports whether the ticket was finished before ctx ended.
func (t *ticket) await(ctx context.Context) bool {
	select {
	case <-t.done:
		return true
	case <-ctx.Done():
		return false
	}
}

// An entry says what became of a ticket. If no field is set, it waits.
type entry struct {
	earlier  *ticket   // not entered: the player's earlier ticket is paired, and must finish first
	found    *match.ID // not entered: it is a retry of the request that made this match
	opponent *ticket   // paired: the caller must call finishPair
}

func (s *Service) enter(t *ticket) (entry, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	player := t.player()
	if earlier := s.tickets[player]; earlier != nil && earlier.paired {
		return entry{earlier: earlier}, nil
	}
	for _, m := range s.config.State.Listing.SeatedOrInvited(player, 0) {
		if seatedBy(m, player, t.seat.GetRequestCheck()) {
			return entry{found: &m.ID}, nil
		}
	}
	if err := s.config.Host.RequireQuota(player); err != nil {
		return entry{}, err
	}
	s.endWait(s.tickets[player], errReplaced)
	s.tickets[player] = t

	blocks := s.config.State.Blocks
	for _, other := range s.waiting[t.terms] {
		if !other.left() && !blocks.Has(player, other.player()) && !blocks.Has(other.player(), player) {
			s.dequeue(other)
			t.paired, other.paired = true, true
			return entry{opponent: other}, nil
		}
	}
	s.waiting[t.terms] = append(s.waiting[t.terms], t)
	return entry{}, nil
}

// finishPair ends two paired tickets with their match, which is nil if it could not be created.
func (s *Service) finishPair(a, b *ticket, m *match.Match) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.finish(a, m, nil)
	s.finish(b, m, nil)
}

func (s *Service) leave(t *ticket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tickets[t.player()] == t {
		s.endWait(t, nil)
	}
}

func (s *Service) replaceWait(player string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.endWait(s.tickets[player], errReplaced)
}

// The methods below need s.mu.

// endWait does nothing to a ticket that is nil or paired.
func (s *Service) endWait(t *ticket, err error) {
	if t != nil && !t.paired {
		s.dequeue(t)
		s.finish(t, nil, err)
	}
}

func (s *Service) dequeue(t *ticket) {
	s.waiting[t.terms] = slices.DeleteFunc(s.waiting[t.terms], func(other *ticket) bool { return other == t })
	if len(s.waiting[t.terms]) == 0 {
		delete(s.waiting, t.terms)
	}
}

func (s *Service) finish(t *ticket, m *match.Match, err error) {
	delete(s.tickets, t.player())
	t.match, t.err = m, err
	close(t.done)
}
