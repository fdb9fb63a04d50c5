package state

import (
	"slices"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Subscribe has changed called after each change to any match, in the log's order,
// whichever server made the change. The folds and the host show the change by then.
// Appends wait meanwhile, so changed must not block, append, subscribe or unsubscribe.
// It runs as part of the fold, so its panic fails the log.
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

// SubscribeToRenames is Subscribe for the ID of each player who is renamed.
func (s *State) SubscribeToRenames(renamed func(player string)) (unsubscribe func()) {
	return s.renameSubscribers.add(&renamed)
}

// SubscribeToEntrants is Subscribe for the ID of each player whose contest starts, ends or loses an entrant.
// In an arena, where people come and go all the time, only the one who does hears of it.
func (s *State) SubscribeToEntrants(changed func(player string)) (unsubscribe func()) {
	fromContests := s.entrantSubscribers.add(&changed)
	fromMatches := s.Subscribe(func(m match.Summary) {
		for _, seat := range m.Ended.GetSetup().GetSeats() {
			if c := s.Contests.Of(m); c != nil && c.PauseOf(seat.GetPlayer()) == stored.Pause_PAUSE_MISSED_MOVE {
				changed(seat.GetPlayer())
			}
		}
	})
	return func() { fromContests(); fromMatches() }
}

// notifyEntrants follows a change to a contest by its record r, or by a match's if r is nil.
func (s *State) notifyEntrants(id contest.ID, r *stored.Contest) {
	c, err := s.Contests.Get(id)
	if err != nil {
		return
	}
	players := []string{r.GetWithdrawn().GetPlayer()}
	if c.Arena() {
		players = append(players, r.GetJoined(), r.GetPaused())
	}
	if c.Over || r.GetStarted() != nil || r.GetTimeUp() != nil || r.GetWithdrawn() != nil && !c.Arena() {
		for _, e := range c.Entrants {
			players = append(players, e.GetPlayer())
		}
	}
	for _, player := range players {
		if player != "" {
			s.entrantSubscribers.notify(player)
		}
	}
}

// A MatchRecord is one record of a match. Its message is shared, and never changes.
type MatchRecord struct {
	ID      match.ID
	Version uint64
	Record  *stored.Match
	Data    []byte // the message's encoding, valid only during the call
}

// A MatchFold applies a match's record, and returns what the subscribers are then told.
type MatchFold func(MatchRecord) MatchChange

// A MatchChange is what one record has done to the folds.
type MatchChange struct {
	summary        match.Summary
	known          bool
	contest        contest.ID
	contestChanged bool
}

// WrapMatchFold is for a cache of whole matches, which must change together with the folds and
// before any subscriber hears. The fold that wrap returns must call the one that it is given.
// Only one goroutine may call WrapMatchFold at a time.
func (s *State) WrapMatchFold(wrap func(MatchFold) MatchFold) {
	s.matchFold.Store(new(wrap(*s.matchFold.Load())))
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
