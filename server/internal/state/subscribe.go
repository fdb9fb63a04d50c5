package state

import (
	"slices"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Subscribe has changed called after each change to any match, in the log's order,
// whichever server made the change. Every fold shows the change by then. Appends
// wait meanwhile, so changed must not block, append, subscribe or unsubscribe. It
// runs as part of the fold, so its panic fails the log.
//
// Once unsubscribe has returned, changed is not running and is not called again.
func (s *State) Subscribe(changed func(match.Summary)) (unsubscribe func()) {
	return s.matchSubscribers.add(&changed)
}

// SubscribeToContests is Subscribe for the changes to contests, which include the start and the
// end of each of their matches.
func (s *State) SubscribeToContests(changed func(contest.ID)) (unsubscribe func()) {
	return s.contestSubscribers.add(&changed)
}

// A MatchRecord is one record of a match. Its message is shared, and never changes.
type MatchRecord struct {
	ID      match.ID
	Version uint64
	Record  *stored.Match
}

// SubscribeToRecords is Subscribe for the records of matches. Each comes just before any fold shows it.
func (s *State) SubscribeToRecords(receive func(MatchRecord)) (unsubscribe func()) {
	return s.recordSubscribers.add(&receive)
}

type subscribers[T any] struct {
	mu   sync.Mutex
	list []*func(T) // pointers, since functions cannot be compared
}

func (s *subscribers[T]) add(changed *func(T)) (remove func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.list = append(s.list, changed)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.list = slices.DeleteFunc(s.list, func(f *func(T)) bool { return f == changed })
	}
}

func (s *subscribers[T]) notify(change T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, changed := range s.list {
		(*changed)(change)
	}
}
