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
	players map[string]*playerMatches
	waiting sortedMatches // public matches that have not begun
	playing sortedMatches // public matches under way
	rank    uint64        // the last one given out
}

// An entry is an unfinished match. A seat gets a ticket when it is made and a
// new one when it is taken; tickets order the lists, and so make pages stable.
type entry struct {
	summary match.Summary
	ranks   []uint64 // by seat
}

// playerMatches are one player's matches.
type playerMatches struct {
	live     sortedMatches // invitations included
	seated   int           // how many of live are not invitations
	finished []match.ID    // oldest first
}

// New returns an empty index.
func New() *Index {
	return &Index{live: map[match.ID]*entry{}, players: map[string]*playerMatches{}}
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
		x.rank++
		summary := match.Summary{ID: id}.After(r)
		x.add(&entry{summary, slices.Repeat([]uint64{x.rank}, len(summary.Setup.GetSeats()))})
	case e == nil: // the match's first record was lost to damage
	case r.GetJoined() != nil:
		x.remove(e)
		x.rank++
		e.summary, e.ranks[r.GetActor()-1] = e.summary.After(r), x.rank
		x.add(e)
	default:
		e.summary = e.summary.After(r)
	}
}

func (x *Index) add(e *entry) {
	x.live[e.summary.ID] = e
	x.forEachList(e, +1, func(s *sortedMatches, rank uint64) { s.insert(rank, e) })
}

func (x *Index) remove(e *entry) {
	delete(x.live, e.summary.ID)
	x.forEachList(e, -1, (*sortedMatches).delete)
}

// forEachList visits each shelf on which e belongs, and adds change to the count of
// each player who is seated in it.
func (x *Index) forEachList(e *entry, change int, visit func(s *sortedMatches, rank uint64)) {
	seats := e.summary.Setup.GetSeats()
	for i, seat := range seats {
		if !firstSeatOfPlayer(seats, i) {
			continue
		}
		own := x.matchesOf(seat.GetPlayer())
		visit(&own.live, e.ranks[i])
		if !seat.GetReserved() {
			own.seated += change
		}
	}
	switch {
	case !e.summary.Setup.GetPublic():
	case e.summary.Waiting():
		visit(&x.waiting, slices.Max(e.ranks))
	default:
		visit(&x.playing, slices.Max(e.ranks))
	}
}

func (x *Index) finish(id match.ID, seats []*stored.Seat) {
	for i, seat := range seats {
		if firstSeatOfPlayer(seats, i) && !seat.GetReserved() {
			own := x.matchesOf(seat.GetPlayer())
			own.finished = append(own.finished, id)
		}
	}
}

func firstSeatOfPlayer(seats []*stored.Seat, i int) bool {
	player := seats[i].GetPlayer()
	return player != "" && slices.IndexFunc(seats, func(s *stored.Seat) bool { return s.GetPlayer() == player }) == i
}

func (x *Index) matchesOf(player string) *playerMatches {
	if x.players[player] == nil {
		x.players[player] = &playerMatches{}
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
func (x *Index) Unfinished(wanted func(match.Summary) bool) []match.Summary {
	x.mu.RLock()
	defer x.mu.RUnlock()
	var summaries []match.Summary
	for _, e := range x.live {
		if wanted(e.summary) {
			summaries = append(summaries, e.summary)
		}
	}
	return summaries
}

// A sortedMatches is a list of unfinished matches, by rising ticket.
type sortedMatches []rankedMatch

type rankedMatch struct {
	rank  uint64
	entry *entry
}

// below returns how many slots have a lower ticket.
func (s sortedMatches) below(rank uint64) int {
	i, _ := slices.BinarySearchFunc(s, rank, func(s rankedMatch, t uint64) int { return cmp.Compare(s.rank, t) })
	return i
}

func (s *sortedMatches) insert(rank uint64, e *entry) {
	*s = slices.Insert(*s, s.below(rank), rankedMatch{rank, e})
}

func (s *sortedMatches) delete(rank uint64) {
	i := s.below(rank)
	*s = slices.Delete(*s, i, i+1)
}
