package checkalak

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/alak"
)

// opening returns the game from which a program's style is learnt. Its moves are the simplest,
// and none is legal if the slots are counted in the other way.
func opening() game {
	return gameOf(alak.Move{From: 3, To: 4}, alak.Move{From: 7, To: 6}, alak.Move{From: 2, To: 3}, alak.Move{From: 8, To: 7})
}

var (
	countsFromOne = wording.Text{
		En: "The program counts the slots from 1, and was judged that way.",
		Es: "El programa cuenta las casillas desde 1, y así se ha comprobado.",
	}
	unreadable = wording.Text{
		En: "No board was recognized in the output. Show the 11 slots in a row, as in xxxx___oooo.",
		Es: "No se ha reconocido ningún tablero en la salida. Muestra las 11 casillas en fila, como en xxxx___oooo.",
	}
	startsAndEnds = wording.Text{
		En: "A program that shows the board, and ends on quit.",
		Es: "Un programa que muestre el tablero y termine con quit.",
	}
	endsAtOnce = wording.Text{
		En: "The program ends at the first quit, which is not INVALID.",
		Es: "El programa termina con el primer quit, que no es INVALID.",
	}
)

// learn finds the program's style, and tells whether games can be judged with it.
func (c *checker) learn(ctx context.Context) bool {
	c.quitOnly = c.run(ctx, quit)
	if c.quitOnly.killed() {
		c.blameEndlessStart()
		return false
	}
	best := c.tryOpening(ctx, 0)
	if errors.Is(best.err, process.ErrTimeout) { // a hang cannot be told from a pause
		c.pass(checks.Runs)
		c.err = cmp.Or(c.err, errTooSlow)
		return false
	}
	if best.boards < len(opening()) && !best.killed() {
		other := c.tryOpening(ctx, 1)
		if other.boards > best.boards || other.boards == best.boards && other.invalids() < best.invalids() {
			best = other
		}
	}
	c.style = style{reader: newReader(best.layout), firstSlot: best.firstSlot}
	drawn := best.layout != layout{}
	if !drawn && (best.crashed() || best.output+c.quitOnly.output == "") {
		if c.quitOnly.crashed() {
			best.result = c.quitOnly
		}
		c.fail(checks.Runs, checks.Failure{Input: best.input, Expected: startsAndEnds, Got: best.describe("")})
		return false
	}
	c.pass(checks.Runs)
	if c.firstSlot == 1 {
		c.report.Notes = append(c.report.Notes, countsFromOne)
	}
	c.learnBanner(best.output)
	answers := c.answers(best.output)
	if hasBoard(answers) {
		c.pass(boardRule)
	} else if !drawn || !best.crashed() && !strings.Contains(answers, markInvalid) {
		c.blameMissingBoard(ctx)
		return false
	}
	if a := c.compare(opening(), best.result); !a.ok {
		c.showsBoardLate = a.right == len(a.game)-1
		c.test(ctx, opening())
	}
	return true
}

// A trial is a run of the opening, with the layout in which it shows the most boards.
type trial struct {
	result
	firstSlot int
	layout    layout
	boards    int
}

func (t trial) invalids() int { return strings.Count(t.output, "INVALID") }

func (c *checker) tryOpening(ctx context.Context, firstSlot int) trial {
	moves := opening()
	t := trial{result: c.run(ctx, (&style{firstSlot: firstSlot}).input(moves)), firstSlot: firstSlot}
	t.layout = findStart(t.output)
	for _, move := range moves {
		l := findLayout(t.output, boardOf(move.after))
		summary, _ := newReader(l).read(t.output)
		boards := 0
		for _, move := range moves {
			if strings.Contains(summary, boardOf(move.after)) {
				boards++
			}
		}
		// One board alone may be an ornament that happens to fit.
		if boards > t.boards && (boards > 1 || l.usual()) {
			t.layout, t.boards = l, boards
		}
	}
	return t
}

// findStart returns the layout of a starting board of x and o, or else the zero one.
func findStart(output string) layout {
	if l := findLayout(output, boardOf(start())); l.usual() {
		return l
	}
	return layout{}
}

func (l layout) usual() bool { return l.signs[0] == "x" && l.signs[1] == "o" }

// learnBanner finds what the program prints whatever the moves, by comparing an output with that of quit alone.
func (c *checker) learnBanner(output string) {
	shared := func() (prefix string, words []string) {
		greeting, words := c.read(c.quitOnly.output)
		summary, _ := c.read(output)
		return greeting[:sharedPrefix(greeting, summary)], words
	}
	banner, words := shared()
	mentions := 0
	for _, mark := range allMarks {
		mentions += strings.Count(banner, string(mark))
	}
	c.mentions = words[:min(mentions, maxMentions)]
	banner, words = shared()
	c.wordsOnQuit = min(len(words), maxMentions)
	// The two may part in the middle of a board, which is then an answer.
	c.banner = max(0, len(banner)-(slotCount-1))
}

// maxMentions bounds the work on a program that prints the fixed words for no reason.
const maxMentions = 32

// blameEndlessStart reports a program that does not end when quit is its first line.
func (c *checker) blameEndlessStart() {
	failure := checks.Failure{Input: quit, Expected: startsAndEnds, Got: c.quitOnly.describe("")}
	if findStart(c.quitOnly.output) == (layout{}) && !strings.Contains(c.quitOnly.output, "INVALID") {
		c.fail(checks.Runs, failure)
		return
	}
	failure.Expected = endsAtOnce
	c.pass(checks.Runs)
	c.fail(quitRule, failure)
}

// blameMissingBoard reports a program whose answers have no board that can be read. It surely shows
// none only if different moves give the same output.
func (c *checker) blameMissingBoard(ctx context.Context) {
	one := gameOf(alak.Move{From: 3, To: 4}, alak.Move{From: 7, To: 6})
	first := c.run(ctx, c.input(one))
	second := c.run(ctx, c.input(gameOf(alak.Move{From: 0, To: 4}, alak.Move{From: 7, To: 6})))
	if first.output != second.output {
		c.report.SkipRest(unreadable)
		return
	}
	c.fail(boardRule, c.failure(&mistake{c.try(ctx, one[:1]), c.quitOnly.output}))
}
