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

func (h hop) move() Move { return Move{bits.TrailingZeros32(h.from), bits.TrailingZeros32(h.to)} }

func (m Move) hop() hop { return hop{1 << m.From, 1 << m.To} }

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
	hops := p.board.hops(new(hopList))
	moves := make([]engine.Move, len(hops))
	for i, h := range hops {
		moves[i] = h.move()
	}
	return moves
}

// Apply implements [engine.Position]. The effect lists each removed piece with
// its owner's seat as the value; a piece that captures itself is listed where
// it landed.
func (p Position) Apply(move engine.Move, chance engine.Chance) (engine.Position, engine.Effect, error) {
	h, err := p.legal(move)
	if err != nil {
		return nil, engine.Effect{}, err
	}
	if chance.Rand == nil && chance.Record != "" {
		return nil, engine.Effect{}, engine.Refuse(engine.ErrIllegalMove, "Alak leaves nothing to chance: give the move alone")
	}
	after := p.after(h)
	var effect engine.Effect
	for taken := after.board.empty &^ p.board.slide(h).empty; taken != 0; taken &= taken - 1 {
		cell := engine.Cell{Index: bits.TrailingZeros32(taken), Value: p.seat}
		if p.board.theirs&(1<<cell.Index) != 0 {
			cell.Value = opponent(p.seat)
		}
		effect.Removed = append(effect.Removed, cell)
	}
	return after, effect, nil
}

func (p Position) after(h hop) Position { return Position{p.board.play(h), opponent(p.seat)} }

// legal returns a move as a hop, or the reason why it cannot be made.
func (p Position) legal(move engine.Move) (hop, error) {
	if p.board.over() {
		return hop{}, engine.Refuse(engine.ErrGameOver, "the game is over: %c has already lost, with fewer than two pieces", symbols[p.loser()])
	}
	m, ok := move.(Move)
	if !ok {
		return hop{}, illegal("that is not an Alak move: give two slots, such as 0-4")
	}
	for _, slot := range []int{m.From, m.To} {
		if slot < 0 || slot >= p.board.size() {
			return hop{}, p.offBoard(slot)
		}
	}
	h := m.hop()
	switch owner := p.owner(h.from); {
	case owner == 0:
		return hop{}, illegal("there is no piece in slot %d: move one of %c's", m.From, symbols[p.seat])
	case owner != p.seat:
		return hop{}, illegal("slot %d holds the opponent's piece: %c is to move", m.From, symbols[p.seat])
	case m.From == m.To:
		return hop{}, illegal("%v is no move, and nobody passes: %s", m, p.reach(m.From))
	case p.owner(h.to) != 0:
		return hop{}, illegal("slot %d is not empty: %s", m.To, p.reach(m.From))
	case h.to != below(p.board.empty, h.from) && h.to != above(p.board.empty, h.from):
		return hop{}, illegal("%v passes an empty slot: %s", m, p.reach(m.From))
	}
	return h, nil
}

// reach says where the piece in a slot can go.
func (p Position) reach(from int) string {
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
