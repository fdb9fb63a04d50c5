package main

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/engine/diamantes"
	"github.com/gamesd/gamesd/engine/g2048"
)

func TestEveryGameHasItsLadder(t *testing.T) {
	for _, game := range catalog.Games() {
		if chosen, err := selectMeasurements(measurements(), game.Info().ID, "ladder"); len(chosen) != len(engine.Levels())-1 {
			t.Errorf("%s has %d ladder measurements: %v", game.Info().ID, len(chosen), err)
		}
	}
}

func TestAnUnknownMeasurementListsTheKnown(t *testing.T) {
	for _, c := range [][2]string{{"chess", ""}, {"alak", "lad"}, {"2048", "greedy-8"}} {
		if _, err := selectMeasurements(measurements(), c[0], c[1]); err == nil || !strings.Contains(err.Error(), "-game diamantes -only greedy-8") {
			t.Errorf("choosing %q gives %v", c, err)
		}
	}
}

func TestAReportTellsMetFromMissed(t *testing.T) {
	// Two games can show a share of wins, but never a clear lead.
	for name, want := range map[string]string{"random": "\n  met: ", "ladder-medium": "\n  MISSED: "} {
		chosen, err := selectMeasurements(measurements(), "alak", name)
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		r := runner{maxGames: 2, workers: 2, progress: io.Discard}
		if err := r.report(&out, chosen); err != nil || !strings.Contains(out.String(), "2 won, 0 drawn, 0 lost") || !strings.Contains(out.String(), want) {
			t.Errorf("got %v and the report:\n%s", err, &out)
		}
	}
}

func TestTileGoalsCountLargerTilesToo(t *testing.T) {
	var finalPositions []engine.Position
	for _, tile := range []string{"512", "1024", "2048"} {
		end, err := g2048.Puzzle().Parse("0,0,0,0/0,0,0,0/0,0,0,0/2,0,0," + tile)
		if err != nil {
			t.Fatal(err)
		}
		finalPositions = append(finalPositions, end)
	}
	if got := countReaching(finalPositions, 1024); got != 2 {
		t.Errorf("%d games reached 1024, want 2", got)
	}
}

func TestGreedyTakesTheMostAndBreaksTiesAtRandom(t *testing.T) {
	line, err := lineFrom(diamantes.Game(), "0,0,0,0/0,0,0,0/1,1,1,3/2,2,2,3")
	if err != nil {
		t.Fatal(err)
	}
	rng, seen := rand.New(rand.NewPCG(seed, 0)), map[string]bool{}
	for range 20 {
		move, err := greedy(line, rng, neverStop)
		if err != nil {
			t.Fatal(err)
		}
		seen[move.String()] = true
	}
	if len(seen) != 2 || !seen["3,2"] || !seen["4,2"] {
		t.Errorf("greedy plays %v, want 3,2 and 4,2", seen)
	}
}
