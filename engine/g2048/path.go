package g2048

import "github.com/gamesd/gamesd/engine"

// A Slide is the path of one tile in a push. Two tiles that merge have the same To.
type Slide struct{ From, To engine.Cell }

// Slides returns where a push would take each tile, even one that stays where it is.
// It returns nil if the push is illegal.
func (p Position) Slides(d Direction) []Slide {
	pushed, err := p.push(d)
	if err != nil {
		return nil
	}
	var paths []Slide
	for lane := range side {
		// Tiles keep their order, so each goes to the first that still lacks some of its value.
		depth, filled := 0, 0
		for from := range side {
			source := cellOf(p.board, d.cellAt(lane, from))
			if source.Value == 0 {
				continue
			}
			destination := cellOf(pushed.board, d.cellAt(lane, depth))
			paths = append(paths, Slide{source, destination})
			if filled += source.Value; filled == destination.Value {
				depth, filled = depth+1, 0
			}
		}
	}
	return paths
}

func cellOf(b board, index int) engine.Cell {
	return engine.Cell{Index: index, Value: b.At(index).Tile()}
}

// cellAt returns the cell of a row or column that is depth cells from the wall that d pushes to.
func (d Direction) cellAt(lane, depth int) int {
	if d == Down || d == Right {
		depth = side - 1 - depth
	}
	if d == Left || d == Right {
		return lane*side + depth
	}
	return depth*side + lane
}
