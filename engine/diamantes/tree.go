package diamantes

import (
	"math"

	"github.com/gamesd/gamesd/engine/internal/search"
)

const (
	maxTreeNodes = 260_000
	maxDepth     = 32
	maxChildren  = 16 // below the root, besides those that the opponent might pick
	expandAfter  = 10 // playouts from a leaf

	// pointValue is the value of one point of lead. Values are integers, so that
	// every computer sums them alike.
	pointValue  = 16
	exploration = 2 * pointValue

	// probabilityOne is a probability of 1 in fixed point, and the prior of a
	// node's first move. Each point less of orderingScore halves the prior, down
	// to minPrior.
	probabilityOne = 64
	minPrior       = 2
)

// treeParams holds a tree search's model of the opponent and of the result.
type treeParams struct {
	opponent opponentModel
	winBonus int // added to the value of a win, and subtracted from that of a loss
}

// A tree is a Monte Carlo tree search. Side 0 moves at its root.
type tree struct {
	treeParams
	board   board
	counter *search.NodeCounter
	rng     lcg
	nodes   [maxTreeNodes]node
	used    int
	buffer  [maxCandidates]move
}

// A node is a move in the tree, with the statistics of the simulations through
// it.
type node struct {
	value      int64 // summed over the visits, for the side that makes the move
	visits     int32
	firstChild int32 // an index into tree.nodes; the other children follow it
	coord
	gain     int8
	children uint8
	prior    uint8
	picks    [simpleStyles]uint8 // by style, how many of the picks that it might make lead to this node
}

// reset empties the tree, expands its root with moves, and returns the root's
// children. The moves must be ordered and free of duplicates.
func (t *tree) reset(moves []move) []node {
	t.nodes[0], t.used = node{}, 1
	t.expand(&t.nodes[0], moves, len(moves))
	return t.nodes[1:t.used]
}

// choose searches for the given number of nodes, and returns the most visited
// move. lead is how many points the mover is ahead.
func (t *tree) choose(moves []move, lead int, nodes int64) move {
	children := t.reset(moves)
	for end := t.counter.Nodes() + nodes; t.counter.Nodes() < end && t.counter.Err() == nil; {
		t.visit(&t.nodes[0], lead, 0)
	}
	best := 0
	for i, c := range children {
		if c.visits > children[best].visits {
			best = i
		}
	}
	return moves[best]
}

// visit runs one simulation from the board after n's move, and returns its value
// to the side to move there, which is lead points ahead.
func (t *tree) visit(n *node, lead, depth int) (value int) {
	if n.children == 0 && int(n.visits) >= expandAfter && depth < maxDepth && t.used+maxCandidates <= maxTreeNodes {
		moves := t.board.moves(t.buffer[:], 1)
		t.expand(n, dedupe(orderMoves(t.board, t.counter, moves), moves), maxChildren)
	}
	if n.children == 0 {
		value = t.playout(lead, depth%2)
	} else {
		value = t.descend(t.selectChild(n, depth%2), lead, depth)
	}
	n.visits++
	n.value -= int64(value)
	return value
}

// descend plays child's move, visits child, and returns the value to the side
// that made the move.
func (t *tree) descend(child *node, lead, depth int) int {
	t.counter.Add(t.board.cost() + 2)
	t.board.play(child.coord)
	value := -t.visit(child, -lead-int(child.gain), depth+1)
	t.board.undo(1)
	return value
}

func (t *tree) playout(lead, side int) int {
	lookAhead := [2]bool{true, true}
	lookAhead[1-side] = t.opponent.draw(&t.rng) != greedy
	margin, tried := t.board.playout(&t.rng, lookAhead)
	t.counter.Add(int64(tried) * t.board.cost())
	margin += lead
	return margin*pointValue + t.winBonus*max(-1, min(margin, 1))
}

// expand adds children to n: the first limit moves, and every other move that a
// greedy or a careful opponent might play.
func (t *tree) expand(n *node, moves []move, limit int) {
	bestGain := int8(t.board.bestGain())
	n.firstChild = int32(t.used)
	for i, m := range moves {
		prior := max(minPrior, probabilityOne>>(moves[0].orderingScore()-m.orderingScore()))
		child := node{coord: m.coord, gain: m.gain, prior: uint8(prior)}
		if m.gain == bestGain {
			child.picks[greedy] = uint8(m.picks)
		}
		if m.orderingScore() == moves[0].orderingScore() {
			child.picks[careful] = uint8(m.picks)
		}
		if i < limit || child.picks[greedy] > 0 || child.picks[careful] > 0 {
			t.nodes[t.used] = child
			t.used++
			n.children++
		}
	}
}

// selectChild returns the child to simulate next: by the PUCT rule, or at random
// in the opponent's style if that is to move and does not search this time.
func (t *tree) selectChild(n *node, side int) *node {
	children := t.nodes[n.firstChild:][:n.children]
	if side == 1 {
		if s := t.opponent.draw(&t.rng); s != searching {
			return t.selectInStyle(children, s)
		}
	}
	// Each child gets one virtual visit, worth the parent's mean plus an
	// exploration bonus. No product of floats is added to anything, so fused
	// multiply-add cannot change the result on any CPU.
	mean := -n.value / int64(max(1, n.visits))
	bonus := int64(math.Sqrt(float64(n.visits+1)) * exploration)
	best, top := 0, math.Inf(-1)
	for i := range children {
		c := &children[i]
		if score := float64(c.value+mean+bonus*int64(c.prior)/probabilityOne) / float64(c.visits+1); score > top {
			best, top = i, score
		}
	}
	return &children[best]
}

func (t *tree) selectInStyle(children []node, s style) *node {
	picks := 0
	for i := range children {
		picks += int(children[i].picks[s])
	}
	for i, roll := 0, t.rng.intN(picks); ; i++ {
		if roll -= int(children[i].picks[s]); roll < 0 {
			return &children[i]
		}
	}
}
