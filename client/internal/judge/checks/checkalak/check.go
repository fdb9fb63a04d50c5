package checkalak

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/wording"
)

const (
	// randomGames is how many games with captures a program must play rightly.
	randomGames = 6
	// candidates is how many random games are made for each that is played.
	candidates = 40
)

var tooSlow = wording.Text{
	En: "The program ran out of time, so the check was cut short. Look for an endless loop, or a pause between moves.",
	Es: "El programa agotó su tiempo y la comprobación quedó a medias. Busca un bucle infinito o una pausa entre jugadas.",
}

// Assignment returns the Alak assignment.
func Assignment() checks.Assignment { return assignment(timeLimit) }

func assignment(limit time.Duration) checks.Assignment {
	shared := new(searches)
	check := func(ctx context.Context, subject checks.Subject, rng *rand.Rand, report *checks.Report) error {
		c := &checker{
			program:  program{Program: subject.Sandbox.Program(subject.Command, subject.Limits), limit: limit},
			searches: shared, rng: rng, report: report,
		}
		defer c.Free()
		if c.learn(ctx) {
			c.check(ctx)
		}
		if errors.Is(c.err, errTooSlow) {
			report.SkipRest(tooSlow)
			return nil
		}
		return c.err
	}
	return checks.Assignment{ID: "alak", Rules: rules, Check: check}
}

// A checker checks one program.
type checker struct {
	program
	style
	searches *searches
	rng      *rand.Rand
	report   *checks.Report

	quitOnly result // of a run whose only line is quit
	proved   cases
	broken   cases // later games avoid these, so that one mistake fails one rule
}

func (c *checker) check(ctx context.Context) {
	quiet := c.testRandom(ctx, removals, func(g game) int { return len(g) })
	if len(quiet) >= 2 {
		c.testRefusals(ctx, illegalMoveRule, withRefusals(quiet, illegalMoves, c.rng))
		c.testRefusals(ctx, badTextRule, withRefusals(quiet, badTexts, c.rng))
		c.testQuit(ctx)
	}
	for range randomGames {
		c.testRandom(ctx, 0, c.novelty)
	}
	c.testExamples(ctx)
	c.passProved()
}

// novelty counts the unproved cases in a game. It has only one end, so a new end is worth the most.
func (c *checker) novelty(g game) int {
	added := g.proves() &^ c.proved
	worth := bits.OnesCount64(uint64(added))
	if g.won() {
		worth += 8 * bits.OnesCount64(uint64(added&g.last().cases))
	}
	return worth
}

// testExamples plays the shortest game for each case that is not yet proved, and for each that
// could show a failed rule with less input.
func (c *checker) testExamples(ctx context.Context) {
	for one := range allCases.each() {
		for c.err == nil {
			finding := c.report.Finding(one.rule())
			if c.proved&one != 0 && finding.Verdict != checks.Failed {
				break
			}
			g := c.search().example(one)
			if g == nil || c.proved&one != 0 && len(c.input(g)) >= len(finding.Input) || c.test(ctx, g) {
				break
			}
		}
	}
}

// test plays a game of legal moves. It either proves the game's cases, or finds one more broken.
func (c *checker) test(ctx context.Context, g game) (ok bool) {
	m := c.play(ctx, g)
	if m != nil {
		c.blame(ctx, m)
	}
	return m == nil
}

// testRandom plays random games, each the best of many, and returns the first that the program gets right.
func (c *checker) testRandom(ctx context.Context, avoid cases, worth func(game) int) game {
	for c.err == nil {
		var best game
		for range candidates {
			if g := randomGame(c.rng, avoid|c.broken); best == nil || worth(g) > worth(best) {
				best = g
			}
		}
		if len(best) == 0 || c.test(ctx, best) {
			return best
		}
	}
	return nil
}

// testRefusals plays a game whose moves the program has got right without the lines between them.
func (c *checker) testRefusals(ctx context.Context, rule *checks.Rule, g game) {
	if m := c.play(ctx, g); m != nil {
		c.fail(rule, c.failure(c.shrinkRefusal(ctx, m)))
	}
	c.pass(rule)
}

// testQuit quits on each player's turn and after INVALID, and sees that no later move is played.
func (c *checker) testQuit(ctx context.Context) {
	if strings.Contains(c.answers(c.quitOnly.output), markInvalid) || !checks.EndedOnPurpose(c.quitOnly.err, c.quitOnly.log) {
		c.fail(quitRule, checks.Failure{Input: quit, Expected: endsAtOnce, Got: c.quitOnly.describe("")})
		return
	}
	games := []game{nil, c.extend(nil)}
	if c.report.Finding(illegalMoveRule).Verdict == checks.Passed {
		games = append(games, illegalMoves[0].steps(start())[:1])
	}
	for _, before := range games {
		after := c.extend(before)[len(before):]
		r := c.run(ctx, c.lines(before)+quit+c.input(after))
		if !r.killed() && !strings.Contains(c.answers(r.output), boardOf(after.position())) {
			continue
		}
		// The board may be an example, which the program shows without the later move too.
		if short := c.run(ctx, c.lines(before)+quit); r.killed() || c.answers(r.output) != c.answers(short.output) {
			c.fail(quitRule, checks.Failure{Input: r.input, Expected: endsAtOnce, Got: r.describe(c.quitOnly.output)})
			return
		}
	}
	c.pass(quitRule)
}

// passProved passes each rule whose cases have all been proved.
func (c *checker) passProved() {
	unproved := map[*checks.Rule]bool{}
	for one := range allCases.each() {
		unproved[one.rule()] = unproved[one.rule()] || c.proved&one == 0
	}
	moves := moveLeft.forBoth() | moveRight.forBoth()
	unproved[turnsRule] = c.proved&moves != moves
	for rule, lacking := range unproved {
		if !lacking {
			c.report.Pass(rule)
		}
	}
}

func (c *checker) search() *search { return c.searches.avoiding(c.broken) }

// extend returns a game with the simplest move added.
func (c *checker) extend(g game) game { return g.then(simplestStep(g.position(), c.broken)) }

func (c *checker) pass(rule *checks.Rule) {
	if c.err == nil {
		c.report.Pass(rule)
	}
}

func (c *checker) fail(rule *checks.Rule, failure checks.Failure) {
	if c.err == nil {
		c.report.Fail(rule, failure)
	}
}
