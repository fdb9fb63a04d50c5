package alak

import (
	"fmt"
	"math/bits"

	"github.com/gamesd/gamesd/engine"
)

// captures counts the opponent's pieces that a move removes.
func (b board) captures(m bitMove) int { return bits.OnesCount32(b.theirs &^ b.play(m).mine) }

// mostCaptures is the most that any move captures.
func (b board) mostCaptures() (most int) {
	for _, m := range b.moves(new(moveBuffer)) {
		most = max(most, b.captures(m))
	}
	return most
}

func (p Position) consequence(m bitMove) engine.Consequence {
	after := p.after(m)
	c := engine.Consequence{Gain: p.board.captures(m), Loss: bits.OnesCount32(p.board.mine) - bits.OnesCount32(after.board.theirs)}
	switch {
	case c.Gain > 0:
		c.Summary = fmt.Sprintf("captures %d", c.Gain)
	case c.Loss > 0:
		c.Summary = fmt.Sprintf("gives up %d", c.Loss)
	default:
		c.Summary = "captures nothing"
	}
	if after.board.over() {
		return c
	}
	if c.Reply, c.HasReply = after.board.mostCaptures(), true; c.Reply > 0 {
		c.Summary += fmt.Sprintf(", and lets %c capture %d", symbols[after.seat], c.Reply)
	} else if c.Gain == 0 && c.Loss == 0 {
		c.Summary += ", and leaves nothing to capture"
	}
	return c
}
