package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
)

const (
	// Results give only differences. The anchor has the rating at which people start.
	anchorLevel  = engine.Medium
	anchorRating = 1500

	ratingGames = 400 // as in the ladder, whose series are then played once
	// ratingReach is how many levels below it each level plays. It would win every game
	// against the others, which tells nothing.
	ratingReach = 2
)

// ratings measures Info.Ratings, in the game as it is played for ratings. Level best,
// which may be slow, plays bestGames against each opponent.
func ratings(game engine.Game, bestGames int) measurement {
	info, levels := game.Info(), engine.Levels()
	return measurement{
		game:    info.ID,
		name:    "ratings",
		subject: fmt.Sprintf("the levels' ratings, with %s at %d", anchorLevel, anchorRating),
		measure: func(r *runner) (string, error) {
			var lines []string
			var pairings []pairing
			for upper, level := range levels {
				spec := seriesSpec{game: game, options: info.Standard, level: level, games: ratingGames}
				if level == engine.Best {
					spec.games = bestGames
				}
				for lower := max(0, upper-ratingReach); lower < upper; lower++ {
					spec.opponent = atLevel(game, levels[lower])
					stats, err := r.play(spec)
					if err != nil {
						return "", err
					}
					pairings = append(pairings, pairing{upper, lower, stats.tally()})
					lines = append(lines, fmt.Sprintf("%s against %s %s", level, levels[lower], stats.formatResults()))
				}
			}
			fitted := fitElo(len(levels), pairings)
			offset := anchorRating - fitted[slices.Index(levels, anchorLevel)]
			for i, level := range levels {
				lines = append(lines, fmt.Sprintf("%s: %.0f measured, %d in the engine", level, fitted[i]+offset, info.Ratings[level]))
			}
			return strings.Join(lines, "\n"), nil
		},
	}
}

// A pairing is a series between two players, with its results from the upper one's side.
type pairing struct {
	upper, lower int
	tally        arena.Tally
}

// fitElo returns the ratings under which the results are most likely, with a draw as half
// a win, and with player 0 at zero. Each player is given one more draw against the next,
// so that a score of 100% makes a finite gap. It iterates by Zermelo's method.
func fitElo(players int, pairings []pairing) []float64 {
	pairings = slices.Clone(pairings)
	for i := range players - 1 {
		pairings = append(pairings, pairing{i + 1, i, arena.Tally{Draws: 1}})
	}
	strengths := slices.Repeat([]float64{1}, players) // the odds of a win are their ratio
	for change := math.Inf(1); change > 1e-10; {
		change = 0
		for i := range strengths {
			scored, expected := scores(i, strengths, pairings)
			strengths[i] *= scored / expected
			change = max(change, math.Abs(scored/expected-1))
		}
	}
	elo := make([]float64, players)
	for i, strength := range strengths {
		elo[i] = 400 * math.Log10(strength/strengths[0])
	}
	return elo
}

// scores returns what a player scored in all, and what the strengths predict.
func scores(player int, strengths []float64, pairings []pairing) (scored, expected float64) {
	for _, p := range pairings {
		if player != p.upper && player != p.lower {
			continue
		}
		wins := p.tally.Wins
		if player == p.lower {
			wins = p.tally.Losses
		}
		scored += float64(wins) + float64(p.tally.Draws)/2
		expected += float64(p.tally.Games()) * strengths[player] / (strengths[p.upper] + strengths[p.lower])
	}
	return scored, expected
}
