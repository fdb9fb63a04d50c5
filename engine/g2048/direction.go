package g2048

import "fmt"

// A Direction is a move: the way in which the tiles are pushed.
type Direction int

// The directions.
const (
	Up Direction = iota
	Down
	Left
	Right

	directions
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
