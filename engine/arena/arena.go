// Package arena plays series of games between machines, or by one machine alone,
// and computes statistics of the results.
package arena

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
)

// A Series is a repeatable sequence of games between machines.
//
// Its entrants, the machines that take part, share each starting position (a
// deal). In a two-player game there are two, and they play every deal from both
// seats. In a one-player game there may be any number, and each plays every deal
// alone.
type Series struct {
	Game     engine.Game
	Options  engine.Options
	Entrants []engine.Machine
	Seed     uint64
}

// A PlayedGame is one finished game of a [Series]: its moves, and who played them.
type PlayedGame struct {
	Line     engine.Line
	Entrants []int // who sat in each seat, as indexes into Series.Entrants
}

// Play plays the game with the given index, from 0. The games do not depend on
// each other, so they may be played in any order or concurrently. It fails with
// [engine.ErrInvalidOption] if there are no entrants.
func (s Series) Play(index int, yield engine.Yield) (PlayedGame, error) {
	if len(s.Entrants) == 0 {
		return PlayedGame{}, engine.Refuse(engine.ErrInvalidOption, "the series has no entrants: give it a machine for each seat")
	}
	entrants := make([]int, s.Game.Info().Seats)
	for seat := range entrants {
		entrants[seat] = (index + seat) % len(s.Entrants)
	}
	chanceRand, machineRand := s.newRand(2*(index/len(s.Entrants))), s.newRand(2*index+1)

	start, err := s.Game.New(s.Options, chanceRand)
	if err != nil {
		return PlayedGame{}, err
	}
	line := engine.NewLine(s.Game, start)
	for !line.Status().Over() {
		// A weak machine never searches long enough to call yield itself.
		if err := yield(); err != nil {
			return PlayedGame{}, err
		}
		move, err := s.Entrants[entrants[line.Status().Seat-1]](line, machineRand, yield)
		if err != nil {
			return PlayedGame{}, err
		}
		if line, err = line.Play(move, engine.Chance{Rand: chanceRand}); err != nil {
			return PlayedGame{}, err
		}
	}
	return PlayedGame{line, entrants}, nil
}

// newRand returns one of the independent generators that the seed determines.
func (s Series) newRand(stream int) *rand.Rand {
	var key [32]byte
	for i := range 8 {
		key[i], key[8+i] = byte(s.Seed>>(8*i)), byte(uint64(stream)>>(8*i))
	}
	return rand.New(rand.NewChaCha8(key))
}
