// Package strategy chooses moves from the typed boards. Edit it to make the bots
// stronger.
package strategy

import (
	"cmp"
	"slices"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Choose returns a move for a match that has its legal moves filled in.
func Choose(match *gamesv1.Match) *gamesv1.Action {
	best := slices.MaxFunc(match.GetLegalMoves(), func(a, b *gamesv1.Move) int {
		return cmp.Compare(evaluate(match.GetPosition(), a), evaluate(match.GetPosition(), b))
	})
	return &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: best}, ExpectedSequence: match.GetSequence()}
}

func evaluate(position *gamesv1.Position, move *gamesv1.Move) int {
	switch board := position.GetBoard().(type) {
	case *gamesv1.Position_Diamantes:
		return cellsTaken(board.Diamantes.GetRows(), move.GetDiamantes())
	case *gamesv1.Position_G2048:
		return merges(board.G2048.GetRows(), move.GetG2048().GetDirection())
	case *gamesv1.Position_Alak:
		return adjacentEnemies(board.Alak.GetSlots(), move.GetAlak())
	}
	return 0
}

func cellsTaken(rows []*gamesv1.DiamantesRow, move *gamesv1.DiamantesMove) (taken int) {
	r, c := move.GetRow()-1, move.GetColumn()-1
	for _, row := range neighborhood(rows, r) {
		taken += count(neighborhood(row.GetCells(), c), rows[r].GetCells()[c])
	}
	return taken
}

// merges gives two for each tile that meets its equal, and one for a push toward
// the lower left corner.
func merges(rows []*gamesv1.G2048Row, push gamesv1.Direction) (score int) {
	sideways := push == gamesv1.Direction_DIRECTION_LEFT || push == gamesv1.Direction_DIRECTION_RIGHT
	for i := range rows {
		var last int32
		for j := range rows {
			tile := rows[j].GetCells()[i]
			if sideways {
				tile = rows[i].GetCells()[j]
			}
			if tile != 0 && tile == last {
				score += 2
			}
			last = cmp.Or(tile, last)
		}
	}
	if push == gamesv1.Direction_DIRECTION_LEFT || push == gamesv1.Direction_DIRECTION_DOWN {
		score++
	}
	return score
}

// adjacentEnemies gives one for landing next to one enemy, and none for landing
// between two.
func adjacentEnemies(slots []int32, move *gamesv1.AlakMove) int {
	enemy := 3 - slots[move.GetFromSlot()]
	return count(neighborhood(slots, move.GetToSlot()), enemy) % 2
}

// neighborhood returns the item at index and those on either side of it.
func neighborhood[T any](items []T, index int32) []T {
	return items[max(index-1, 0):min(int(index)+2, len(items))]
}

func count(items []int32, value int32) (n int) {
	for _, item := range items {
		if item == value {
			n++
		}
	}
	return n
}
