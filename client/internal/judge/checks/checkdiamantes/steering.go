package checkdiamantes

import (
	"math/bits"
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/engine"
)

// A coverage is a set of situations in which a mistake would show.
type coverage uint32

const (
	equalNeighbour coverage = 1 << 0  // and the next seven, one for each direction
	equalAcross    coverage = 1 << 8  // likewise, for the cell that a wrap-around would reach
	equalAtEdge    coverage = 1 << 16 // and the next three, one for each edge
	chain          coverage = 1 << 20 // an equal cell touches one that is taken
	shortFall      coverage = 1 << 21
	longFall       coverage = 1 << 22
	stackFalls     coverage = 1 << 23
	twoGaps        coverage = 1 << 24 // in one column
	everything              = twoGaps<<1 - 1
)

// needs has the situations that a program must get right before it passes a rule.
var needs = map[*checks.Rule]coverage{
	neighbours: 0xff*equalNeighbour | 0xf*equalAtEdge,
	noMore:     0xff*equalAcross | chain,
	fall:       shortFall | longFall | stackFalls | twoGaps,
}

var directions = [8][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}

// situations returns those that a pick puts a program in.
func situations(b board, pick cell) (found coverage) {
	note := func(situation coverage, holds bool) {
		if holds {
			found |= situation
		}
	}
	size, number, taken := len(b), b.at(pick.Row, pick.Column), b.taken(pick)
	isTaken := func(row, column int) bool { return slices.Contains(taken, cell{Row: row, Column: column}) }
	stays := func(row, column int) bool { return b.at(row, column) != 0 && !isTaken(row, column) }
	for i, d := range directions {
		row, column := pick.Row+d[0], pick.Column+d[1]
		note(equalNeighbour<<i, isTaken(row, column))
		note(equalAcross<<i, !isTaken(row, column) && b.at((row+size-1)%size+1, (column+size-1)%size+1) == number)
		for edge, reached := range []bool{row == 1, row == size, column == 1, column == size} {
			note(equalAtEdge<<edge, reached && isTaken(row, column) && d[edge/2] != 0)
		}
		if d[0]*d[1] == 0 { // a flood fill may not go diagonally
			note(chain, isTaken(row, column) && b.at(row+d[0], column+d[1]) == number)
		}
	}
	for _, c := range taken {
		if stays(c.Row-1, c.Column) {
			note(shortFall, !isTaken(c.Row+1, c.Column))
			note(longFall, isTaken(c.Row+1, c.Column))
			note(stackFalls, stays(c.Row-2, c.Column))
			note(twoGaps, isTaken(c.Row-2, c.Column))
		}
	}
	return found
}

// countUncovered counts the situations that the program has not been through.
func (c *checker) countUncovered(situations coverage) int {
	return bits.OnesCount32(uint32(situations &^ c.covered))
}

// A goal accepts the leads that the first player of a game has after each of its moves.
type goal func(leads []int) bool

// steer plays between two people, for so many moves or to the end, towards a goal.
func (g *game) steer(moves int, reached goal) {
	var plan []cell
	var leads []int
	for first := g.turn; g.playing() && len(leads) < moves; {
		if len(plan) == 0 {
			plan = g.plan(leads, moves, reached)
		}
		want := g.board.after(plan[0])
		if g.move(plan[0]); g.board.equal(want) {
			plan = plan[1:]
		} else {
			plan = nil
		}
		leads = append(leads, g.points[first]-g.points[first.other()])
	}
}

// plan returns the random line that covers most among some that reach a goal, or else any one move.
func (g *game) plan(past []int, moves int, reached goal) []cell {
	const maxLines, enoughHits = 3000, 10
	best, most, hits := []cell{g.anyCell()}, -1, 0
	start := g.board.position()
	for try := 0; start != nil && try < maxLines && hits < enoughHits; try++ {
		var line []cell
		positions, leads, lead := []engine.Position{start}, slices.Clone(past), 0
		if len(past) > 0 {
			lead = past[len(past)-1]
		}
		for p := start; len(leads) < moves && !p.Status().Over(); {
			legal := p.Moves()
			pick := legal[g.rng.IntN(len(legal))]
			next, effect, _ := p.Apply(pick, engine.Chance{}) // it is legal
			lead += len(effect.Removed) * (1 - len(leads)%2*2)
			shown := cell{Row: pick.(cell).Row - rowsAbove(p, len(g.board)), Column: pick.(cell).Column}
			p, line, positions, leads = next, append(line, shown), append(positions, next), append(leads, lead)
		}
		if !reached(leads) {
			continue
		}
		var all coverage
		for i, pick := range line {
			all |= situations(boardOf(positions[i], len(g.board)), pick)
		}
		if hits++; g.countUncovered(all) > most {
			best, most = line, g.countUncovered(all)
		}
	}
	return best
}

func (g *game) anyCell() cell {
	cells := g.board.filled()
	return cells[g.rng.IntN(len(cells))]
}

// cover plays on new boards until the program has been through every situation. Their sizes vary,
// since a program that seeds its deal from the clock deals the same for a second.
func (c *checker) cover() {
	const maxDeals = 30
	for deal := 0; deal < maxDeals && c.err == nil && c.covered|c.failedSituations() != everything; deal++ {
		g := c.newGame(false, minSize+deal%7)
		for g.playing() && !g.doubtful {
			best, most := cell{}, 0
			for _, pick := range g.board.filled() {
				if count := c.countUncovered(situations(g.board, pick) &^ c.failedSituations()); count > most {
					best, most = pick, count
				}
			}
			if most == 0 {
				break
			}
			g.move(best)
		}
		g.leave()
	}
}

// failedSituations returns the situations of the rules that have failed.
func (c *checker) failedSituations() (all coverage) {
	for rule, situations := range needs {
		if c.verdict(rule) == checks.Failed {
			all |= situations
		}
	}
	return all
}
