package main

import (
	"math"
	"math/rand/v2"

	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
	"github.com/gamesd/gamesd/engine/g2048/internal/policy"
)

const (
	// margin is by how much the best push should score less than each of the others.
	margin = 5
	// The learning rate falls evenly from the first of these to the second.
	firstRate, lastRate = 5.0, 0.2
	// One move in this many is a random one, so that the network learns to go on from a mistake.
	explorationInterval = 80
	// One game in this many starts from a scattered board.
	scatteredInterval = 6
)

// A trainer fits the weights of one goal to the solver's choices, on positions from games that
// the two play by turns. It minimizes a pairwise hinge loss by AdaGrad.
type trainer struct {
	goal   bitboard.Rank
	solver *solver
	rng    *rand.Rand
	// fullRegret is the added risk from which a wrong push counts in full.
	fullRegret float32
	rate       float32

	weights    []int8 // the parameters, rounded
	parameters []parameter
}

type parameter struct{ value, squaredGradients float32 }

func newTrainer(goal bitboard.Rank, fullRegret float32) *trainer {
	size := policy.Size(goal)
	return &trainer{
		goal: goal, solver: newSolver(goal), rng: rand.New(rand.NewPCG(1, uint64(goal))), fullRegret: fullRegret,
		weights: make([]int8, size), parameters: make([]parameter, size),
	}
}

// A push is a legal move, as the solver and the network see it.
type push struct {
	board    bitboard.Board
	risk     float32
	features [policy.FeatureCount]uint32
	score    int
}

// train learns from about the given number of positions.
func (t *trainer) train(positions int) {
	for seen := 0; seen < positions; {
		t.rate = lastRate + (firstRate-lastRate)*float32(positions-seen)/float32(positions)
		t.play(t.start(t.rng.IntN(scatteredInterval) == 0), func(pushes []push, best, chosen int) int {
			seen++
			t.learn(pushes, best)
			switch {
			case t.rng.IntN(explorationInterval) == 0:
				return t.rng.IntN(len(pushes))
			case t.rng.IntN(2) == 0:
				return best
			}
			return chosen
		})
	}
}

// evaluate returns the solver's mean risk at the start of a game, and how much the network's moves add to it.
func (t *trainer) evaluate(games int) (risk, regret float64) {
	for range games {
		b := t.start(false)
		risk += float64(t.solver.leastRisk(b))
		t.play(b, func(pushes []push, best, chosen int) int {
			regret += float64(pushes[chosen].risk - pushes[best].risk)
			return chosen
		})
	}
	return risk / float64(games), regret / float64(games)
}

// start returns a board with a few small tiles, as after the merge that completes the block.
// A scattered one has larger tiles too, as when the search hands a game back.
func (t *trainer) start(scattered bool) bitboard.Board {
	b := policy.Block.Filled(policy.Wall)
	for r := t.solver.goal - 1; r > 2; r-- {
		if (scattered || r <= 4) && t.rng.IntN(2) == 0 {
			b = b.With(b.Empty().Random(t.rng), r)
		}
	}
	for range 2 + t.rng.IntN(2) {
		b = b.With(b.RandomSpawn(t.rng))
	}
	return b
}

// play plays until the goal is built, or the game or the block is lost. At each move, choose
// gets the indexes of the solver's push and the network's, and returns the one to play.
func (t *trainer) play(b bitboard.Board, choose func(pushes []push, best, chosen int) int) {
	var buffer [bitboard.Directions]push
	for {
		pushes, best, chosen := t.pushes(b, buffer[:0]), 0, 0
		if len(pushes) == 0 {
			return
		}
		for i := range pushes {
			if pushes[i].risk < pushes[best].risk {
				best = i
			}
			if pushes[i].score < pushes[chosen].score {
				chosen = i
			}
		}
		pushed, ok := pushes[choose(pushes, best, chosen)].board, true
		if !policy.InBlock(pushed) {
			pushed, ok = t.solver.restored(pushed.With(pushed.RandomSpawn(t.rng)))
		}
		if _, ended := t.solver.ended(pushed); ended || !ok {
			return
		}
		b = pushed.With(pushed.RandomSpawn(t.rng))
	}
}

func (t *trainer) pushes(b bitboard.Board, pushes []push) []push {
	for _, pushed := range t.solver.slides.Pushes(b) {
		if pushed == b {
			continue
		}
		p := push{board: pushed, risk: t.solver.risk(pushed), features: policy.Features(pushed, t.goal)}
		for _, index := range p.features {
			p.score += int(t.weights[index])
		}
		pushes = append(pushes, p)
	}
	return pushes
}

// learn raises the score of each push that is within the margin of the best, and lowers that of the best.
func (t *trainer) learn(pushes []push, best int) {
	var total float32
	for i := range pushes {
		if p := &pushes[i]; p.risk > pushes[best].risk && p.score < pushes[best].score+margin {
			gradient := min(1, (p.risk-pushes[best].risk)/t.fullRegret)
			t.update(p, gradient)
			total += gradient
		}
	}
	if total > 0 {
		t.update(&pushes[best], -total)
	}
}

func (t *trainer) update(p *push, gradient float32) {
	const damping = 0.01 // keeps a weight's first steps small if its gradients are
	for _, index := range p.features {
		w := &t.parameters[index]
		w.squaredGradients += float32(gradient * gradient)
		w.value += t.rate * gradient / float32(math.Sqrt(float64(w.squaredGradients+damping)))
		w.value = max(-math.MaxInt8, min(w.value, math.MaxInt8))
		t.weights[index] = int8(math.Round(float64(w.value)))
	}
}
