package main

import (
	"fmt"
	"time"

	"github.com/gamesd/gamesd/engine/arena"
)

func formatPercent(e arena.Estimate) string {
	return fmt.Sprintf("%.1f%% (%.1f to %.1f)", 100*e.Mean, 100*e.Low, 100*e.High)
}

func formatPoints(e arena.Estimate) string {
	return fmt.Sprintf("%.0f (%.0f to %.0f)", e.Mean, e.Low, e.High)
}

func formatMillis(d time.Duration) string {
	if d >= 100*time.Millisecond {
		return fmt.Sprintf("%d ms", d.Milliseconds())
	}
	return fmt.Sprintf("%.3f ms", d.Seconds()*1000)
}

// share estimates the probability of something that happened in count of total
// games.
func share(count, total int) arena.Estimate {
	return arena.Tally{Wins: count, Losses: total - count}.Score()
}

func (stats *seriesStats) formatTimePerMove() string { return formatMillis(stats.perMove) + " a move" }

// formatResults describes the results of a two-player series.
func (stats *seriesStats) formatResults() string {
	tally := stats.tally()
	return fmt.Sprintf("scores %s: %d won, %d drawn, %d lost; %s",
		formatPercent(tally.Score()), tally.Wins, tally.Draws, tally.Losses, stats.formatTimePerMove())
}

// describe summarizes a series, finished or not.
func (spec seriesSpec) describe(stats *seriesStats) string {
	if spec.summary != nil {
		return spec.summary(stats)
	}
	if len(stats.tallies) > 1 {
		return stats.formatResults()
	}
	tally := stats.tally()
	return fmt.Sprintf("%d won; mean score %s; %s", tally.Wins, formatPoints(tally.Points()), stats.formatTimePerMove())
}
