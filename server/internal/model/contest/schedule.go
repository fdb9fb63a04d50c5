package contest

import (
	"iter"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// This is the schedule of a contest in which all play all, be it played on the server or by a judge.

// scheduled returns how many games the entrants make in all.
func (c *Contest) scheduled() int { return c.pairingsAmong(c.paired()) }

// paired returns how many entrants the schedule has. The rest, which come last, are programs that did not start.
func (c *Contest) paired() int {
	n := len(c.Entrants)
	for n > 0 && c.Entrants[n-1].GetWithdrawal() == stored.Withdrawal_WITHDRAWAL_NOT_STARTED {
		n--
	}
	return n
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
		for number := range int32(c.scheduled()) {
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
