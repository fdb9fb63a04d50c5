package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
)

// A Seed decides a deal, what chance does at each move, and how machines break
// ties. Each use gets a generator of its own through a hash, so seeing one tells
// nothing of another, and a move that is undone and made again gets the same tile.
type Seed [32]byte

// SeedOf returns the seed for a number that someone chose.
func SeedOf(number int64) Seed {
	return sha256.Sum256(binary.BigEndian.AppendUint64(nil, uint64(number)))
}

// Deal returns the generator for the starting position.
func (s Seed) Deal() *rand.Rand { return s.generator('d', 0) }

// Move returns the generator for what follows the move with this number, from 1.
func (s Seed) Move(number int) *rand.Rand { return s.generator('c', number) }

// Machine returns the generator for a machine that chooses the move with this
// number.
func (s Seed) Machine(number int) *rand.Rand { return s.generator('m', number) }

// SwapsSeats is the toss of a coin for who starts.
func (s Seed) SwapsSeats() bool { return s.generator('s', 0).IntN(2) == 1 }

func (s Seed) generator(use byte, number int) *rand.Rand {
	source := &lazySource{}
	copy(source.input[:], s[:])
	source.input[len(s)] = use
	binary.BigEndian.PutUint64(source.input[len(s)+1:], uint64(number))
	return rand.New(source)
}

// A lazySource puts off the hash and the cipher until the first draw, since most
// moves leave nothing to chance.
type lazySource struct {
	input  [len(Seed{}) + 1 + 8]byte
	cipher *rand.ChaCha8
}

func (s *lazySource) Uint64() uint64 {
	if s.cipher == nil {
		s.cipher = rand.NewChaCha8(sha256.Sum256(s.input[:]))
	}
	return s.cipher.Uint64()
}
