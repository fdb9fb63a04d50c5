package alak

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/engine"
)

// A Position is a line of slots and the side to move. Positions can be compared
// with ==.
type Position struct {
	board board
	seat  int // whose pieces are board.mine, even when the game is over
}

// A Move takes the piece in one slot to another. Slots count from 0.
type Move struct{ From, To int }

func (m bitMove) move() Move { return Move{bits.TrailingZeros32(m.from), bits.TrailingZeros32(m.to)} }

func (m Move) bitMove() bitMove { return bitMove{1 << m.From, 1 << m.To} }

func opponent(seat int) int { return 3 - seat }

// Slots returns the seat that owns each slot, or 0 for an empty one.
func (p Position) Slots() []int {
	slots := make([]int, p.board.size())
	for i := range slots {
		slots[i] = p.owner(1 << i)
	}
	return slots
}

func (p Position) owner(slot uint32) int {
	switch {
	case p.board.mine&slot != 0:
		return p.seat
	case p.board.theirs&slot != 0:
		return opponent(p.seat)
	}
	return 0
}

// Options implements [engine.Position].
func (Position) Options() engine.Options { return nil }

// Status implements [engine.Position].
func (p Position) Status() engine.Status {
	if !p.board.over() {
		return engine.Status{Seat: p.seat}
	}
	results := []engine.Result{engine.Win, engine.Win}
	results[p.loser()-1] = engine.Loss
	return engine.Status{Results: results}
}

// loser returns the seat that has lost a finished position.
func (p Position) loser() int {
	if p.board.lost() {
		return p.seat
	}
	return opponent(p.seat)
}

// Moves implements [engine.Position]. They are in order of From, then of To.
func (p Position) Moves() []engine.Move {
	if p.board.over() {
		return nil
	}
	legal := p.board.moves(new(moveBuffer))
	moves := make([]engine.Move, len(legal))
	for i, m := range legal {
		moves[i] = m.move()
	}
	return moves
}

// Apply implements [engine.Position]. The effect lists each removed piece with
// its owner's seat as the value; a piece that captures itself is listed where
// it landed.
func (p Position) Apply(move engine.Move, chance engine.Chance) (engine.Position, engine.Effect, error) {
	m, err := p.checkMove(move)
	if err != nil {
		return nil, engine.Effect{}, err
	}
	if chance.Rand == nil && chance.Record != "" {
		return nil, engine.Effect{}, engine.Refuse(engine.ErrIllegalMove, "Alak leaves nothing to chance: give the move alone")
	}
	after := p.after(m)
	var effect engine.Effect
	for taken := after.board.empty &^ p.board.movePiece(m).empty; taken != 0; taken &= taken - 1 {
		cell := engine.Cell{Index: bits.TrailingZeros32(taken), Value: p.seat}
		if p.board.theirs&(1<<cell.Index) != 0 {
			cell.Value = opponent(p.seat)
		}
		effect.Removed = append(effect.Removed, cell)
	}
	return after, effect, nil
}

func (p Position) after(m bitMove) Position { return Position{p.board.play(m), opponent(p.seat)} }

// checkMove returns a legal move as a bitMove, or the reason why it is illegal.
func (p Position) checkMove(move engine.Move) (bitMove, error) {
	if p.board.over() {
		return bitMove{}, engine.Refuse(engine.ErrGameOver, "the game is over: %c has already lost, with fewer than two pieces", symbols[p.loser()])
	}
	m, ok := move.(Move)
	if !ok {
		return bitMove{}, illegal("that is not an Alak move: give two slots, such as 0-4")
	}
	for _, slot := range []int{m.From, m.To} {
		if slot < 0 || slot >= p.board.size() {
			return bitMove{}, p.offBoard(slot)
		}
	}
	mask := m.bitMove()
	switch owner := p.owner(mask.from); {
	case owner == 0:
		return bitMove{}, illegal("there is no piece in slot %d: move one of %c's", m.From, symbols[p.seat])
	case owner != p.seat:
		return bitMove{}, illegal("slot %d holds the opponent's piece: %c is to move", m.From, symbols[p.seat])
	case m.From == m.To:
		return bitMove{}, illegal("%v is no move, and nobody passes: %s", m, p.describeTargets(m.From))
	case p.owner(mask.to) != 0:
		return bitMove{}, illegal("slot %d is not empty: %s", m.To, p.describeTargets(m.From))
	case mask.to != below(p.board.empty, mask.from) && mask.to != above(p.board.empty, mask.from):
		return bitMove{}, illegal("%v passes an empty slot: %s", m, p.describeTargets(m.From))
	}
	return mask, nil
}

// describeTargets says where the piece in a slot can go, for an error message.
func (p Position) describeTargets(from int) string {
	var targets []string
	for _, to := range []uint32{below(p.board.empty, 1<<from), above(p.board.empty, 1<<from)} {
		if to != 0 {
			targets = append(targets, strconv.Itoa(bits.TrailingZeros32(to)))
		}
	}
	return fmt.Sprintf("the piece in slot %d can go to %s", from, strings.Join(targets, " or "))
}

func (p Position) offBoard(slot any) error {
	return illegal("slot %v is off the board: slots are 0 to %d", slot, p.board.size()-1)
}

func illegal(format string, args ...any) error {
	return engine.Refuse(engine.ErrIllegalMove, format, args...)
}
