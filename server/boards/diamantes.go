package boards

import (
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/diamantes"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

type typedDiamantes struct{}

func (typedDiamantes) board(p engine.Position, into *gamesv1.Position) {
	position := p.(diamantes.Position)
	size := position.Size()
	cells, rows := make([]int32, size*size), make([]*gamesv1.DiamantesRow, size)
	for r := range rows {
		row := cells[r*size : (r+1)*size]
		for c := range row {
			row[c] = int32(position.At(r+1, c+1))
		}
		rows[r] = &gamesv1.DiamantesRow{Cells: row}
	}
	into.Board = &gamesv1.Position_Diamantes{Diamantes: &gamesv1.DiamantesBoard{Rows: rows}}
}

func (typedDiamantes) previews(p engine.Position, into *gamesv1.Position) {
	position := p.(diamantes.Position)
	size := position.Size()
	for r, row := range into.GetDiamantes().GetRows() {
		row.Previews = make([]int32, size)
		for c := range size {
			for _, cell := range position.Removes(diamantes.Cell{Row: r + 1, Column: c + 1}) {
				row.Previews[c] |= 1 << (3*(cell.Index/size-r+1) + cell.Index%size - c + 1)
			}
		}
	}
}

func (typedDiamantes) move(m engine.Move, into *gamesv1.Move) {
	cell := m.(diamantes.Cell)
	into.Typed = &gamesv1.Move_Diamantes{Diamantes: &gamesv1.DiamantesMove{Row: int32(cell.Row), Column: int32(cell.Column)}}
}

func (typedDiamantes) effect(p engine.Position, e engine.Effect, into *gamesv1.Moved) {
	size := p.(diamantes.Position).Size()
	removed := mapSlice(e.Removed, func(c engine.Cell) *gamesv1.DiamantesCell {
		return &gamesv1.DiamantesCell{Row: int32(c.Index/size + 1), Column: int32(c.Index%size + 1), Value: int32(c.Value)}
	})
	into.Effect = &gamesv1.Moved_Diamantes{Diamantes: &gamesv1.DiamantesEffect{Removed: removed}}
}

func (typedDiamantes) notation(m *gamesv1.Move) (string, error) {
	move := m.GetDiamantes()
	if move == nil {
		return "", errOtherGame("diamantes")
	}
	return diamantes.Cell{Row: int(move.GetRow()), Column: int(move.GetColumn())}.String(), nil
}
