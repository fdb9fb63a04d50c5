package g2048

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// pushTiles is the rule as people state it, on tiles listed from the wall.
func pushTiles(tiles []int) (pushed []int, points int) {
	tiles = slices.DeleteFunc(slices.Clone(tiles), func(tile int) bool { return tile == 0 })
	for len(tiles) > 0 {
		if len(tiles) > 1 && tiles[0] == tiles[1] && tiles[0] < maxTarget {
			pushed, points, tiles = append(pushed, 2*tiles[0]), points+2*tiles[0], tiles[2:]
		} else {
			pushed, tiles = append(pushed, tiles[0]), tiles[1:]
		}
	}
	return append(pushed, make([]int, side-len(pushed))...), points
}

// lane returns the tiles of a row or column, from the wall that d pushes to.
func lane(b board, d Direction, index int) []int {
	tiles := make([]int, side)
	for i := range tiles {
		if d == Left || d == Right {
			tiles[i] = b.at(index*side + i).tile()
		} else {
			tiles[i] = b.at(i*side + index).tile()
		}
	}
	if d == Right || d == Down {
		slices.Reverse(tiles)
	}
	return tiles
}

func checkPush(t *testing.T, b board, d Direction, lanes int) {
	t.Helper()
	pushed, total := slides().pushes(b)[d], 0
	for i := range lanes {
		want, points := pushTiles(lane(b, d, i))
		if got := lane(pushed, d, i); !slices.Equal(got, want) {
			t.Fatalf("%v pushed %v gives %v, want %v", lane(b, d, i), d, got, want)
		}
		total += points
	}
	if got := pushed.mergePoints() - b.mergePoints(); got != total {
		t.Fatalf("%016x pushed %v scores %d, want %d", b, d, got, total)
	}
}

func TestEveryRowSlidesByTheRule(t *testing.T) {
	for b := range board(rowCount) {
		checkPush(t, b, Left, 1)
		checkPush(t, b, Right, 1)
	}
}

func TestBoardsSlideInEveryDirection(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		b := board(rng.Uint64() & rng.Uint64()) // thinned, so that gaps and pairs are common
		for d := range directions {
			checkPush(t, b, d, side)
		}
	}
}
