package checkalak

import (
	"slices"
	"sync"

	"github.com/gamesd/gamesd/engine/alak"
)

// A search finds the shortest games that avoid some cases. It goes breadth first, and only as far
// as it has been asked to. It is safe for concurrent use.
type search struct {
	avoid cases

	mu       sync.Mutex
	queue    []alak.Position
	arrivals map[alak.Position]arrival
	examples map[cases]step
}

// An arrival is the move that first led to a position.
type arrival struct {
	from alak.Position
	move alak.Move
}

// searches lets the programs of a class share their searches.
type searches struct{ byAvoided sync.Map }

func (all *searches) avoiding(avoid cases) *search {
	s, _ := all.byAvoided.LoadOrStore(avoid, &search{
		avoid:    avoid,
		queue:    []alak.Position{start()},
		arrivals: map[alak.Position]arrival{start(): {}},
		examples: map[cases]step{},
	})
	return s.(*search)
}

// example returns the shortest game whose last move tests a case and none that is harder, or nil
// if there is no such game.
func (s *search) example(c cases) game {
	s.mu.Lock()
	defer s.mu.Unlock()
	for c&s.avoid == 0 {
		if last, found := s.examples[c]; found {
			return s.trace(last.before).then(last)
		}
		if !s.expand() {
			break
		}
	}
	return nil
}

// ending returns the shortest game that ends with these steps, or nil if there is none.
func (s *search) ending(steps ...step) game {
	s.mu.Lock()
	defer s.mu.Unlock()
	for {
		if _, found := s.arrivals[steps[0].before]; found {
			return s.trace(steps[0].before).then(steps...)
		}
		if !s.expand() {
			return nil
		}
	}
}

// expand tries the moves of one more position, if any is left.
func (s *search) expand() bool {
	if len(s.queue) == 0 {
		return false
	}
	position := s.queue[0]
	s.queue = s.queue[1:]
	for _, next := range legalSteps(position) {
		if next.cases&s.avoid != 0 {
			continue
		}
		hardest := (next.cases & boardCases).hardest() | (next.cases & winCases).hardest()
		for c := range (hardest & next.proves()).each() {
			if _, found := s.examples[c]; !found {
				s.examples[c] = next
			}
		}
		if _, found := s.arrivals[next.after]; !found {
			s.arrivals[next.after] = arrival{position, next.move}
			s.queue = append(s.queue, next.after)
		}
	}
	return true
}

func (s *search) trace(to alak.Position) game {
	var moves []alak.Move
	for first := start(); to != first; to = s.arrivals[to].from {
		moves = append(moves, s.arrivals[to].move)
	}
	slices.Reverse(moves)
	return gameOf(moves...)
}
