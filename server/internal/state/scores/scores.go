// Package scores folds the ends of matches into each player's wins and losses, and
// writes them to the score.dat files.
package scores

import (
	"iter"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Role is how a player took part in a match.
type Role int32

// The roles.
const (
	Solo   Role = iota // alone, or against a machine
	First              // in seat 1, against a player
	Second             // in seat 2, against a player
)

// A Key names one player's scores in one game.
type Key struct{ Player, Game string }

// Keys returns the key of each player in each game.
func Keys(players, games []string) []Key {
	keys := make([]Key, 0, len(players)*len(games))
	for _, player := range players {
		for _, game := range games {
			keys = append(keys, Key{player, game})
		}
	}
	return keys
}

// ByRole holds the scores under one Key, indexed by Role.
type ByRole [1 + match.MaxSeats]Score

// A Score sums up finished matches.
type Score struct{ Wins, Losses, Draws, BestPoints int32 }

// A Table is the fold. The zero Table is empty. It is safe for concurrent use.
type Table struct {
	// IsDeleted, if set, tells the players who get no files.
	IsDeleted func(player string) bool

	mu     sync.RWMutex
	scores map[Key]ByRole
}

// Apply counts a match that has ended.
func (t *Table) Apply(ended *stored.Ended) {
	people := 0
	for range scoredSeats(ended) {
		people++
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for i, key := range scoredSeats(ended) {
		role := Solo
		if people > 1 {
			role = First + Role(i)
		}
		score := t.scores[key][role]
		score.count(ended, i)
		t.set(key, role, score)
	}
}

// scoredSeats yields the index and the key of each seat whose result counts. A
// machine's does not, nor any in a match that has no results, was imported finished,
// is practice, or has more seats than there are roles.
func scoredSeats(ended *stored.Ended) iter.Seq2[int, Key] {
	return func(yield func(int, Key) bool) {
		seats := ended.GetSetup().GetSeats()
		if ended.GetImported() || isPractice(ended.GetSetup()) || len(ended.GetResults()) != len(seats) || len(seats) > match.MaxSeats {
			return
		}
		for i, seat := range seats {
			if player := match.Holder(seat); player != "" && !yield(i, Key{player, ended.GetSetup().GetGame()}) {
				return
			}
		}
	}
}

func isPractice(s *stored.Setup) bool { return s != nil && (s.Puzzle != nil || s.RetryOf != nil) }

func (s *Score) count(ended *stored.Ended, seatIndex int) {
	switch ended.GetResults()[seatIndex] {
	case stored.Result_RESULT_WIN:
		s.Wins++
	case stored.Result_RESULT_LOSS:
		s.Losses++
	default:
		s.Draws++
	}
	s.BestPoints = max(s.BestPoints, match.PointsWon(ended, seatIndex))
}

func (t *Table) set(key Key, role Role, score Score) {
	if t.scores == nil {
		t.scores = map[Key]ByRole{}
	}
	byRole := t.scores[key]
	byRole[role] = score
	t.scores[key] = byRole
}

// Get returns a player's scores in a game.
func (t *Table) Get(key Key) ByRole {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return t.scores[key]
}

// Snapshot returns what Restore needs.
func (t *Table) Snapshot() []*stored.ScoreSnapshot {
	t.mu.RLock()
	defer t.mu.RUnlock()
	var all []*stored.ScoreSnapshot
	for key, byRole := range t.scores {
		for role, s := range byRole {
			if s != (Score{}) {
				all = append(all, &stored.ScoreSnapshot{
					Player: key.Player, Game: key.Game, Role: int32(role),
					Wins: s.Wins, Losses: s.Losses, Draws: s.Draws, BestPoints: s.BestPoints,
				})
			}
		}
	}
	return all
}

// Restore fills an empty table from a snapshot.
func (t *Table) Restore(all []*stored.ScoreSnapshot) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.scores = make(map[Key]ByRole, len(all)/len(ByRole{})) // at least so many keys
	for _, s := range all {
		t.set(Key{s.GetPlayer(), s.GetGame()}, Role(s.GetRole()), Score{s.GetWins(), s.GetLosses(), s.GetDraws(), s.GetBestPoints()})
	}
}
