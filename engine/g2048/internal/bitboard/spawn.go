package bitboard

import "math/rand/v2"

// SpawnsPerFour sets the odds of a random new tile: one in this many is a 4.
const SpawnsPerFour = 10

// RandomSpawn draws a new tile for a board that has room for it.
func (b Board) RandomSpawn(rng *rand.Rand) (cell int, r Rank) {
	cell = b.Empty().Random(rng)
	if rng.IntN(SpawnsPerFour) == 0 {
		return cell, 2
	}
	return cell, 1
}

// Random returns one of the cells, which must not be none.
func (s CellSet) Random(rng *rand.Rand) int {
	for range rng.IntN(s.Count()) {
		s = s.Rest()
	}
	return s.First()
}
