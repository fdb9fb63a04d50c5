// Package listing folds match records into the lists that people ask for: a
// player's matches, and the lobby. It keeps the summary of each unfinished match,
// and of a finished one only its id.
package listing

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"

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
	serial  uint64        // the last serial number given out
	timed   int           // how many matches are under way with a clock
}

// An entry is an unfinished match. A seat gets a serial number when it is made and a
// new one when it is taken. Lists are sorted by them, which keeps pages stable.
type entry struct {
	summary   match.Summary
	serials   []uint64 // by seat
	turnStart int64    // in Unix milliseconds
}

// playerMatches are one player's matches.
type playerMatches struct {
	live     sortedMatches // in which the player is seated
	invited  sortedMatches
	finished []match.ID // oldest first
	// interrupted is the match that was the last of live when the server ended it, as on time.
	// It is 0 once the player has acted, or taken another seat.
	interrupted match.ID
}

// New returns an empty index.
func New() *Index {
	return &Index{live: map[match.ID]*entry{}, players: map[string]*playerMatches{}}
}

// Apply folds in one record of a match, and returns the match's summary after it.
// There is none for an unfinished match whose first record was lost to damage.
func (x *Index) Apply(id match.ID, r *stored.Match) (_ match.Summary, known bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	e := x.live[id]
	if e != nil {
		x.noteInterruption(e, r)
	}
	switch {
	case r.GetEnded() != nil:
		if e != nil {
			x.remove(e)
		}
		x.finish(id, r.GetEnded())
		return match.Summary{ID: id}.After(r), true
	case r.GetCreated() != nil:
		x.serial++
		summary := match.Summary{ID: id}.After(r)
		e = &entry{summary: summary, serials: slices.Repeat([]uint64{x.serial}, len(summary.Setup.GetSeats()))}
		x.add(e)
		for _, seat := range summary.Setup.GetSeats() {
			if own := x.players[match.Holder(seat)]; own != nil {
				own.interrupted = 0
			}
		}
	case e == nil:
		return match.Summary{}, false
	case r.GetJoined() != nil:
		x.remove(e)
		if r.GetJoined().GetSwapped() {
			slices.Reverse(e.serials)
		}
		x.serial++
		e.summary, e.serials[r.GetActor()-1] = e.summary.After(r), x.serial
		x.add(e)
		x.matchesOf(r.GetJoined().GetPlayer()).interrupted = 0
	default:
		e.summary = e.summary.After(r)
	}
	if r.GetDrawOffered() == nil && r.GetDrawDeclined() == nil {
		e.turnStart = r.GetTime()
	}
	return e.summary, true
}

// noteInterruption keeps playerMatches.interrupted up to date, before r is applied to e.
func (x *Index) noteInterruption(e *entry, r *stored.Match) {
	for i, seat := range e.summary.Setup.GetSeats() {
		switch own := x.players[match.Holder(seat)]; {
		case own == nil:
		case int(r.GetActor()) == i+1 && r.GetJoined() == nil: // a join may swap the seats
			own.interrupted = 0
		case r.GetActor() == 0 && r.GetEnded() != nil && own.live[len(own.live)-1].entry == e:
			own.interrupted = e.summary.ID
		}
	}
}

// TurnStart returns the time of the record that began m's turn, unless that turn is past.
func (x *Index) TurnStart(m match.Summary) (_ time.Time, current bool) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	e := x.live[m.ID]
	if e == nil || e.summary.MoveCount != m.MoveCount || e.summary.SeatToMove != m.SeatToMove {
		return time.Time{}, false
	}
	return time.UnixMilli(e.turnStart), true
}

func (x *Index) add(e *entry) {
	x.live[e.summary.ID] = e
	x.countTimed(e, 1)
	x.forEachList(e, func(s *sortedMatches, serial uint64) { s.insert(serial, e) })
}

func (x *Index) remove(e *entry) {
	delete(x.live, e.summary.ID)
	x.countTimed(e, -1)
	x.forEachList(e, (*sortedMatches).delete)
}

func (x *Index) countTimed(e *entry, change int) {
	if e.summary.Timed() && !e.summary.Waiting() {
		x.timed += change
	}
}

// HasTimed reports whether any match is under way with a clock.
func (x *Index) HasTimed() bool {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return x.timed > 0
}

// forEachList visits each list on which e belongs.
func (x *Index) forEachList(e *entry, visit func(s *sortedMatches, serial uint64)) {
	seats := e.summary.Setup.GetSeats()
	for i, seat := range seats {
		if !firstSeatOfPlayer(seats, i) {
			continue
		}
		if own := x.matchesOf(seat.GetPlayer()); seat.GetReserved() {
			visit(&own.invited, e.serials[i])
		} else {
			visit(&own.live, e.serials[i])
		}
	}
	switch {
	case !e.summary.Setup.GetPublic():
	case e.summary.Waiting():
		visit(&x.waiting, slices.Max(e.serials))
	default:
		visit(&x.playing, slices.Max(e.serials))
	}
}

func (x *Index) finish(id match.ID, ended *stored.Ended) {
	seats := ended.GetSetup().GetSeats()
	onlyMachines := !slices.ContainsFunc(seats, func(s *stored.Seat) bool { return s.GetLevel() == "" })
	if importer := ended.GetImporter(); importer != "" && onlyMachines { // with programs, it only shows a record
		seats = []*stored.Seat{{Player: importer}}
	}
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
		return len(own.live)
	}
	return 0
}

// Finished returns how many finished matches the player sat in.
func (x *Index) Finished(player string) int {
	x.mu.RLock()
	defer x.mu.RUnlock()
	if own := x.players[player]; own != nil {
		return len(own.finished)
	}
	return 0
}

// UnfinishedOf returns the summaries of the player's unfinished matches and invitations.
func (x *Index) UnfinishedOf(player string) []match.Summary {
	return x.SeatedOrInvited(player, math.MaxInt)
}

// SeatedIn returns the summaries of the unfinished matches in which the player sits, oldest first.
func (x *Index) SeatedIn(player string) []match.Summary { return x.SeatedOrInvited(player, 0) }

// Len returns how many matches are unfinished.
func (x *Index) Len() int {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return len(x.live)
}

// Unfinished returns the summaries of the unfinished matches for which wanted is true.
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

// sortedMatches is a list of unfinished matches, by rising serial number.
type sortedMatches []listedMatch

type listedMatch struct {
	serial uint64
	entry  *entry
}

// below returns how many matches have a lower serial number.
func (s sortedMatches) below(serial uint64) int {
	i, _ := slices.BinarySearchFunc(s, serial, func(s listedMatch, t uint64) int { return cmp.Compare(s.serial, t) })
	return i
}

func (s *sortedMatches) insert(serial uint64, e *entry) {
	*s = slices.Insert(*s, s.below(serial), listedMatch{serial, e})
}

func (s *sortedMatches) delete(serial uint64) {
	i := s.below(serial)
	*s = slices.Delete(*s, i, i+1)
}

// SeatedOrInvited returns the unfinished matches in which the player sits, and then the
// newest of their invitations, each from the oldest.
func (x *Index) SeatedOrInvited(player string, maxInvitations int) (summaries []match.Summary) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	if own := x.players[player]; own != nil {
		for _, listed := range slices.Concat(own.live, own.invited[max(0, len(own.invited)-maxInvitations):]) {
			summaries = append(summaries, listed.entry.summary)
		}
	}
	return summaries
}
