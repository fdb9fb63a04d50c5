package checkdiamantes

import (
	"cmp"
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// judgeDeal judges a new board. Nothing else can be judged on one with empty cells.
func (c *checker) judgeDeal(deal board, asked int) {
	all := slices.Concat(deal...)
	if slices.Min(all) < 1 || slices.Max(all) > len(deal) {
		c.fail(boardRule, c.failure(aDeal(len(deal)), wording.Verbatim(deal.String())))
	}
	if slices.Min(all) < 1 || deal.position() == nil {
		c.stopHidden()
	}
	if len(deal) == asked && !slices.ContainsFunc(c.deals, deal.equal) {
		c.deals = append(c.deals, deal)
	}
	c.pass(boardRule)
}

// judgeRange fails a program that never deals a board's greatest number. A cell lacks it with a
// chance of 1 - 1/N, and by luck alone all do so less than once in a million checks.
func (c *checker) judgeRange() {
	luck := 1.0
	for _, deal := range c.deals {
		for _, number := range slices.Concat(deal...) {
			if luck *= 1 - 1/float64(len(deal)); number == len(deal) {
				return
			}
		}
	}
	if luck < 1e-6 {
		c.fail(boardRule, checks.Failure{Expected: aDeal(len(c.deals[0])), Got: neverDealt.Then(wording.Verbatim("\n" + c.deals[0].String()))})
	}
}

// judgeMove judges the board that a person's pick has left. Want is nil if the board before it was wrong already.
func (g *game) judgeMove(pick cell, want board) {
	rule := brokenRule(g.from, pick, g.board)
	if rule == nil && want != nil && !g.board.equal(want) {
		rule = fall
	}
	if rule == nil {
		seen := situations(g.from, pick)
		if want == nil {
			seen &^= needs[fall]
		}
		g.covered |= seen
		return
	}
	if g.doubtful = true; want == nil { // cells that fall late can look like any mistake
		return
	}
	if g.loaded && g.movesRight() {
		rule = saveLoad
	}
	g.fail(rule, g.failure(wording.Verbatim(want.String()), wording.Verbatim(g.board.String())))
}

// brokenRule compares the numbers that are left in each column, wherever they have fallen, with those that should be.
func brokenRule(before board, pick cell, after board) (rule *checks.Rule) {
	type pile struct{ column, number int }
	surplus, taken := map[pile]int{}, before.taken(pick)
	for _, c := range after.filled() {
		surplus[pile{c.Column, after.at(c.Row, c.Column)}]++
	}
	for _, c := range before.filled() {
		if !slices.Contains(taken, c) {
			surplus[pile{c.Column, before.at(c.Row, c.Column)}]--
		}
	}
	var spared, lost bool
	for p, count := range surplus {
		if count > 0 && (p.number != before.at(pick.Row, pick.Column) || !slices.ContainsFunc(taken, func(c cell) bool { return c.Column == p.column })) {
			return fall // which has copied a cell, or moved it sideways
		}
		spared, lost = spared || count > 0, lost || count < 0
	}
	switch {
	case spared:
		return neighbours
	case lost:
		return noMore
	}
	return nil
}

// judgeReply judges the board that the machine has left, where the person's pick must have left another.
func (g *game) judgeReply(left board) {
	if left.filled() == nil {
		return
	}
	for _, reply := range left.filled() {
		if left.after(reply).equal(g.board) {
			g.moves = append(g.moves, "(CPU: "+reply.String()+")")
			g.replies++
			return
		}
	}
	g.doubtful = true
	rule := machineRule
	if g.loaded && g.verdict(machineRule) == checks.Passed {
		rule = saveLoad
	}
	got := wording.Verbatim(g.board.String())
	if g.board.equal(left) {
		got = noReply
	}
	g.fail(rule, g.failure(oneMoveFrom.ThenLine(wording.Verbatim(left.String())), got))
}

// notTaken judges a pick that has left the board as it was.
func (g *game) notTaken(pick cell, turnBefore player) {
	rule := refusedCells
	if turn := cmp.Or(readTurn(g.screen), turnBefore); turn != turnBefore {
		rule = neighbours
	}
	if want := g.from.after(pick); want != nil {
		g.fail(rule, g.failure(wording.Verbatim(want.String()), g.quote()))
	}
	g.stopHidden()
}

// endedEarly judges a game that has ended with cells left.
func (g *game) endedEarly() {
	switch failure := g.failure(theGameGoesOn, g.quote()); {
	case g.doubtful:
	case g.loaded && g.earlyEnd == nil:
		g.fail(saveLoad, failure)
	case g.machine:
		g.fail(machineRule, failure)
	default:
		g.earlyEnd = &failure
	}
	g.stopHidden()
}

// movesRight tells whether every pick between two people has left the right board.
func (c *checker) movesRight() bool {
	return !slices.ContainsFunc([]*checks.Rule{neighbours, noMore, fall}, func(r *checks.Rule) bool { return c.verdict(r) == checks.Failed })
}
