package main

import (
	"fmt"
	"time"

	"github.com/gamesd/gamesd/engine/arena"
)

func percent(e arena.Estimate) string {
	return fmt.Sprintf("%.1f%% (%.1f to %.1f)", 100*e.Mean, 100*e.Low, 100*e.High)
}

func amount(e arena.Estimate) string {
	return fmt.Sprintf("%.0f (%.0f to %.0f)", e.Mean, e.Low, e.High)
}

func millis(d time.Duration) string {
	if d >= 100*time.Millisecond {
		return fmt.Sprintf("%d ms", d.Milliseconds())
	}
	return fmt.Sprintf("%.3f ms", d.Seconds()*1000)
}

// share estimates how often something happens that did in count of total games.
func share(count, total int) arena.Estimate {
	return arena.Tally{Wins: count, Losses: total - count}.Score()
}

func (t *trial) pace() string { return millis(t.perMove) + " a move" }

// record describes a trial of a game for two.
func (t *trial) record() string {
	tally := t.tally()
	return fmt.Sprintf("scores %s: %d won, %d drawn, %d lost; %s",
		percent(tally.Score()), tally.Wins, tally.Draws, tally.Losses, t.pace())
}

// describe tells how a contest stands, finished or not.
func (c contest) describe(t *trial) string {
	if c.summary != nil {
		return c.summary(t)
	}
	if len(t.tallies) > 1 {
		return t.record()
	}
	tally := t.tally()
	return fmt.Sprintf("%d won; mean score %s; %s", tally.Wins, amount(tally.Points()), t.pace())
}
