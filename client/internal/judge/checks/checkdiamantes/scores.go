package checkdiamantes

import (
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// readScores returns the score screen, or nil if it cannot be seen. The check goes on either way.
func (c *checker) readScores() *scoreboard {
	if c.err == nil && c.scores == nil && !c.scoresHidden {
		c.scoresHidden = !c.attempt(func() {
			c.choose(&c.main, showScores)
			if c.returnToMenu(); c.err == nil {
				c.scores = readScoreboard(c.withoutMenus())
			}
		}, scoresRule)
	}
	return c.scores
}

// keepsScores judges something that must leave the scores as they were.
func (c *checker) keepsScores(input string, expected wording.Text, action func() (done bool)) (judged bool) {
	before := c.readScores()
	if !action() {
		return false
	}
	c.scores = nil
	after := c.readScores()
	if before != nil && after != nil && !after.equal(before) {
		c.fail(scoresRule, checks.Failure{Input: input, Expected: expected.Then(wording.Verbatim("\n" + lastLines(before.text, 12))), Got: wording.Verbatim(lastLines(after.text, 12))})
	}
	return before != nil && after != nil
}

// judgeScores judges how each game changed the score screen.
func (c *checker) judgeScores() {
	first, second := c.find(false, 1), c.find(false, 2)
	winsRight := first != nil && second != nil && first.scored.winner == 1 && second.scored.winner == 2
	judged := 0
	for _, e := range c.endings {
		// A game that the program gave to another has failed already.
		if e.before == nil || e.said.winner != unknown && e.said.winner != e.victor {
			continue
		}
		rule, wrong := scoresRule, false
		switch {
		case e.victor == nobody: // a screen may count draws, or games, apart from the wins
			wrong = winsRight && !e.machine && !e.after.equal(e.before) && slices.ContainsFunc(e.scored.signs, func(sign string) bool {
				return slices.Contains(first.scored.signs, sign) != slices.Contains(second.scored.signs, sign)
			})
		case e.machine: // which need not have a score
			wrong = e.victor == e.turn && e.after.equal(e.before)
		case e.after.equal(e.before):
			wrong = true
		case e.scored.winner == e.victor.other():
			if wrong = true; e.resigned && winsRight {
				rule = resign
			}
		}
		if wrong {
			c.fail(rule, checks.Failure{Input: e.record(), Expected: e.scoring(), Got: change(e.before, e.after)})
		} else if e == c.find(e.resigned, e.victor) && (e.victor == nobody || e.scored.winner == e.victor) {
			judged++
		}
	}
	const kinds = 5 // a win and a resignation by each, and a draw
	if judged == kinds && c.scoresLasted && !c.scoresHidden {
		c.pass(scoresRule)
	} else if !c.scoresHidden && c.report.Count(checks.Failed) == 0 {
		c.report.Skip(scoresRule, scoresNotRead)
	}
}
