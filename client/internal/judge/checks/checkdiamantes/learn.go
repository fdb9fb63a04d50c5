package checkdiamantes

import (
	"errors"
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
)

func (c *checker) checkStart() {
	if c.start(); c.terminal == nil {
		c.stopFailed(aMenu, hasEnded.Then(c.quote()))
	}
	c.pass(checks.Runs)
}

// checkMenus learns the two menus, and goes from each to the other.
func (c *checker) checkMenus() {
	main := c.awaitMenu(len(mainWords))
	if main == nil {
		return
	}
	if main[showScores].key != "1" || main[playMenu].key != "2" || main[quit].key != "3" || main.misordered(mainWords) {
		c.stopFailed(theMainMenu, c.quote())
	}
	c.say("2")
	play := c.awaitMenu(len(playWords))
	if play == nil {
		return
	}
	if play.misordered(playWords) {
		c.stopFailed(thePlayMenu, c.quote())
	}
	c.main, c.play = main, play
	c.say(play[mainMenu].key)
	if c.returnToMenu(); c.menuShown() != &c.main {
		c.stopFailed(theMainMenu, c.quote())
	}
	c.readScores()
}

func (c *checker) awaitMenu(options int) menu {
	if !c.until(func() bool { return readMenu(c.screen, options) != nil }, "") {
		c.stopUnjudged(menuNotRead)
		return nil
	}
	return readMenu(c.screen, options)
}

// learnMoves finds how the program wants a cell to be typed. A way that it does not want may
// crash it, so each has a run of its own.
func (c *checker) learnMoves() {
	var first error
	for _, c.separator = range []string{apart, " ", ","} {
		g := c.newGame(false, minSize)
		if prompt := simplify(g.asks); asksColumn().MatchString(prompt) && !asksRow().MatchString(prompt) {
			c.stopUnjudged(columnFirst)
		}
		if c.err != nil {
			return
		}
		g.begin()
		rowTaken := true
		if c.separator == apart {
			c.say("2")
			g.look()
			c.asksColumn, rowTaken = c.prompt(), c.err == nil && g.board.equal(g.deal)
			c.say("3")
			g.look()
		} else {
			g.enter(2, 3)
		}
		if rowTaken && g.playing() && g.board.equal(g.deal) && !slices.Contains([]string{g.asks, c.asksColumn}, c.prompt()) {
			c.guess("") // it may be a pause
			g.look()
		}
		if rowTaken && c.err == nil && !g.board.equal(g.deal) {
			g.leave()
			return
		}
		if c.stopUnjudged(cellNotTaken); !c.hasProgramError() || rowTaken && c.separator == apart && c.asksColumn != g.asks && errors.As(c.err, &broken{}) {
			return
		}
		if first == nil {
			first = unclear{cellNotTaken.Then(c.quote())}
		}
		c.err = nil
		c.stop()
	}
	c.err = first
}
