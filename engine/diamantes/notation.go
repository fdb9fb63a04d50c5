package diamantes

import (
	"strconv"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/notation"
	"github.com/gamesd/gamesd/engine/phrase"
)

const moveAdvice = "give a row and a column, such as 4,2"

// String returns the move as ROW,COLUMN.
func (c Cell) String() string {
	if c.isCommon() {
		return commonMoves[c.Row][c.Column].notation
	}
	return c.format()
}

func (c Cell) format() string { return strconv.Itoa(c.Row) + "," + strconv.Itoa(c.Column) }

// ParseMove implements [engine.Position].
func (p Position) ParseMove(text string) (engine.Move, error) {
	move := notation.Move(text)
	row, column, ok := notation.Pair(move)
	if !ok {
		if _, lone := notation.ParseNumber(move); lone {
			return nil, engine.Refuse(engine.ErrIllegalMove, "%s has no column: %s", phrase.QuoteASCII(text), moveAdvice)
		}
		return nil, engine.Refuse(engine.ErrIllegalMove, "%s is not a move: %s", phrase.QuoteASCII(text), moveAdvice)
	}
	if !p.inRange(row.Value) {
		return nil, p.offBoard("row", row)
	}
	if !p.inRange(column.Value) {
		return nil, p.offBoard("column", column)
	}
	return Cell{row.Value, column.Value}, nil
}

// String returns the position as BOARD:SEAT:POINTS1:POINTS2.
func (p Position) String() string {
	text := make([]byte, 0, 3*len(p.cells)+len(":1:9801:9801"))
	for row := range p.size {
		if row > 0 {
			text[len(text)-1] = '/'
		}
		for i := row; i < len(p.cells); i += p.size {
			if p.cells[i] >= 10 {
				text = append(text, '0'+p.cells[i]/10)
			}
			text = append(text, '0'+p.cells[i]%10, ',')
		}
	}
	text = text[:max(0, len(text)-1)]
	for _, n := range [...]int{p.mover + 1, p.points[0], p.points[1]} {
		text = strconv.AppendInt(append(text, ':'), int64(n), 10)
	}
	return string(text)
}

func (game) Parse(text string) (engine.Position, error) {
	fields, ok := notation.Fields(text, 4)
	if !ok {
		return nil, invalid("the position has too many parts: it is BOARD[:SEAT[:POINTS1:POINTS2]]")
	}
	p, err := parseBoard(fields[0])
	if err == nil && len(fields) > 1 {
		p.mover, err = parseMover(fields[1])
	}
	if err == nil && len(fields) > 2 {
		p.points, err = parsePoints(fields[2:], len(p.cells)-p.left)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

func parseBoard(text string) (Position, error) {
	grid, err := notation.Grid(text, maxSize)
	if err != nil {
		return Position{}, invalid("%v", err)
	}
	if err := checkShape(grid); err != nil {
		return Position{}, err
	}
	size, left := len(grid), 0
	cells := make([]byte, size*size)
	for r, row := range grid {
		for c, n := range row {
			switch {
			case n.Value < 0:
				return Position{}, invalid("cell %v holds %v, which is negative: cells hold 0 to %d", Cell{r + 1, c + 1}, n, size)
			case n.Value > size:
				return Position{}, invalid("cell %v holds %v, which is above the size: cells hold 0 to %d", Cell{r + 1, c + 1}, n, size)
			case n.Value > 0:
				cells[c*size+r] = byte(n.Value)
				left++
			case r > 0 && grid[r-1][c].Value != 0:
				return Position{}, invalid("cell %v floats above a hole: a column's empty cells are at its top", Cell{r, c + 1})
			}
		}
	}
	return Position{cells: string(cells), size: size, left: left}, nil
}

func checkShape(grid [][]notation.Number) error {
	size := len(grid)
	for r, row := range grid {
		if len(row) != size {
			return invalid("the board is not square: its height is %d, but row %d has length %d", size, r+1, len(row))
		}
	}
	if size < minSize {
		return invalid("a board of size %d is smaller than %d: sizes are %d to %d", size, minSize, minSize, maxSize)
	}
	return nil
}

func parseMover(text string) (int, error) {
	seat, ok := notation.ParseNumber(text)
	if !ok {
		return 0, invalid("%s is not a seat: the seat to move is 1 or 2", phrase.QuoteASCII(text))
	}
	if seat.Value != 1 && seat.Value != 2 {
		return 0, invalid("there is no seat %v: the seat to move is 1 or 2", seat)
	}
	return seat.Value - 1, nil
}

// parsePoints accepts fewer points than there are empty cells, since a position
// may be given without its history. Only seat 2 can have more, by a komi.
func parsePoints(fields []string, empty int) (points [2]int, err error) {
	if len(fields) != len(points) {
		return points, invalid("the points of seat 2 are missing: give those of both seats, or of neither")
	}
	for i, text := range fields {
		n, ok := notation.ParseNumber(text)
		if !ok || n.Value < 0 {
			return points, invalid("seat %d cannot have %s points: give a whole number from 0", i+1, phrase.QuoteASCII(text))
		}
		if n.Value > empty-points[0]+i*maxKomi {
			return points, invalid("the seats have more points than cells are empty: together they can have %d, and seat 2 a komi of up to %d besides", empty, maxKomi)
		}
		points[i] = n.Value
	}
	return points, nil
}

func invalid(format string, args ...any) error {
	return engine.Refuse(engine.ErrInvalidPosition, format, args...)
}
