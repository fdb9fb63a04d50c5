package checkdiamantes

import (
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
)

// checkRefusals types cells that must be refused, each in a game of its own. That the turn is
// not lost shows in the machine's not moving, and between two people in whose turn it is said to be.
func (c *checker) checkRefusals() {
	turnSeen := false
	for _, machine := range []bool{false, true} {
		if machine && c.verdict(machineRule) != checks.Passed {
			break
		}
		for i := range 6 {
			g := c.newGame(machine, minSize)
			last := len(g.board)
			// Where the row is wrong the column is too, so it does not matter whether that is asked for.
			wrong := []cell{{}, {Row: last + 1, Column: last + 1}, {Row: -2, Column: -2}, {Row: last, Column: last + 1}, {Row: last, Column: -2}, {Row: last}}[i]
			// A program may ask again for the column alone, and this cell is the same either way.
			next := cell{Row: last, Column: last}
			if i == 0 {
				wrong, next = g.makeEmptyCell()
			}
			turnSeen = g.refuse(wrong, next) || turnSeen
			g.leave()
		}
	}
	if !turnSeen {
		c.stopUnjudged(turnNotRead)
	}
	c.pass(refusedCells)
}

// makeEmptyCell makes a move, and returns a cell that is then empty and one that is not.
func (g *game) makeEmptyCell() (empty, filled cell) {
	if g.move(cell{Row: len(g.board), Column: 1}); !g.playing() {
		g.stopHidden()
		return empty, filled
	}
	index := slices.Index(slices.Concat(g.board...), 0)
	if index < 0 {
		g.stopHidden()
	}
	return cell{Row: index/len(g.board) + 1, Column: index%len(g.board) + 1}, g.anyCell()
}

// refuse types a wrong cell and then a right one, and tells whether it could see who had the turn.
func (g *game) refuse(wrong, next cell) (turnSeen bool) {
	if !g.playing() {
		return false
	}
	g.begin()
	turn := readTurn(g.screen)
	g.enter(wrong.Row, wrong.Column)
	switch {
	case g.err != nil, g.atMenuOrEnded() && wrong.Column <= 0 && g.board.equal(g.from): // it may take these for the commands
		return false
	case g.atMenuOrEnded() || !g.board.equal(g.from):
		g.stopFailed(askedAgain, g.quote())
	}
	refusal := g.failure(askedAgain, g.quote())
	if g.enter(next.Row, next.Column); g.board.equal(g.from) {
		g.stopUnjudged(notUnderstood)
	}
	if g.machine || g.turnsHidden || !g.playing() {
		return g.machine
	}
	if g.err == nil && readTurn(g.screen) == turn {
		g.err = broken{refusal}
	}
	return true
}
