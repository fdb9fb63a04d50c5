package g2048

import (
	"fmt"

	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
)

// A Direction is a move: the way in which the tiles are pushed.
type Direction int

// The directions.
const (
	Up    Direction = bitboard.Up
	Down  Direction = bitboard.Down
	Left  Direction = bitboard.Left
	Right Direction = bitboard.Right

	directions Direction = bitboard.Directions
)

var directionNames = [directions]string{Up: "up", Down: "down", Left: "left", Right: "right"}

// String returns the direction's name in lower case.
func (d Direction) String() string {
	if !d.valid() {
		return fmt.Sprintf("Direction(%d)", int(d))
	}
	return directionNames[d]
}

func (d Direction) valid() bool { return d >= 0 && d < directions }
