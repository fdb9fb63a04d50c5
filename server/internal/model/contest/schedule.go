package contest

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Pairing is one game that the contest calls for.
type Pairing struct {
	deal  int32
	seats [match.MaxSeats]int32 // the entrants' indexes; in a game for one, the second is 0
}

func pairingOf(game *stored.ContestGame) Pairing {
	p := Pairing{deal: game.GetDeal()}
	copy(p.seats[:], game.GetEntrants())
	return p
}

func (c *Contest) entrantsOf(p *Pairing) []int32 { return p.seats[:c.Opened.GetSeatCount()] }

// Pairings returns how many games the entrants make in all.
func (c *Contest) Pairings() int { return c.pairingsAmong(c.paired()) }

// paired returns how many entrants the schedule has. The rest, which come last, are programs that did not start.
func (c *Contest) paired() int {
	n := len(c.Entrants)
	for n > 0 && c.Entrants[n-1].GetWithdrawal() == stored.Withdrawal_WITHDRAWAL_NOT_STARTED {
		n--
	}
	return n
}

// Decided returns how many of the Pairings have a result, by a match or by a withdrawal.
func (c *Contest) Decided() int {
	if !c.Started {
		return 0
	}
	abandoned := len(c.Finished) // by a stop, so they are the last
	for abandoned > 0 && len(c.Finished[abandoned-1].GetResults()) == 0 {
		abandoned--
	}
	decided := c.Pairings() - max(0, c.pending)
	for _, game := range slices.Concat(c.Finished[abandoned:], c.Live) {
		if !c.hasWithdrawn(game.GetEntrants()) {
			decided--
		}
	}
	return decided
}

// Unplayed returns how many of the Decided have no match, since an entrant was withdrawn first.
func (c *Contest) Unplayed() int {
	if !c.Started {
		return 0
	}
	return max(0, c.Pairings()-max(0, c.pending)-len(c.Finished)-len(c.Live))
}

func (c *Contest) pairingsAmong(entrants int) int {
	if c.Solo() {
		return entrants * int(c.Opened.GetDeals())
	}
	return entrants * (entrants - 1) * int(c.Opened.GetDeals())
}

// schedule yields every pairing, in the order of their numbers.
func (c *Contest) schedule() iter.Seq[Pairing] {
	return func(yield func(Pairing) bool) {
		n := int32(c.paired())
		for number := range int32(c.Pairings()) {
			if !yield(c.pairingAmong(n, number)) {
				return
			}
		}
	}
}

// pairingAmong returns the pairing with a number, from 0, among the n who are paired. The numbers go deal
// by deal, and within a deal round by round, so that a contest that is stopped leaves all with about as
// many games. The rounds are the circle method's: one entrant stays put, or is the bye, while the others
// rotate. Records of judged contests hold these numbers, so they must never change.
func (c *Contest) pairingAmong(n, number int32) Pairing {
	if c.Solo() {
		return Pairing{number / n, [...]int32{number % n, 0}}
	}
	rotating, tables := n-1+n%2, n/2
	deal, meeting := number/(n*(n-1)), number%(n*(n-1))/2
	round, table := meeting/tables, meeting%tables+n%2 // the bye has table 0
	a, b := (round+table)%rotating, (round-table+rotating)%rotating
	if table == 0 {
		b = rotating
	}
	if number%2 == 1 {
		a, b = b, a
	}
	return Pairing{deal, [...]int32{a, b}}
}

// games returns the matches that have begun.
func (c *Contest) games() []*stored.ContestGame { return slices.Concat(c.Finished, c.Live) }

// gameTable returns a function that finds a pairing's match, or nil if it has none.
func (c *Contest) gameTable() func(Pairing) *stored.ContestGame {
	n, opponents := len(c.Entrants), len(c.Entrants)
	if c.Solo() {
		opponents = 1
	}
	index := func(p Pairing) int { return (int(p.deal)*n+int(p.seats[0]))*opponents + int(p.seats[1]) }
	table := make([]*stored.ContestGame, int(c.Opened.GetDeals())*n*opponents)
	for _, game := range c.games() {
		table[index(pairingOf(game))] = game
	}
	return func(p Pairing) *stored.ContestGame { return table[index(p)] }
}

// Due returns the pairings whose matches should begin now: the earliest whose entrants are free.
// One who is still looking at a result is not free, and takes up no room, so the others play on.
func (c *Contest) Due(now time.Time) (due []Pairing) {
	if !c.Running() || c.Judged() {
		return nil
	}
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

// RequestID returns the request id with which to create a due pairing's match. It is always the
// same, so no pairing is played twice, and it is secret, so no player's request can take its place.
func (c *Contest) RequestID(p Pairing) string {
	return fmt.Sprintf("%x %v", sha256.Sum256(c.deals[p.deal].GetSeed()), p.seats)
}

// Plan returns the match of a due pairing.
func (c *Contest) Plan(p Pairing, list games.List) (match.Plan, error) {
	game, err := list.Find(c.Opened.GetSetup().GetGame())
	if err != nil {
		return match.Plan{}, err
	}
	deal := c.deals[p.deal]
	start, err := game.Parse(deal.GetStart())
	if err != nil {
		return match.Plan{}, err
	}
	plan := match.Plan{
		Line: engine.NewLine(game, start), Seats: c.Seats(c.entrantsOf(&p)), Clock: match.ClockOf(c.Opened.GetSetup()),
		Contest: &stored.ContestDeal{ContestId: uint64(c.ID), Deal: p.deal},
	}
	copy(plan.Seed[:], deal.GetSeed())
	return plan, nil
}

// Seats returns the seats of a match between the entrants with these indexes.
func (c *Contest) Seats(entrants []int32) (seats []*stored.Seat) {
	for _, i := range entrants {
		seats = append(seats, &stored.Seat{Player: c.Entrants[i].GetPlayer(), Level: c.Entrants[i].GetLevel(), Program: c.Entrants[i].GetProgram()})
	}
	return seats
}

// An Ending is a match under way that must end.
type Ending struct {
	Match match.ID
	Loser int // the seat of the entrant who was withdrawn first, or 0 if the contest is over and nobody loses
}

// Endings returns the matches that a stop or a withdrawal has left under way.
func (c *Contest) Endings() (endings []Ending) {
	for _, game := range c.Live {
		switch id, loser := match.ID(game.GetMatchId()), c.firstWithdrawn(game.GetEntrants()); {
		case c.Over:
			endings = append(endings, Ending{Match: id})
		case loser != 0:
			endings = append(endings, Ending{id, loser})
		}
	}
	return endings
}
