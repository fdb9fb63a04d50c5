package judge

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine"
)

const (
	// maxTimeouts is how many losses on time end an entrant's play, since each takes a whole clock.
	// Its grade is then from the games so far, which are at least a whole deal against every level.
	maxTimeouts = 10

	maxLosses = 3
	// maxLossLogBytes has room for 2 kB beside each move that a page shows.
	maxLossLogBytes = 120 << 10
)

// A scorecard makes one entrant's grade from its games, which are added in the schedule's order.
type scorecard struct {
	Entrant
	// playing ends when no more of its games count. Any goroutine may use it.
	playing context.Context
	stop    context.CancelFunc

	deals, seats int
	budget       time.Duration // for its games, after which it begins no deal
	levels       []LevelResult // with the sum of the shares in place of their mean
	losses       []rankedLoss
	faults       faults

	moved           bool
	games, timeouts int
	spent           time.Duration
}

// A rankedLoss is worse if its rank is less, element by element.
type rankedLoss struct {
	Loss
	rank []int
}

func newScorecard(e Entrant, against []string, deals, seats int, budget time.Duration) *scorecard {
	c := &scorecard{Entrant: e, deals: deals, seats: seats, budget: budget}
	c.playing, c.stop = context.WithCancel(context.Background())
	for _, level := range against {
		c.levels = append(c.levels, LevelResult{Level: level})
	}
	return c
}

func (c *scorecard) addGameForTwo(g *gradedGame) {
	level, status := &c.levels[g.level], g.Line.Status()
	switch {
	case g.Fault == nil && status.Results[g.seat] == engine.Win:
		level.add(1)
	case g.Fault == nil && status.Results[g.seat] == engine.Draw:
		level.add(0.5)
	default:
		level.add(0)
		lead := 0
		if status.Points != nil {
			lead = status.Points[g.seat] - status.Points[1-g.seat]
		}
		c.keepIfWorst(g, level.Level, g.level, lead, g.Line.Len())
	}
	c.addTimeAndFault(g)
}

// addGameForOne counts the points that were made, before any fault too, as a contest does.
func (c *scorecard) addGameForOne(g *gradedGame, machinePoints []int) {
	status := g.Line.Status()
	points := status.Points[0]
	for i, theirs := range machinePoints {
		share := 0.5
		if points != theirs {
			share = float64(points) / (float64(points) + float64(theirs))
		}
		c.levels[i].add(share)
	}
	if !slices.Contains(status.Results, engine.Win) {
		c.keepIfWorst(g, "", points)
	}
	c.addTimeAndFault(g)
}

func (l *LevelResult) add(share float64) {
	l.Share += share
	switch {
	case share > 0.5:
		l.Wins++
	case share < 0.5:
		l.Losses++
	default:
		l.Draws++
	}
}

// keepIfWorst keeps a loss if it is among the worst: the first fault of each kind, and then those
// of least rank. Of two that are as bad, or that end alike, the earlier is kept.
func (c *scorecard) keepIfWorst(g *gradedGame, level string, rank ...int) {
	if !g.hasOwnMove() {
		return // there is nothing to review
	}
	class := 1
	if g.Fault != nil {
		if slices.ContainsFunc(c.losses, func(l rankedLoss) bool { return l.Fault != nil && l.Fault.Kind == g.Fault.Kind }) {
			return
		}
		class = 0
	}
	if g.Fault == nil && slices.ContainsFunc(c.losses, func(l rankedLoss) bool { return slices.Equal(l.rank[1:], rank) && ending(l.Line) == ending(g.Line) }) {
		return
	}
	c.losses = append(c.losses, rankedLoss{Loss{g.Game, level, g.number + 1, g.seat + 1}, append([]int{class}, rank...)})
	slices.SortStableFunc(c.losses, func(a, b rankedLoss) int { return slices.Compare(a.rank, b.rank) })
	c.losses = c.losses[:min(len(c.losses), maxLosses)]
}

// addTimeAndFault ends the entrant's play if it has taken too long.
func (c *scorecard) addTimeAndFault(g *gradedGame) {
	c.games++
	c.spent += g.took
	c.moved = c.moved || g.hasOwnMove()
	if g.Fault != nil {
		c.faults.add(&c.Entrant, g.Fault)
	}
	if g.TimedOut {
		c.timeouts++
	}
	if c.timeouts == maxTimeouts || c.spent >= c.budget && c.games%c.gamesPerDeal() == 0 {
		c.stop()
	}
}

func (c *scorecard) gamesPerDeal() int {
	if c.seats == 1 {
		return 1
	}
	return c.seats * len(c.levels)
}

func (c *scorecard) grade() Grade {
	grade := Grade{Entrant: c.Entrant, Faults: c.faults.count, Note: cmp.Or(c.Problem, c.faults.note)}
	sum := 0.0
	for _, level := range c.levels {
		if !c.moved && c.faults.count > 0 { // even a game that the machine threw away at once is lost
			level = LevelResult{Level: level.Level, Losses: c.deals * c.seats}
		}
		level.Share /= float64(max(level.Wins+level.Draws+level.Losses, 1))
		grade.Levels = append(grade.Levels, level)
		sum += level.Share
	}
	grade.Grade = math.Round(1000*sum/float64(len(c.levels))) / 10
	if c.CanPlay() && c.games < c.deals*c.gamesPerDeal() {
		grade.Note = grade.Note.ThenLine(c.whyStopped())
	}
	for _, loss := range c.losses {
		grade.Losses = append(grade.Losses, loss.Loss)
	}
	return grade
}

func (c *scorecard) whyStopped() wording.Text {
	if c.timeouts == maxTimeouts {
		return wording.Textf(
			"It ran out of time in %d games, and so played no more. Its grade is from its first %d games.",
			"Agotó su tiempo en %d partidas, así que no jugó más. La nota sale de sus primeras %d partidas.", maxTimeouts, c.games)
	}
	return wording.Textf(
		"Its games took over %.0f minutes, and so it played no more. Its grade is from %d of the %d deals, and is less precise.",
		"Sus partidas duraron más de %.0f minutos, así que no jugó más. La nota sale de %d de los %d repartos, y es menos precisa.",
		c.budget.Minutes(), c.games/c.gamesPerDeal(), c.deals)
}
