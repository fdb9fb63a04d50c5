package games

import (
	"crypto/rand"

	"github.com/gamesd/gamesd/engine"
)

// NewSeed returns the seed for a caller's number, or a secret random one if chosen
// is nil.
func NewSeed(chosen *int64) (seed engine.Seed) {
	if chosen != nil {
		return engine.SeedOf(*chosen)
	}
	rand.Read(seed[:])
	return seed
}
