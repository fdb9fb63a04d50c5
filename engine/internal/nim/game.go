// Package nim is a small game that has nothing but its engine. The tests play it to show
// that a game needs no more. Only a build with the tag testgame has it in the catalog.
package nim

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gamesd/gamesd/engine"
)

const (
	maxHeaps    = 9
	maxStones   = 9 // in a heap
	defaultTake = 3
)

var info = engine.Info{
	ID:      "nim",
	Summary: "Nim: take stones from one heap; the last stone wins",
	Rules: `Two players take turns to take stones from any one heap: at least one, and at
most 3 or a chosen number. Whoever takes the last stone wins.

A move is the heap, counted from 1, and how many to take: 2-3.
A position is HEAPS[:SEAT[:TAKE]], such as 3/4/5:1:3.`,
	Seats: 2,
	Options: []engine.Option{
		{Name: "heaps", Description: "the number of heaps", Default: 3, Min: 1, Max: maxHeaps},
		{Name: "take", Description: "the most stones in one move", Default: defaultTake, Min: 1, Max: maxStones},
	},
	Standard:  engine.Options{"heaps": 4, "take": defaultTake},
	ValueUnit: "result, from -1 for a loss to 1 for a win",
	Example:   engine.Example{Position: "2/5:1:3", Move: "2-3", Explanation: "Three stones go from heap 2, which leaves two equal heaps."},
}

type game struct{}

// Game returns Nim.
func Game() engine.Game { return game{} }

func (game) Info() engine.Info { return info }

func (game) New(options engine.Options, rng *rand.Rand) (engine.Position, error) {
	options, err := info.Resolve(options)
	if err != nil {
		return nil, err
	}
	p := position{heaps: make([]int, options["heaps"]), seat: 1, take: options["take"]}
	for i := range p.heaps {
		p.heaps[i] = 1 + rng.IntN(maxStones)
	}
	return p, nil
}

// Machine's levels differ in how often they play perfectly, from never to always.
func (g game) Machine(level engine.Level) engine.Machine {
	levels := engine.Levels()
	return func(line engine.Line, rng *rand.Rand, yield engine.Yield) (engine.Move, error) {
		moves := line.Position().(position).evaluate()
		if rng.IntN(len(levels)-1) < slices.Index(levels, level) {
			moves = moves[:1]
		}
		return moves[rng.IntN(len(moves))].Move, yield()
	}
}

func (game) Analyze(line engine.Line, yield engine.Yield) []engine.Evaluation {
	_ = yield() // there is no search to stop
	return line.Position().(position).evaluate()
}

// evaluate returns the exact value of each move, best first.
func (p position) evaluate() (evaluations []engine.Evaluation) {
	for _, m := range p.Moves() {
		m := m.(move)
		after := p.after(m)
		e := engine.Evaluation{Move: m, Exact: true, Value: -1, Verdict: engine.Loss, Summary: "loses"}
		if after.isLost() {
			e.Value, e.Verdict, e.Summary = 1, engine.Win, "wins"
		}
		reply := min(p.take, slices.Max(after.heaps))
		e.Consequence = engine.Consequence{Gain: m.stones, Reply: reply, HasReply: reply > 0, Summary: fmt.Sprint("takes ", m.stones)}
		evaluations = append(evaluations, e)
	}
	slices.SortStableFunc(evaluations, func(a, b engine.Evaluation) int { return cmp.Compare(b.Value, a.Value) })
	return evaluations
}

// isLost reports whether the seat to move loses to perfect play, by the Sprague-Grundy theorem.
func (p position) isLost() bool {
	sum := 0
	for _, stones := range p.heaps {
		sum ^= stones % (p.take + 1)
	}
	return sum == 0
}
