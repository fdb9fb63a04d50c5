package state

import (
	"slices"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/match"
)

// Subscribe has changed called after each change to any match, in the log's order,
// whichever server made the change. Every fold shows the change by then. Appends
// wait meanwhile, so changed must not block, append, subscribe or unsubscribe. It
// runs as part of the fold, so its panic fails the log.
//
// Once unsubscribe has returned, changed is not running and is not called again.
func (s *State) Subscribe(changed func(match.Summary)) (unsubscribe func()) {
	return s.subscribers.add(&changed)
}

type subscribers struct {
	mu   sync.Mutex
	list []*func(match.Summary) // pointers, since functions cannot be compared
}

func (s *subscribers) add(changed *func(match.Summary)) (remove func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.list = append(s.list, changed)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.list = slices.DeleteFunc(s.list, func(f *func(match.Summary)) bool { return f == changed })
	}
}

func (s *subscribers) notify(summary match.Summary) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, changed := range s.list {
		(*changed)(summary)
	}
}
