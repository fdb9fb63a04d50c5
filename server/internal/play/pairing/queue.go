package pairing

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

var errReplaced = refusal.NotAllowed.Because("you have asked for a match again elsewhere, which ends this wait: a player waits for one match at a time")

// A ticket is one player's wait. One that is paired may stand for a wait on another server.
type ticket struct {
	cluster.Wait
	game   engine.Game
	clock  match.Clock
	left   func() bool // whether the caller has gone
	paired bool        // guarded by Service.mu

	done  chan struct{}
	found *match.ID // set, like err, before done is closed. With neither, the player should ask again
	err   error
}

func newTicket(ctx context.Context, w cluster.Wait, game engine.Game, clock match.Clock) *ticket {
	return &ticket{Wait: w, game: game, clock: clock, left: func() bool { return ctx.Err() != nil }, done: make(chan struct{})}
}

func (t *ticket) seat() *stored.Seat {
	return &stored.Seat{Player: t.Player, RequestCheck: t.RequestCheck}
}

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
	opponent *ticket   // paired: the caller must call createMatch
}

func (s *Service) enter(t *ticket) (entry, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if earlier := s.tickets[t.Player]; earlier != nil && earlier.paired {
		return entry{earlier: earlier}, nil
	}
	if found := s.seated(t.Wait); found != nil {
		return entry{found: found}, nil
	}
	if err := s.config.Host.RequireQuota(t.Player); err != nil {
		return entry{}, err
	}
	s.endWait(s.tickets[t.Player], nil, errReplaced)
	s.tickets[t.Player] = t

	for _, other := range s.waiting[t.Terms] {
		if !other.left() && s.mayMeet(t.Player, other.Player) {
			s.dequeue(other)
			t.paired, other.paired = true, true
			return entry{opponent: other}, nil
		}
	}
	s.waiting[t.Terms] = append(s.waiting[t.Terms], t)
	s.waitsChanged()
	return entry{}, nil
}

func (s *Service) mayMeet(a, b string) bool {
	return !s.config.State.Blocks.Has(a, b) && !s.config.State.Blocks.Has(b, a)
}

// finishPair ends two paired tickets with their match, which is nil if it could not be created.
// A refusal is t's alone: the opponent gets no match, and so waits again.
func (s *Service) finishPair(t, opponent *ticket, found *match.ID, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.finish(t, found, err)
	s.finish(opponent, found, nil)
}

func (s *Service) leave(t *ticket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tickets[t.Player] == t {
		s.endWait(t, nil, nil)
	}
}

func (s *Service) replaceWait(player string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.endWait(s.tickets[player], nil, errReplaced)
}

// The methods below need s.mu.

// endWait does nothing to a ticket that is nil or paired.
func (s *Service) endWait(t *ticket, found *match.ID, err error) {
	if t != nil && !t.paired {
		s.dequeue(t)
		s.finish(t, found, err)
	}
}

func (s *Service) dequeue(t *ticket) {
	s.waiting[t.Terms] = slices.DeleteFunc(s.waiting[t.Terms], func(other *ticket) bool { return other == t })
	if len(s.waiting[t.Terms]) == 0 {
		delete(s.waiting, t.Terms)
	}
	s.waitsChanged()
}

func (s *Service) finish(t *ticket, found *match.ID, err error) {
	delete(s.tickets, t.Player)
	t.found, t.err = found, err
	close(t.done)
}
