// Package arena plays machines against each other, or against the deal, and
// says how well they did.
package arena

import (
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine"
)

// A Series is a repeatable run of games between machines.
//
// Its entrants take turns on each deal. In a game for two there are two, and
// they play every deal from both seats; in a game for one there may be any
// number, and each plays every deal alone.
type Series struct {
	Game     engine.Game
	Options  engine.Options
	Entrants []engine.Machine
	Seed     uint64
}

// A Bout is one finished game of a series.
type Bout struct {
	Line     engine.Line
	Entrants []int // who sat in each seat, as indexes into Series.Entrants
}

// Play plays the game with the given index, from 0. The games do not depend on
// each other, so they may be played in any order or at once.
func (s Series) Play(index int, pulse engine.Pulse) (Bout, error) {
	entrants := make([]int, s.Game.Info().Seats)
	for seat := range entrants {
		entrants[seat] = (index + seat) % len(s.Entrants)
	}
	luck, thought := s.generator(2*(index/len(s.Entrants))), s.generator(2*index+1)

	start, err := s.Game.New(s.Options, luck)
	if err != nil {
		return Bout{}, err
	}
	line := engine.NewLine(s.Game, start)
	for !line.Status().Over() {
		// A weak machine never searches long enough to pulse by itself.
		if err := pulse(); err != nil {
			return Bout{}, err
		}
		move, err := s.Entrants[entrants[line.Status().Seat-1]](line, thought, pulse)
		if err != nil {
			return Bout{}, err
		}
		if line, err = line.Play(move, engine.Chance{Rand: luck}); err != nil {
			return Bout{}, err
		}
	}
	return Bout{line, entrants}, nil
}

func (s Series) generator(stream int) *rand.Rand {
	var key [32]byte
	for i := range 8 {
		key[i], key[8+i] = byte(s.Seed>>(8*i)), byte(uint64(stream)>>(8*i))
	}
	return rand.New(rand.NewChaCha8(key))
}
