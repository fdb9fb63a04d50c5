package alak

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/notation"
	"github.com/gamesd/gamesd/engine/phrase"
)

// symbols holds the letter of an empty slot and of each seat's pieces.
const symbols = "_xo"

// String returns the notation, such as "xxxx___oooo:x".
func (p Position) String() string {
	text := make([]byte, 0, maxSlots+2)
	for slot := range p.board.size() {
		text = append(text, symbols[p.owner(1<<slot)])
	}
	return string(append(text, ':', symbols[p.seat]))
}

// String returns the notation, such as "0-4".
func (m Move) String() string { return strconv.Itoa(m.From) + "-" + strconv.Itoa(m.To) }

// ParseMove implements [engine.Position].
func (p Position) ParseMove(text string) (engine.Move, error) {
	from, to, ok := notation.Pair(notation.Move(text))
	if !ok {
		return nil, illegal("%s is not a move: give the slot to leave and the slot to reach, such as 0-4", phrase.QuoteASCII(text))
	}
	for _, slot := range []notation.Number{from, to} {
		if slot.Value < 0 || slot.Value >= p.board.size() {
			return nil, p.offBoard(slot)
		}
	}
	return Move{from.Value, to.Value}, nil
}

func (game) Parse(text string) (engine.Position, error) {
	fields, ok := notation.Fields(text, 2)
	if !ok {
		return nil, invalid("the position has too many parts: give the board and the side to move, such as xxxx___oooo:x")
	}
	b, err := parseBoard(fields[0])
	if err != nil {
		return nil, err
	}
	if err := validate(b); err != nil {
		return nil, err
	}
	switch {
	case len(fields) == 1 || fields[1] == "x":
		return Position{b, 1}, nil
	case fields[1] == "o":
		return Position{b.flip(), 2}, nil
	}
	return nil, invalid("%s is not a side: x or o is to move", phrase.QuoteASCII(fields[1]))
}

// parseBoard reads the slots as x sees them.
func parseBoard(text string) (board, error) {
	var sets [len(symbols)]uint32
	for slot, symbol := range text {
		owner := strings.IndexRune(symbols, symbol)
		if owner < 0 {
			return board{}, invalid("slot %d holds an unknown piece, %+q: use x, o, and _ for an empty slot", slot, symbol)
		}
		sets[owner] |= 1 << slot
	}
	if len(text) < minSlots || len(text) > maxSlots {
		return board{}, invalid("a board has %d to %d slots, and this one has %d", minSlots, maxSlots, len(text))
	}
	return board{mine: sets[1], theirs: sets[2], empty: sets[0]}, nil
}

// validate refuses a board that no game could reach.
func validate(b board) error {
	if b.empty == 0 {
		return invalid("the board has no empty slot, so nothing could move: write _ for one")
	}
	if ends := b.enclosures(); ends != 0 {
		return invalid("an enclosed run ends at slot %d: it would have been captured, so write _ for its pieces", bits.TrailingZeros32(ends)-1)
	}
	if b.lost() && b.won() {
		return invalid("neither side has two pieces: at least one must")
	}
	return nil
}

func invalid(format string, args ...any) error {
	return engine.Refuse(engine.ErrInvalidPosition, format, args...)
}
