package boards

import (
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

type typed2048 struct{}

var directions = map[g2048.Direction]gamesv1.Direction{
	g2048.Up:    gamesv1.Direction_DIRECTION_UP,
	g2048.Down:  gamesv1.Direction_DIRECTION_DOWN,
	g2048.Left:  gamesv1.Direction_DIRECTION_LEFT,
	g2048.Right: gamesv1.Direction_DIRECTION_RIGHT,
}

func (typed2048) board(p engine.Position, into *gamesv1.Position) {
	position := p.(g2048.Position)
	tiles := position.Tiles()
	rows := mapSlice(tiles[:], func(row [4]int) *gamesv1.G2048Row { return &gamesv1.G2048Row{Cells: int32s(row[:])} })
	board := &gamesv1.G2048Board{Rows: rows, Target: int32(position.Target())}
	if into.GetOutcome() != nil {
		if next, err := position.Continue(); err == nil {
			board.NextTarget = int32(next.(g2048.Position).Target())
		}
	}
	into.Board = &gamesv1.Position_G2048{G2048: board}
}

func (typed2048) previews(p engine.Position, into *gamesv1.Position) {
	into.GetG2048().Previews = mapSlice(p.Moves(), func(m engine.Move) *gamesv1.G2048Preview {
		return &gamesv1.G2048Preview{Direction: directions[m.(g2048.Direction)], Slides: slides2048(p, m)}
	})
}

func (typed2048) slides(before engine.Position, m engine.Move, into *gamesv1.Moved) {
	into.GetG2048().Slides = slides2048(before, m)
}

func slides2048(p engine.Position, m engine.Move) []*gamesv1.G2048Slide {
	return mapSlice(p.(g2048.Position).Slides(m.(g2048.Direction)), func(s g2048.Slide) *gamesv1.G2048Slide {
		return &gamesv1.G2048Slide{Source: tile2048(s.From), Destination: tile2048(s.To)}
	})
}

func tile2048(c engine.Cell) *gamesv1.G2048Tile {
	return &gamesv1.G2048Tile{Row: int32(c.Index/4 + 1), Column: int32(c.Index%4 + 1), Value: int32(c.Value)}
}

func (typed2048) move(m engine.Move, into *gamesv1.Move) {
	into.Typed = &gamesv1.Move_G2048{G2048: &gamesv1.G2048Move{Direction: directions[m.(g2048.Direction)]}}
}

func (typed2048) effect(_ engine.Position, e engine.Effect, into *gamesv1.Moved) {
	effect := &gamesv1.G2048Effect{}
	for _, cell := range e.Appeared {
		effect.Appeared = tile2048(cell)
	}
	into.Effect = &gamesv1.Moved_G2048{G2048: effect}
}

func (typed2048) notation(m *gamesv1.Move) (string, error) {
	if m.GetG2048() == nil {
		return "", errOtherGame("g2048")
	}
	for direction, wire := range directions {
		if wire == m.GetG2048().GetDirection() {
			return direction.String(), nil
		}
	}
	return "", engine.Refuse(engine.ErrIllegalMove, "the typed move has no direction: give up, down, left or right")
}
