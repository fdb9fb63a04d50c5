// Package ratings folds the ends of rated matches into each player's rating in each
// game, and derives leaderboards and profiles from them.
package ratings

import (
	"slices"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/glicko"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Table is the fold. It knows players by their IDs. The zero Table is empty. It is
// safe for concurrent use.
type Table struct {
	mu    sync.RWMutex
	games map[string]*ledger
}

// A Standing is where a player stands in one game.
type Standing struct {
	Rating      glicko.Rating // zero in a game for one
	Provisional bool          // the rating is uncertain, or rests on too few opponents
	Matches     int32
	BestPoints  int32
}

// HasRating reports whether the game is one for two.
func (s Standing) HasRating() bool { return s.Rating.Deviation > 0 }

// Apply folds in a match that ended at the given time, in Unix milliseconds.
func (t *Table) Apply(id match.ID, end int64, ended *stored.Ended) {
	if !counts(ended) {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	game := ended.GetSetup().GetGame()
	if t.games[game] == nil {
		t.set(game, newLedger(0, 0))
	}
	t.games[game].count(id, end, ended)
}

// counts reports whether a match was rated, and was played here to a result.
func counts(ended *stored.Ended) bool {
	setup := ended.GetSetup()
	if !setup.GetRated() || setup.GetContest() != nil || ended.GetImported() {
		return false
	}
	seats := setup.GetSeats()
	if len(ended.GetResults()) != len(seats) || slices.ContainsFunc(seats, match.Vacant) {
		return false
	}
	return len(seats) == 1 || len(seats) == 2 && seats[0].GetPlayer() != seats[1].GetPlayer()
}

func (t *Table) set(game string, l *ledger) {
	if t.games == nil {
		t.games = map[string]*ledger{}
	}
	t.games[game] = l
}

// noMatches is the ledger of any game that has none yet. It is only read.
var noMatches ledger

func (t *Table) ledgerOf(game string) *ledger {
	if l := t.games[game]; l != nil {
		return l
	}
	return &noMatches
}

// A SeatRating is the rating of whoever sits in a seat.
type SeatRating struct {
	Value       float64
	Provisional bool
	Changed     bool    // the match is over, and the seat is a player's
	Before      float64 // the Value before the match, if Changed
}

// OfSeats returns the ratings in a rated match for two: those at the given time while it
// is being played, and afterwards those that it left. For any other match it returns nil.
func (t *Table) OfSeats(m match.Summary, now time.Time) []SeatRating {
	seats := m.Setup.GetSeats()
	if !m.Setup.GetRated() || len(seats) != 2 || m.Waiting() {
		return nil
	}
	t.mu.RLock()
	defer t.mu.RUnlock()
	l := t.ledgerOf(m.Setup.GetGame())
	next, counted := l.firstResultOf[m.ID]
	if m.Over() && !counted {
		return nil
	}
	ratings := make([]SeatRating, len(seats))
	for i, seat := range seats {
		if m.Over() && seat.GetLevel() == "" {
			ratings[i] = l.ratingLeftBy(l.results[next])
			next++
		} else {
			s := l.standingOf(seat, now.UnixMilli())
			ratings[i] = SeatRating{Value: s.Rating.Value, Provisional: s.Provisional}
		}
	}
	return ratings
}
