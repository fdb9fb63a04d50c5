package boards

import (
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

type typedAlak struct{}

func (typedAlak) board(p engine.Position, into *gamesv1.Position) {
	slots := p.(interface{ Slots() []int }).Slots()
	into.Board = &gamesv1.Position_Alak{Alak: &gamesv1.AlakBoard{Slots: int32s(slots)}}
}

func (typedAlak) previews(p engine.Position, into *gamesv1.Position) {
	into.GetAlak().Previews = mapSlice(p.Moves(), func(m engine.Move) *gamesv1.AlakPreview {
		_, effect, _ := p.Apply(m, engine.Chance{}) // a listed move applies
		return &gamesv1.AlakPreview{Move: alakMove(m), Effect: alakEffect(effect)}
	})
}

func (typedAlak) move(m engine.Move, into *gamesv1.Move) {
	into.Typed = &gamesv1.Move_Alak{Alak: alakMove(m)}
}

func (typedAlak) effect(_ engine.Position, e engine.Effect, into *gamesv1.Moved) {
	into.Effect = &gamesv1.Moved_Alak{Alak: alakEffect(e)}
}

func alakMove(m engine.Move) *gamesv1.AlakMove {
	move := m.(alak.Move)
	return &gamesv1.AlakMove{FromSlot: new(int32(move.From)), ToSlot: new(int32(move.To))}
}

func alakEffect(e engine.Effect) *gamesv1.AlakEffect {
	return &gamesv1.AlakEffect{Removed: mapSlice(e.Removed, func(c engine.Cell) *gamesv1.AlakPiece {
		return &gamesv1.AlakPiece{Slot: new(int32(c.Index)), Seat: int32(c.Value)}
	})}
}

func (typedAlak) notation(m *gamesv1.Move) (string, error) {
	move := m.GetAlak()
	switch {
	case move == nil:
		return "", errOtherGame("alak")
	case move.FromSlot == nil || move.ToSlot == nil:
		return "", engine.Refuse(engine.ErrIllegalMove, "the typed move lacks a slot: set both from_slot and to_slot")
	}
	return alak.Move{From: int(move.GetFromSlot()), To: int(move.GetToSlot())}.String(), nil
}
