package arena_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/engine/diamantes"
	"github.com/gamesd/gamesd/engine/g2048"
)

var errStop = errors.New("stop")

func neverStop() error { return nil }

func randomSeries(game engine.Game) arena.Series {
	return arena.Series{Game: game, Entrants: []engine.Machine{game.Machine(engine.Random), game.Machine(engine.Random)}, Seed: 1}
}

func play(t *testing.T, s arena.Series, index int) arena.PlayedGame {
	t.Helper()
	played, err := s.Play(index, neverStop)
	if err != nil || !played.Line.Status().Over() {
		t.Fatalf("game %d did not end: %v", index, err)
	}
	return played
}

func TestEachDealIsPlayedByEachEntrantInTurn(t *testing.T) {
	for _, c := range []struct {
		game   engine.Game
		seated [][]int
	}{
		{diamantes.Game(), [][]int{{0, 1}, {1, 0}, {0, 1}}},
		{g2048.Classic(), [][]int{{0}, {1}, {0}}},
	} {
		var deals []string
		for index, want := range c.seated {
			played := play(t, randomSeries(c.game), index)
			if deals = append(deals, played.Line.Start().String()); !slices.Equal(played.Entrants, want) {
				t.Errorf("game %d seats %v, want %v", index, played.Entrants, want)
			}
		}
		if deals[0] != deals[1] || deals[1] == deals[2] {
			t.Errorf("the deals are %q", deals)
		}
	}
}

func TestAnEntrantMovesForItsOwnSeat(t *testing.T) {
	s, seats := randomSeries(diamantes.Game()), map[int]bool{}
	s.Entrants[0] = func(line engine.Line, _ *rand.Rand, _ engine.Yield) (engine.Move, error) {
		seats[line.Status().Seat] = true
		return line.Position().Moves()[0], nil
	}
	if play(t, s, 1); len(seats) != 1 || !seats[2] {
		t.Errorf("in the second game the first entrant moved for %v", seats)
	}
}

func TestAGameDependsOnlyOnItsSeedAndIndex(t *testing.T) {
	s := randomSeries(g2048.Classic())
	first := play(t, s, 5).Line.Steps()
	if other := play(t, s, 4).Line.Steps(); reflect.DeepEqual(other, first) {
		t.Error("two games went the same way")
	}
	if again := play(t, s, 5).Line.Steps(); !reflect.DeepEqual(again, first) {
		t.Error("the same game went another way")
	}
	s.Seed += 1 << 63
	if other := play(t, s, 5).Line.Steps(); reflect.DeepEqual(other, first) {
		t.Error("another seed gave the same game")
	}
}

func TestWhatStopsAGame(t *testing.T) {
	s := randomSeries(diamantes.Game())
	if _, err := s.Play(0, func() error { return errStop }); !errors.Is(err, errStop) {
		t.Errorf("a failing yield gives %v", err)
	}
	s.Entrants[1] = func(engine.Line, *rand.Rand, engine.Yield) (engine.Move, error) { return nil, errStop }
	if _, err := s.Play(0, neverStop); !errors.Is(err, errStop) {
		t.Errorf("a failing machine gives %v", err)
	}
	s.Entrants[1] = func(engine.Line, *rand.Rand, engine.Yield) (engine.Move, error) { return diamantes.Cell{}, nil }
	if _, err := s.Play(0, neverStop); !errors.Is(err, engine.ErrIllegalMove) {
		t.Errorf("a move off the board gives %v", err)
	}
	s.Options = engine.Options{"size": 3}
	if _, err := s.Play(0, neverStop); !errors.Is(err, engine.ErrInvalidOption) {
		t.Errorf("a bad option gives %v", err)
	}
	if _, err := (arena.Series{Game: s.Game}).Play(0, neverStop); !errors.Is(err, engine.ErrInvalidOption) {
		t.Errorf("no entrants give %v", err)
	}
}
