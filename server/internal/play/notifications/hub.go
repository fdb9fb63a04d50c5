// Package notifications tells players of the invitations, starts, turns and ends in all
// their matches, and of what happens to their contests and their names.
package notifications

import (
	"slices"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/listing"
)

// A Hub passes each change of a match to the streams of its players. It is safe for
// concurrent use.
type Hub struct {
	listing *listing.Index

	mu     sync.Mutex
	queues map[string][]*queue // by player, one for each open stream
}

// NewHub returns a hub that follows s from now on.
func NewHub(s *state.State) *Hub {
	h := &Hub{listing: s.Listing, queues: map[string][]*queue{}}
	s.Subscribe(h.changed)
	s.SubscribeToRenames(func(player string) { h.flag(player, Renamed) })
	s.SubscribeToEntrants(func(player string) { h.flag(player, ContestChanged) })
	return h
}

func (h *Hub) changed(m match.Summary) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for i, seat := range m.Setup.GetSeats() {
		if i > 0 && seat.GetPlayer() == m.Seat(1).GetPlayer() {
			continue // one player holds both
		}
		for _, q := range h.queues[seat.GetPlayer()] {
			q.put(m)
		}
	}
}

func (h *Hub) flag(player string, kind Kind) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, q := range h.queues[player] {
		q.flag(kind)
	}
}

func (h *Hub) add(player string, q *queue) (remove func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.queues[player] = append(h.queues[player], q)
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.queues[player] = slices.DeleteFunc(h.queues[player], func(other *queue) bool { return other == q })
		if len(h.queues[player]) == 0 {
			delete(h.queues, player)
		}
	}
}
