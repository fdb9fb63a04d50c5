// Package listing folds match records into the lists that people ask for: a
// player's matches, and the lobby. It keeps the head of each unfinished match,
// and of a finished one only its id.
package listing

import (
	"cmp"
	"slices"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// An Index is the fold. It is safe for concurrent use.
type Index struct {
	mu      sync.RWMutex
	live    map[match.ID]*entry
	players map[string]*shelves
	waiting shelf  // public matches that have not begun
	playing shelf  // public matches under way
	ticket  uint64 // the last one given out
}

// An entry is an unfinished match. A seat gets a ticket when it is made and a
// new one when it is taken; tickets order the lists, and so make pages stable.
type entry struct {
	head    match.Head
	tickets []uint64 // by seat
}

// shelves are one player's matches.
type shelves struct {
	live     shelf      // invitations included
	seated   int        // how many of live are not invitations
	finished []match.ID // oldest first
}

// New returns an empty index.
func New() *Index {
	return &Index{live: map[match.ID]*entry{}, players: map[string]*shelves{}}
}

// Apply folds in one record of a match.
func (x *Index) Apply(id match.ID, r *stored.Match) {
	x.mu.Lock()
	defer x.mu.Unlock()
	e := x.live[id]
	switch {
	case r.GetEnded() != nil:
		if e != nil {
			x.remove(e)
		}
		x.finish(id, r.GetEnded().GetSetup().GetSeats())
	case r.GetCreated() != nil:
		x.ticket++
		head := match.Head{ID: id}.After(r)
		x.add(&entry{head, slices.Repeat([]uint64{x.ticket}, len(head.Setup.GetSeats()))})
	case e == nil: // the match's first record was lost to damage
	case r.GetJoined() != nil:
		x.remove(e)
		x.ticket++
		e.head, e.tickets[r.GetActor()-1] = e.head.After(r), x.ticket
		x.add(e)
	default:
		e.head = e.head.After(r)
	}
}

func (x *Index) add(e *entry) {
	x.live[e.head.ID] = e
	x.places(e, +1, func(s *shelf, ticket uint64) { s.insert(ticket, e) })
}

func (x *Index) remove(e *entry) {
	delete(x.live, e.head.ID)
	x.places(e, -1, (*shelf).delete)
}

// places visits each shelf on which e belongs, and adds change to the count of
// each player who is seated in it.
func (x *Index) places(e *entry, change int, visit func(s *shelf, ticket uint64)) {
	seats := e.head.Setup.GetSeats()
	for i, seat := range seats {
		if !firstSeatOfPlayer(seats, i) {
			continue
		}
		own := x.shelvesOf(seat.GetPlayer())
		visit(&own.live, e.tickets[i])
		if !seat.GetReserved() {
			own.seated += change
		}
	}
	switch {
	case !e.head.Setup.GetPublic():
	case e.head.Waiting():
		visit(&x.waiting, slices.Max(e.tickets))
	default:
		visit(&x.playing, slices.Max(e.tickets))
	}
}

func (x *Index) finish(id match.ID, seats []*stored.Seat) {
	for i, seat := range seats {
		if firstSeatOfPlayer(seats, i) && !seat.GetReserved() {
			own := x.shelvesOf(seat.GetPlayer())
			own.finished = append(own.finished, id)
		}
	}
}

func firstSeatOfPlayer(seats []*stored.Seat, i int) bool {
	player := seats[i].GetPlayer()
	return player != "" && slices.IndexFunc(seats, func(s *stored.Seat) bool { return s.GetPlayer() == player }) == i
}

func (x *Index) shelvesOf(player string) *shelves {
	if x.players[player] == nil {
		x.players[player] = &shelves{}
	}
	return x.players[player]
}

// Seated returns how many unfinished matches the player sits in.
func (x *Index) Seated(player string) int {
	x.mu.RLock()
	defer x.mu.RUnlock()
	if own := x.players[player]; own != nil {
		return own.seated
	}
	return 0
}

// Len returns how many matches are unfinished.
func (x *Index) Len() int {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return len(x.live)
}

// Unfinished returns the heads of the unfinished matches for which wanted is true.
func (x *Index) Unfinished(wanted func(match.Head) bool) []match.Head {
	x.mu.RLock()
	defer x.mu.RUnlock()
	var heads []match.Head
	for _, e := range x.live {
		if wanted(e.head) {
			heads = append(heads, e.head)
		}
	}
	return heads
}

// A shelf is a list of unfinished matches, by rising ticket.
type shelf []slot

type slot struct {
	ticket uint64
	entry  *entry
}

// below returns how many slots have a lower ticket.
func (s shelf) below(ticket uint64) int {
	i, _ := slices.BinarySearchFunc(s, ticket, func(s slot, t uint64) int { return cmp.Compare(s.ticket, t) })
	return i
}

func (s *shelf) insert(ticket uint64, e *entry) {
	*s = slices.Insert(*s, s.below(ticket), slot{ticket, e})
}

func (s *shelf) delete(ticket uint64) {
	i := s.below(ticket)
	*s = slices.Delete(*s, i, i+1)
}
