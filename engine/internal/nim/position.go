package nim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/notation"
	"github.com/gamesd/gamesd/engine/phrase"
)

type position struct {
	heaps []int
	seat  int // to move; once the heaps are empty, the loser
	take  int
}

type move struct{ heap, stones int } // the heap counts from 1

func (m move) String() string { return fmt.Sprintf("%d-%d", m.heap, m.stones) }

func (p position) String() string {
	heaps := make([]string, len(p.heaps))
	for i, stones := range p.heaps {
		heaps[i] = strconv.Itoa(stones)
	}
	return fmt.Sprintf("%s:%d:%d", strings.Join(heaps, "/"), p.seat, p.take)
}

func (game) Parse(text string) (engine.Position, error) {
	invalid := engine.Refuse(engine.ErrInvalidPosition, "%s is not a position: give HEAPS[:SEAT[:TAKE]], such as 3/4/5:1:3", phrase.QuoteASCII(text))
	fields, ok := notation.Fields(text, 3)
	if !ok {
		return nil, invalid
	}
	fields = append(fields, []string{"1", strconv.Itoa(defaultTake)}[len(fields)-1:]...)
	rows, err := notation.Grid(fields[0], maxHeaps)
	seat, seatOK := notation.ParseNumber(fields[1])
	take, takeOK := notation.ParseNumber(fields[2])
	if err != nil || !seatOK || !takeOK || !within(seat, 1, 2) || !within(take, 1, maxStones) {
		return nil, invalid
	}
	p := position{seat: seat.Value, take: take.Value}
	for _, row := range rows {
		if len(row) != 1 || !within(row[0], 0, maxStones) {
			return nil, invalid
		}
		p.heaps = append(p.heaps, row[0].Value)
	}
	return p, nil
}

func (p position) ParseMove(text string) (engine.Move, error) {
	heap, stones, ok := notation.Pair(notation.Move(text))
	if !ok || !within(heap, 1, len(p.heaps)) || !within(stones, 1, maxStones) {
		return nil, engine.Refuse(engine.ErrIllegalMove, "%s is not a move: give a heap and how many stones to take, such as 1-2", phrase.QuoteASCII(text))
	}
	return move{heap.Value, stones.Value}, nil
}

func within(n notation.Number, least, most int) bool { return n.Value >= least && n.Value <= most }

func (p position) Options() engine.Options {
	return engine.Options{"heaps": len(p.heaps), "take": p.take}
}

func (p position) Status() engine.Status {
	if slices.Max(p.heaps) > 0 {
		return engine.Status{Seat: p.seat}
	}
	results := []engine.Result{engine.Win, engine.Win}
	results[p.seat-1] = engine.Loss
	return engine.Status{Results: results}
}

func (p position) Moves() (moves []engine.Move) {
	for i, stones := range p.heaps {
		for n := range min(stones, p.take) {
			moves = append(moves, move{i + 1, n + 1})
		}
	}
	return moves
}

func (p position) Apply(given engine.Move, chance engine.Chance) (engine.Position, engine.Effect, error) {
	switch {
	case p.Status().Over():
		return nil, engine.Effect{}, engine.Refuse(engine.ErrGameOver, "the game is over: no stone is left")
	case chance.Record != "":
		return nil, engine.Effect{}, engine.Refuse(engine.ErrIllegalMove, "nim has no chance")
	case !slices.Contains(p.Moves(), given):
		return nil, engine.Effect{}, engine.Refuse(engine.ErrIllegalMove, "%v takes too many: a move takes at most %d, of those in its heap", given, p.take)
	}
	m := given.(move)
	return p.after(m), engine.Effect{Removed: slices.Repeat([]engine.Cell{{Index: m.heap - 1}}, m.stones)}, nil
}

func (p position) after(m move) position {
	p.heaps, p.seat = slices.Clone(p.heaps), 3-p.seat
	p.heaps[m.heap-1] -= m.stones
	return p
}
