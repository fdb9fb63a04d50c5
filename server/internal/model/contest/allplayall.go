package contest

import (
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// allPlayAll is the format in which the entries close at the start, and every pair then plays every
// deal from both seats. Whoever is withdrawn forfeits the games that they have not played.
type allPlayAll struct{ *Contest }

func (c allPlayAll) admit(string) error {
	switch {
	case c.Started || c.Over:
		return c.errClosed("join")
	case len(c.Entrants) >= maxEntrants:
		return c.errFull()
	case c.pairingsAmong(len(c.Entrants)+1) > maxPairings:
		return refusal.LimitExceeded.Because("contest %s is full: with %d deals, one more entrant would pass the limit of %d games", c.ID, c.Opened.GetDeals(), maxPairings)
	}
	return nil
}

// due returns the earliest pairings whose entrants are free.
// One who is still looking at a result is not free, and takes up no room, so the others play on.
func (c allPlayAll) due(now time.Time) (due []Pairing) {
	room := len(c.Entrants) / int(c.Opened.GetSeatCount())
	if limit := int(c.Opened.GetParallel()); limit > 0 {
		room = min(room, limit)
	}
	busy := make([]bool, len(c.Entrants))
	for _, i := range c.held(now) {
		busy[i] = true
	}
	occupy := func(entrants []int32) {
		room--
		for _, i := range entrants {
			busy[i] = true
		}
	}
	for _, game := range c.Live {
		occupy(game.GetEntrants())
	}
	if room <= 0 {
		return nil
	}
	gameOf := c.gameTable()
	for p := range c.schedule() {
		entrants := c.entrantsOf(&p)
		if gameOf(p) == nil && !c.hasWithdrawn(entrants) && !slices.ContainsFunc(entrants, func(i int32) bool { return busy[i] }) {
			due = append(due, p)
			if occupy(entrants); room == 0 {
				break
			}
		}
	}
	return due
}

func (c allPlayAll) dealOf(p Pairing) *stored.Deal { return c.deals[p.deal] }

func (c allPlayAll) noteBegun(game *stored.ContestGame, over bool) bool {
	if over && c.gameTable()(pairingOf(game)) != nil {
		return false
	}
	if !c.hasWithdrawn(game.GetEntrants()) {
		c.pending--
	}
	return true
}

func (c allPlayAll) recount() {
	active := 0
	for _, e := range c.Entrants {
		if !isWithdrawn(e) {
			active++
		}
	}
	c.pending = c.pairingsAmong(active)
	for _, game := range c.games() {
		if !c.hasWithdrawn(game.GetEntrants()) {
			c.pending--
		}
	}
}

func (c allPlayAll) isExhausted() bool { return c.pending <= 0 }

func (c allPlayAll) progress() Progress {
	p := Progress{Pairings: c.scheduled()}
	if !c.Started {
		return p
	}
	p.Decided = p.Pairings - max(0, c.pending)
	p.Unplayed = max(0, p.Decided-len(c.Finished)-len(c.Live))
	for _, game := range slices.Concat(c.Finished[len(c.scored()):], c.Live) {
		if !c.hasWithdrawn(game.GetEntrants()) {
			p.Decided--
		}
	}
	return p
}

func (allPlayAll) isRanked(*stored.Entrant) bool { return true }

func (c allPlayAll) score(standings []Standing, yield engine.Yield) ([]Standing, error) {
	for i := range standings {
		standings[i].Crosstable = make([]Cell, c.columns())
	}
	if err := c.countResults(standings, yield); err != nil {
		return nil, err
	}
	if c.Solo() {
		rank(standings)
		return standings, nil
	}
	for i := range standings {
		s := &standings[i]
		s.Share = s.pairs.share()
		for opponent, cell := range s.Crosstable {
			s.SonnebornBerger += cell.Points * standings[opponent].Points
		}
	}
	rank(standings)
	sortColumns(standings)
	return standings, nil
}

// countResults adds up every decided pairing, in standings that are in the entrants' order.
func (c allPlayAll) countResults(standings []Standing, yield engine.Yield) error {
	gameOf := c.gameTable()
	for p := range c.schedule() {
		if p.seats[0] == 0 { // once or twice in a round
			if err := yield(); err != nil {
				return err
			}
		}
		game := gameOf(p)
		for seat, entrant := range c.entrantsOf(&p) {
			result, forfeit := c.result(p, game, seat)
			switch s := &standings[entrant]; {
			case result == stored.Result_RESULT_UNSPECIFIED:
				if !c.Over {
					s.GamesLeft++
				}
			case !c.Solo():
				opponent := p.seats[1-seat]
				s.countIn(opponent, result, forfeit, match.Score(result))
				s.pairs.add(pair{p.deal, opponent}, match.Score(result))
			case len(game.GetPoints()) > 0:
				s.countIn(p.deal, result, forfeit, float64(game.GetPoints()[0]))
			default:
				s.countIn(p.deal, result, forfeit, 0)
			}
		}
	}
	return nil
}

// countIn is count, for a game that belongs in a column of the crosstable.
func (s *Standing) countIn(column int32, result stored.Result, forfeit bool, points float64) {
	s.count(result, forfeit, points)
	s.Crosstable[column].Points += points
	s.Crosstable[column].Games++
}

// sortColumns puts the crosstable's columns, which are in the entrants' order, in that of its rows.
func sortColumns(standings []Standing) {
	for _, s := range standings {
		byEntrant := slices.Clone(s.Crosstable)
		for column, opponent := range standings {
			s.Crosstable[column] = byEntrant[opponent.index]
		}
	}
}
