package judge

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine"
)

const (
	// maxAbsences is how many games lost without a move, with no move between them, forfeit the
	// rest, as in a contest.
	maxAbsences = 3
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

	scheduled int           // games against each level
	levels    []LevelResult // with the sum of the shares in place of their mean
	losses    []rankedLoss
	faults    faults

	moved                     bool
	games, absences, timeouts int
}

// A rankedLoss is worse if its rank is less, element by element.
type rankedLoss struct {
	Loss
	rank []int
}

func newScorecard(e Entrant, against []string, scheduled int) *scorecard {
	c := &scorecard{Entrant: e, scheduled: scheduled}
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
	c.addConduct(g)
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
	c.addConduct(g)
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
	class := 1
	if g.Fault != nil {
		if slices.Contains(c.faults.kinds, g.Fault.Kind) {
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

// addConduct notes whether the entrant moved and any fault, and stops it if it has had too many.
func (c *scorecard) addConduct(g *gradedGame) {
	c.games++
	if g.Line.Len() > g.seat {
		c.moved, c.absences = true, 0
	} else if g.Fault != nil {
		c.absences++
	}
	if g.Fault != nil {
		c.faults.add(&c.Entrant, g.Fault)
	}
	if g.TimedOut {
		c.timeouts++
	}
	if c.absences == maxAbsences || c.timeouts == maxTimeouts {
		c.stop()
	}
}

func (c *scorecard) grade() Grade {
	grade := Grade{Entrant: c.Entrant, Faults: c.faults.count, Note: cmp.Or(c.Problem, c.faults.note)}
	unplayed, sum := false, 0.0
	for _, level := range c.levels {
		games := level.Wins + level.Draws + level.Losses
		unplayed = unplayed || games < c.scheduled
		switch {
		case !c.moved && c.faults.count > 0: // even a game that the machine threw away at once is lost
			level = LevelResult{Level: level.Level, Losses: c.scheduled}
		case c.absences == maxAbsences:
			level.Losses += c.scheduled - games
			level.Share /= float64(c.scheduled)
		case games > 0:
			level.Share /= float64(games)
		}
		grade.Levels = append(grade.Levels, level)
		sum += level.Share
	}
	grade.Grade = math.Round(1000*sum/float64(len(c.levels))) / 10
	if unplayed && c.CanPlay() {
		grade.Note = grade.Note.Then(c.whyStopped())
	}
	for _, loss := range c.losses {
		grade.Losses = append(grade.Losses, loss.Loss)
	}
	return grade
}

func (c *scorecard) whyStopped() wording.Text {
	if c.absences == maxAbsences {
		return wording.Textf(
			"\nIt lost %d games in a row without a move, and so forfeited the rest.",
			"\nPerdió %d partidas seguidas sin hacer ninguna jugada, así que las demás se le dan por perdidas.", maxAbsences)
	}
	return wording.Textf(
		"\nIt ran out of time in %d games, and so played no more. Its grade is from its first %d games.",
		"\nAgotó su tiempo en %d partidas, así que no jugó más. La nota sale de sus primeras %d partidas.", maxTimeouts, c.games)
}
