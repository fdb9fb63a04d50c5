package diamantes

import (
	"cmp"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/phrase"
)

// A Position is a board, the points and the seat to move. Only [Game] makes
// valid ones. Positions can be compared with ==.
type Position struct {
	cells  string // column by column, each from the top, since a move changes three at most
	size   int
	left   int // cells that are not empty
	mover  int // an index into points
	points [2]int
}

// A Cell is a place on the board, and the move that picks it. Rows and columns
// count from 1 at the top left.
type Cell struct{ Row, Column int }

// Size returns the number of rows, which is also the number of columns.
func (p Position) Size() int { return p.size }

// At returns the number in a cell, or 0 if it is empty. Rows and columns run
// from 1 to Size.
func (p Position) At(row, column int) int { return int(p.column(column)[row-1]) }

func (p Position) column(column int) string { return p.cells[(column-1)*p.size : column*p.size] }

// Options implements [engine.Position].
func (p Position) Options() engine.Options {
	options := engine.Options{sizeOption: p.size}
	if komi := p.komi(); komi > 0 {
		options[komiOption] = komi
	}
	return options
}

// Status implements [engine.Position].
func (p Position) Status() engine.Status {
	status := engine.Status{Points: []int{p.points[0], p.points[1]}, Komi: p.komi()}
	if p.left > 0 {
		status.Seat = p.mover + 1
	} else {
		margin := p.points[0] - p.points[1]
		status.Results = []engine.Result{resultOf(margin), resultOf(-margin)}
	}
	return status
}

// komi returns the points that no empty cell accounts for.
func (p Position) komi() int { return max(0, p.points[0]+p.points[1]-(len(p.cells)-p.left)) }

// lead is how many points the mover is ahead.
func (p Position) lead() int { return p.points[p.mover] - p.points[1-p.mover] }

// resultOf returns the result for a seat that ends margin points ahead.
func resultOf(margin int) engine.Result { return engine.Draw + engine.Result(cmp.Compare(margin, 0)) }

// Moves lists the cells that are not empty, row by row.
func (p Position) Moves() []engine.Move {
	moves := make([]engine.Move, 0, p.left)
	for row := 1; row <= p.size; row++ {
		for column := 1; column <= p.size; column++ {
			if p.At(row, column) != 0 {
				moves = append(moves, Cell{row, column}.asMove())
			}
		}
	}
	return moves
}

// Apply implements [engine.Position]. The effect lists the removed cells row by
// row, where they stood before the fall.
func (p Position) Apply(move engine.Move, chance engine.Chance) (engine.Position, engine.Effect, error) {
	pick, err := p.checkMove(move, chance)
	if err != nil {
		return nil, engine.Effect{}, err
	}
	after, removed := p.play(pick)
	return after, engine.Effect{Removed: removed}, nil
}

// play makes a legal move.
func (p Position) play(pick Cell) (after Position, removed []engine.Cell) {
	removed = p.removedBy(pick)
	p.cells = p.cellsAfter(pick)
	p.left -= len(removed)
	p.points[p.mover] += len(removed)
	p.mover = 1 - p.mover
	return p, removed
}

func (p Position) checkMove(move engine.Move, chance engine.Chance) (Cell, error) {
	pick, ok := move.(Cell)
	switch {
	case p.left == 0:
		return Cell{}, engine.Refuse(engine.ErrGameOver, "the game is over: the board is empty")
	case !ok:
		return Cell{}, engine.Refuse(engine.ErrIllegalMove, "%v is not a move of Diamantes: %s", move, moveAdvice)
	case !p.inRange(pick.Row):
		return Cell{}, p.offBoard("row", pick.Row)
	case !p.inRange(pick.Column):
		return Cell{}, p.offBoard("column", pick.Column)
	case p.At(pick.Row, pick.Column) == 0:
		return Cell{}, engine.Refuse(engine.ErrIllegalMove, "cell %v is empty: pick one that holds a number", pick)
	case chance.Rand == nil && chance.Record != "":
		return Cell{}, engine.Refuse(engine.ErrIllegalMove,
			"chance has no say in a move of Diamantes: leave out %s", phrase.Quote(chance.Record))
	}
	return pick, nil
}

// inRange reports whether the board has a row, or a column, of that number.
func (p Position) inRange(number int) bool { return 1 <= number && number <= p.size }

func (p Position) offBoard(axis string, number any) error {
	return engine.Refuse(engine.ErrIllegalMove, "%s %v is off the board: %ss are 1 to %d", axis, number, axis, p.size)
}

// around returns the first and last of the rows, or columns, within one of the
// given one.
func (p Position) around(number int) (first, last int) {
	return max(1, number-1), min(p.size, number+1)
}

// Removes returns the cells that a pick would take, as the effect of Apply lists them,
// without making the move. It returns nil if the pick is illegal.
func (p Position) Removes(pick Cell) []engine.Cell {
	if p.inRange(pick.Row) && p.inRange(pick.Column) && p.At(pick.Row, pick.Column) != 0 {
		return p.removedBy(pick)
	}
	return nil
}

func (p Position) removedBy(pick Cell) []engine.Cell {
	number := p.At(pick.Row, pick.Column)
	top, bottom := p.around(pick.Row)
	first, last := p.around(pick.Column)
	var removed []engine.Cell
	for row := top; row <= bottom; row++ {
		for column := first; column <= last; column++ {
			if p.At(row, column) == number {
				removed = append(removed, engine.Cell{Index: (row-1)*p.size + column - 1, Value: number})
			}
		}
	}
	return removed
}

func (p Position) cellsAfter(pick Cell) string {
	number := string(rune(p.At(pick.Row, pick.Column)))
	top, bottom := p.around(pick.Row)
	first, last := p.around(pick.Column)

	var cells strings.Builder
	cells.Grow(len(p.cells))
	cells.WriteString(p.cells[:(first-1)*p.size])
	for c := first; c <= last; c++ {
		column := p.column(c)
		near := column[top-1 : bottom]
		for range strings.Count(near, number) {
			cells.WriteByte(0)
		}
		cells.WriteString(column[:top-1])
		cells.WriteString(strings.ReplaceAll(near, number, ""))
		cells.WriteString(column[bottom:])
	}
	cells.WriteString(p.cells[last*p.size:])
	return cells.String()
}
