package diamantes

import "github.com/gamesd/gamesd/engine"

const commonSize = 12

// commonMoves has the cells of the usual boards ready, so that to list and write a position's
// moves allocates nothing for each. BenchmarkContestRun shows it.
var commonMoves = func() (table [commonSize + 1][commonSize + 1]struct {
	move     engine.Move
	notation string
}) {
	for row := range table {
		for column := range table[row] {
			table[row][column].move, table[row][column].notation = Cell{row, column}, Cell{row, column}.format()
		}
	}
	return table
}()

func (c Cell) isCommon() bool { return uint(c.Row) <= commonSize && uint(c.Column) <= commonSize }

func (c Cell) asMove() engine.Move {
	if c.isCommon() {
		return commonMoves[c.Row][c.Column].move
	}
	return c
}
