package checkdiamantes

import (
	"math"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// checkSaves saves a game of each kind, and goes on with it in a new run.
//
// Neither points nor turn need be shown. So the game between two people is saved while one is
// ahead, with player 2 to move, and is steered to a draw, which it is only if all were kept.
func (c *checker) checkSaves() {
	const maxDeals = 4
	var e *ending
	for deal := 0; deal < maxDeals && c.err == nil && (e == nil || e.victor != nobody); deal++ {
		var g *game
		var plan []cell
		c.keepsScores("-1", scoresAfterSave, func() bool {
			if g = c.newGame(false, minSize+deal%2*2); g.playing() {
				plan = g.plan(nil, math.MaxInt, drawn)
			}
			for moves := 0; g.playing() && (moves < 3 || g.turn != 2); moves++ {
				plan = g.follow(plan)
			}
			g.command(saveRow)
			return c.err == nil
		})
		for g.reload(); g.playing(); {
			plan = g.follow(plan)
		}
		if e = g.ending(); g.doubtful {
			break
		}
	}
	if c.verdict(machineRule) == checks.Passed {
		g := c.newGame(true, minSize+1)
		g.follow(nil)
		g.command(saveRow)
		g.reload()
		g.follow(nil)
		g.follow(nil)
		g.leave()
	}
	switch draw := c.find(false, nobody); {
	case e == nil || e.doubtful || e.victor != nobody || draw == nil || draw.said.winner != nobody:
	case e.said.winner != nobody:
		c.fail(saveLoad, checks.Failure{Input: e.record(), Expected: sameGame.Then(e.result()).Then(lostInSave), Got: quote(e.screen)})
	case c.verdict(machineRule) == checks.Passed:
		c.pass(saveLoad)
	}
}

// follow makes the first move of a plan, or any if that cannot be made, and returns the rest.
func (g *game) follow(plan []cell) []cell {
	if !g.playing() {
		return nil
	}
	if len(plan) == 0 || g.board.at(plan[0].Row, plan[0].Column) == 0 {
		plan = []cell{g.anyCell()}
	}
	g.move(plan[0])
	return plan[1:]
}

// reload ends the program after a save, and loads the game in a new run.
func (g *game) reload() {
	if g.err != nil {
		return
	}
	g.saved = true
	g.scoresLasted = g.keepsScores("3", scoresAfterRestart, g.checkQuit)
	saved := g.board
	g.loaded, g.scores = true, nil
	g.open(load, len(saved))
	if g.from = saved; !g.board.equal(saved) {
		g.stopFailed(sameGame.Then(wording.Verbatim("\n"+saved.String())), g.quote())
	}
}

// checkFiles looks for the two files, once the program has had cause to write them.
func (c *checker) checkFiles() {
	if !c.checkQuit() || !c.saved || c.find(false, 1) == nil {
		return
	}
	for _, name := range []string{saveFile, scoreFile} {
		if !wrote(c.folder, name) {
			c.fail(files, checks.Failure{Expected: aFile(name), Got: noFile})
		}
	}
	c.pass(files)
}

// checkQuit ends the program, which is the last option of its menus to be tried.
func (c *checker) checkQuit() bool {
	ended := c.attempt(c.quit, menus)
	if ended {
		c.pass(menus)
	}
	return ended
}
