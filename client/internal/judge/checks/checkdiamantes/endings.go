package checkdiamantes

import (
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
)

// An ending is how a game ended, and what the program made of it.
type ending struct {
	*game
	resigned      bool
	victor        player
	screen        string
	before, after *scoreboard // both nil unless both were seen
	said, scored  evidence
}

// An evidence is who has won according to a screen.
type evidence struct {
	winner player
	signs  []string // what can be compared with other games, whatever the words mean
}

func said(e *ending) *evidence   { return &e.said }
func scored(e *ending) *evidence { return &e.scored }

// playOut plays a game between two looks at the scores, and keeps its ending if it has one.
func (c *checker) playOut(machine bool, size int, play func(*game)) {
	before := c.readScores()
	g := c.newGame(machine, size)
	play(g)
	e := g.ending()
	if e == nil {
		return
	}
	if after := c.readScores(); before != nil && after != nil && !c.anonymous {
		e.before, e.after = before, after
		e.scored.signs, e.scored.winner = after.since(before)
	}
	// After a wrong move the program's points are unknown, so it is believed only where it agrees.
	if !g.doubtful || e.resigned || e.said.winner == e.victor {
		c.endings = append(c.endings, e)
	}
}

func (g *game) ending() *ending {
	if g.err != nil {
		return nil
	}
	e := &ending{game: g, victor: g.leader(), screen: g.withoutMenus(), resigned: g.board.filled() != nil}
	if e.resigned {
		e.victor = g.turn.other()
	}
	human := unknown
	if g.machine {
		human = g.turn
	}
	newLines := slices.DeleteFunc(lines(e.screen), func(line string) bool { return g.inGameLines[withoutNumbers(line)] })
	e.said = evidence{readWinner(strings.Join(newLines, "\n"), human), slices.Clone(newLines)}
	for _, line := range newLines {
		e.said.signs = append(e.said.signs, withoutNumbers(line))
	}
	return e
}

// find returns a game between two people that had this ending, or nil.
func (c *checker) find(resigned bool, victor player) *ending {
	for _, e := range c.endings {
		if !e.machine && e.resigned == resigned && e.victor == victor {
			return e
		}
	}
	return nil
}

// infer fills in winners whom the words did not name. Each player must have a sign that appears both
// when they win on points and when the other resigns, and in neither of the other's wins.
func (c *checker) infer(of func(*ending) *evidence) {
	var all []*ending
	for _, p := range []player{1, 2} {
		won, lost, given, conceded := c.find(false, p), c.find(false, p.other()), c.find(true, p), c.find(true, p.other())
		if slices.Contains([]*ending{won, lost, given, conceded}, nil) || !slices.ContainsFunc(of(won).signs, func(sign string) bool {
			has := func(e *ending) bool { return slices.Contains(of(e).signs, sign) }
			return has(given) && !has(lost) && !has(conceded)
		}) {
			return
		}
		all = append(all, won, given)
	}
	for _, e := range all {
		if of(e).winner == unknown {
			of(e).winner = e.victor
		}
	}
}

// judgeEndings judges what the program said at the end of each game.
func (c *checker) judgeEndings() {
	for _, e := range c.endings {
		failure := checks.Failure{Input: e.record(), Expected: e.result(), Got: quote(e.screen)}
		switch wrong := e.said.winner != unknown && e.said.winner != e.victor; {
		case e.victor == nobody && (wrong || !strings.Contains(strings.ToLower(e.screen), "tablas")):
			c.fail(tablas, failure)
		case e.victor == nobody:
			c.pass(tablas)
		case wrong && e.resigned:
			c.fail(resign, failure)
		case wrong:
			c.fail(winner, failure)
		}
	}
	if c.earlyEnd != nil && c.movesRight() {
		c.fail(winner, *c.earlyEnd)
	}
	c.conclude(winner, false, said)
	c.conclude(resign, true, said, scored)
}

// conclude passes a rule if, for each player, some evidence shows the win that it should.
func (c *checker) conclude(rule *checks.Rule, resigned bool, kinds ...func(*ending) *evidence) {
	for _, p := range []player{1, 2} {
		e := c.find(resigned, p)
		if e == nil {
			return
		}
		if !slices.ContainsFunc(kinds, func(of func(*ending) *evidence) bool { return of(e).winner == p }) {
			c.report.Skip(rule, winnerNotRead.Then(quote(e.screen)))
			return
		}
	}
	c.pass(rule)
}
