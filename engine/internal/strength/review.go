package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
	"github.com/gamesd/gamesd/engine/review"
)

// Marks are checked by playouts that are not the review's own: by stronger players,
// through the public rules, and for longer.
const (
	checkPlayouts = 1000
	checkMoves    = 100
	// In a game without chance, one move in so many is random, or all playouts would be the same.
	checkSlipInterval = 20
)

// reviewMeasurements measure the review of a game for one.
func reviewMeasurements(game engine.Game) []measurement {
	id := game.Info().ID
	return []measurement{
		{id, "review-random", "the values and the last marks in games by random", reviewed(game, engine.Random, 10, describeEnds)},
		{id, "review-easy", "the marks in games by easy, checked by playouts", reviewed(game, engine.Easy, 40, describeChecked)},
		{id, "review-best", "the marks in games by best", reviewed(game, engine.Best, 10, describeMarks)},
	}
}

// A reviewedGame is a game with the judgement of each move.
type reviewedGame struct {
	line  engine.Line
	moves []review.Judgement
}

// reviewed returns a function that plays games with the default options, reviews and describes them.
func reviewed(game engine.Game, level engine.Level, count int, describe func([]reviewedGame) (string, error)) func(*runner) (string, error) {
	return func(r *runner) (string, error) {
		stats, err := r.play(seriesSpec{game: game, level: level, games: count})
		if err != nil {
			return "", err
		}
		games := make([]reviewedGame, len(stats.lines))
		for i, line := range stats.lines {
			games[i].line = line
			run := func(search func(engine.Yield)) error { search(neverStop); return nil }
			if err := review.Moves(line, run, func(j review.Judgement) error { games[i].moves = append(games[i].moves, j); return nil }); err != nil {
				return "", err
			}
		}
		return describe(games)
	}
}

func marked(games []reviewedGame) (marks []review.Judgement, moves int) {
	for _, g := range games {
		moves += len(g.moves)
		marks = append(marks, slices.DeleteFunc(slices.Clone(g.moves), func(j review.Judgement) bool { return j.Mistake == review.NoMistake })...)
	}
	return marks, moves
}

func describeMarks(games []reviewedGame) (string, error) {
	marks, moves := marked(games)
	return fmt.Sprintf("%d marks in %d moves of %d games", len(marks), moves, len(games)), nil
}

func describeEnds(games []reviewedGame) (string, error) {
	const span = 10
	var first, last float64
	avoidable, markedFatal := 0, 0
	for _, g := range games {
		for i := range span {
			first += g.moves[i].Played.Value
			last += g.moves[len(g.moves)-1-i].Played.Value
		}
		end := g.moves[len(g.moves)-1]
		evaluations := g.line.Game().Analyze(g.line.Back(1), func() error { return errors.New("the risks need no search") })
		if slices.ContainsFunc(evaluations, func(e engine.Evaluation) bool { return e.Consequence.Risk == 0 }) {
			avoidable++
			if end.Mistake == review.ChangedVerdict {
				markedFatal++
			}
		}
	}
	values := float64(span * len(games))
	return fmt.Sprintf("the mean value is %.0f in the first %d moves and %.0f in the last %[2]d; of %[4]d last pushes where another could not have lost at once, %d are ??",
		first/values, span, last/values, avoidable, markedFatal), nil
}

func describeChecked(games []reviewedGame) (string, error) {
	marks, moves := marked(games)
	general := len(marks) - len(slices.DeleteFunc(slices.Clone(marks), func(j review.Judgement) bool { return j.Played.Drawback.Kind == engine.FillsBoard }))
	var text strings.Builder
	fmt.Fprintf(&text, "%d marks in %d moves; %d have only the general reason", len(marks), moves, general)
	game, rng := games[0].line.Game(), rand.New(rand.NewPCG(seed, 0))
	for _, level := range []engine.Level{engine.Medium, engine.Hard} {
		byOrder := map[int]int{}
		for _, j := range marks {
			played, errPlayed := movesSurvived(engine.NewLine(game, j.Position), j.Played.Move, level, rng)
			best, errBest := movesSurvived(engine.NewLine(game, j.Position), j.Best.Move, level, rng)
			if err := errors.Join(errPlayed, errBest); err != nil {
				return "", err
			}
			byOrder[cmp.Compare(played, best)]++
		}
		fmt.Fprintf(&text, "\nfor %s, %d are worse than the move suggested, %s; %d do the same, and %d better",
			level, byOrder[-1], formatPercent(share(byOrder[-1], len(marks))), byOrder[0], byOrder[1])
	}
	return text.String(), nil
}

// movesSurvived adds up the lengths of playouts that begin with a move. A win counts as the full length.
func movesSurvived(start engine.Line, first engine.Move, level engine.Level, rng *rand.Rand) (total int, err error) {
	player, hasChance := start.Game().Machine(level), start.Game().Info().Chance
	for range checkPlayouts {
		line, move := start, first
		for {
			if line, err = line.Play(move, engine.Chance{Rand: rng}); err != nil {
				return 0, err
			}
			if line.Status().Over() || line.Len() == checkMoves {
				break
			}
			machine := player
			if !hasChance && rng.IntN(checkSlipInterval) == 0 {
				machine = search.Random
			}
			if move, err = machine(line, rng, neverStop); err != nil {
				return 0, err
			}
		}
		if status := line.Status(); status.Over() && status.Results[0] == engine.Loss {
			total += line.Len()
		} else {
			total += checkMoves + 1
		}
	}
	return total, nil
}
