package enginetest_test

import (
	"maps"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
)

// This file checks what rated matches and contests assume of a game's Info.

func TestTheStandardGameSetsEveryOption(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		info := game.Info()
		if resolved, err := info.Resolve(info.Standard); err != nil || !maps.Equal(resolved, info.Standard) {
			t.Errorf("the standard options %v resolve to %v: %v", info.Standard, resolved, err)
		}
	})
}

func TestStartsVaryByTheDealOrElseByAnOpening(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		info := game.Info()
		deals, openings := map[string]bool{}, map[string]bool{}
		for seed := range int64(10) {
			start, err := game.New(info.Standard, engine.SeedOf(seed).Deal())
			if err != nil {
				t.Fatal(err)
			}
			opened, err := arena.Deal(game, info.Standard, engine.SeedOf(seed).Deal(), t.Context().Err)
			if err != nil {
				t.Fatal(err)
			}
			deals[start.String()], openings[opened.String()] = true, true
			if opened.Status().Seat != 1 {
				t.Errorf("after an opening of %d moves, seat %d is to move", info.OpeningMoves, opened.Status().Seat)
			}
		}
		if (len(deals) == 1) != (info.OpeningMoves > 0) || len(openings) < 2 {
			t.Errorf("%d deals and openings of %d moves give %d starts", len(deals), info.OpeningMoves, len(openings))
		}
	})
}

func TestEachLevelOfAGameForTwoIsRatedAboveTheOneBefore(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		info, levels := game.Info(), engine.Levels()
		if info.Seats == 1 || info.Ratings == nil {
			levels = nil
		}
		if len(info.Ratings) != len(levels) {
			t.Errorf("a game for %d has the ratings %v", info.Seats, info.Ratings)
		}
		below := 0
		for _, level := range levels {
			rating := info.Ratings[level]
			if rating <= below || !fitsInt32(rating) {
				t.Errorf("%s is rated %d, after %d", level, rating, below)
			}
			below = rating
		}
	})
}
