package bitboard

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// pushTiles is the rule as people state it, on tiles listed from the wall.
func pushTiles(tiles []int) (pushed []int, points int) {
	tiles = slices.DeleteFunc(slices.Clone(tiles), func(tile int) bool { return tile == 0 })
	for len(tiles) > 0 {
		if len(tiles) > 1 && tiles[0] == tiles[1] && tiles[0] < 1<<MaxRank {
			pushed, points, tiles = append(pushed, 2*tiles[0]), points+2*tiles[0], tiles[2:]
		} else {
			pushed, tiles = append(pushed, tiles[0]), tiles[1:]
		}
	}
	return append(pushed, make([]int, Side-len(pushed))...), points
}

// lane returns the tiles of a row or column, from the wall that d pushes to.
func lane(b Board, d int, index int) []int {
	tiles := make([]int, Side)
	for i := range tiles {
		if d == Left || d == Right {
			tiles[i] = b.At(index*Side + i).Tile()
		} else {
			tiles[i] = b.At(i*Side + index).Tile()
		}
	}
	if d == Right || d == Down {
		slices.Reverse(tiles)
	}
	return tiles
}

func checkPush(t *testing.T, b Board, d int, lanes int) {
	t.Helper()
	pushed, total := Slides().Pushes(b)[d], 0
	for i := range lanes {
		want, points := pushTiles(lane(b, d, i))
		if got := lane(pushed, d, i); !slices.Equal(got, want) {
			t.Fatalf("%v pushed %v gives %v, want %v", lane(b, d, i), d, got, want)
		}
		total += points
	}
	if got := pushed.MergePoints() - b.MergePoints(); got != total {
		t.Fatalf("%016x pushed %v scores %d, want %d", b, d, got, total)
	}
}

func TestEveryRowSlidesByTheRule(t *testing.T) {
	for b := range Board(RowCount) {
		checkPush(t, b, Left, 1)
		checkPush(t, b, Right, 1)
	}
}

func TestBoardsSlideInEveryDirection(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		b := Board(rng.Uint64() & rng.Uint64()) // thinned, so that gaps and pairs are common
		for d := range Directions {
			checkPush(t, b, d, Side)
		}
	}
}
