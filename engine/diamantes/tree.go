package diamantes

import (
	"math"

	"github.com/gamesd/gamesd/engine/internal/search"
)

const (
	treeNodes   = 280_000
	maxDepth    = 32
	maxChildren = 16 // below the root, besides those that take the most cells
	expandAfter = 10 // playouts from a leaf

	// point is the worth of one point of margin. Worths are whole numbers, so
	// that every computer adds them up alike.
	point       = 16
	exploration = 2 * point

	// certain is a chance of one, and the prior of a node's best-looking move.
	// Each step down in merit halves the prior, as far as minPrior.
	certain  = 64
	minPrior = 2
)

// An outlook is what a tree hopes for.
type outlook struct {
	greed int // the chance, out of certain, that the opponent just takes the most cells
	prize int // the worth of winning, beyond that of the margin
}

// A tree is a Monte Carlo tree search. Side 0 moves at its root.
type tree struct {
	outlook
	board  board
	meter  *search.Meter
	dice   dice
	nodes  [treeNodes]node
	used   int
	buffer [maxChoices]move
}

// A node is a move, with what the games through it were worth to its maker.
type node struct {
	worth  int64
	visits int32
	first  int32 // the index of its children
	spot
	gain     int8
	children uint8
	prior    uint8
	greedy   uint8 // how many of a greedy player's picks it stands for
}

// plant starts the tree anew, and returns the nodes of the root's moves, which
// are ranked and distinct.
func (t *tree) plant(moves []move) []node {
	t.nodes[0], t.used = node{}, 1
	t.attach(&t.nodes[0], moves, len(moves))
	return t.nodes[1:t.used]
}

// choose returns the move that does best in a search of so many nodes, for a
// mover who leads by so many points.
func (t *tree) choose(moves []move, lead int, nodes int64) move {
	children := t.plant(moves)
	for end := t.meter.Nodes() + nodes; t.meter.Nodes() < end && t.meter.Err() == nil; {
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

// visit plays one game from the board that n leaves, and returns its worth to
// the side that moves there, which leads by so many points.
func (t *tree) visit(n *node, lead, depth int) (worth int) {
	if n.children == 0 && int(n.visits) >= expandAfter && depth < maxDepth && t.used+maxChoices <= treeNodes {
		moves := t.board.moves(t.buffer[:])
		t.attach(n, distinct(rank(t.board, t.meter, moves), moves), maxChildren)
	}
	if n.children == 0 {
		worth = t.sample(lead, depth%2)
	} else {
		worth = t.descend(t.pick(n, depth%2), lead, depth)
	}
	n.visits++
	n.worth -= int64(worth)
	return worth
}

// descend is visit, for a game that goes on with the given move.
func (t *tree) descend(child *node, lead, depth int) int {
	t.meter.Spend(t.board.cost() + 2)
	t.board.play(child.spot)
	worth := -t.visit(child, -lead-int(child.gain), depth+1)
	t.board.undo(1)
	return worth
}

func (t *tree) sample(lead, side int) int {
	careful := [2]bool{true, true}
	careful[1-side] = !t.opponentIsGreedy()
	margin, tried := t.board.playout(&t.dice, careful)
	t.meter.Spend(int64(tried) * t.board.cost())
	margin += lead
	return margin*point + t.prize*max(-1, min(margin, 1))
}

func (t *tree) opponentIsGreedy() bool { return t.dice.roll(certain) < t.greed }

// attach gives a node the first few moves as children, and all that a greedy
// player might choose.
func (t *tree) attach(n *node, moves []move, few int) {
	bestGain := int8(t.board.bestGain())
	n.first = int32(t.used)
	for i, m := range moves {
		prior := max(minPrior, certain>>(moves[0].merit()-m.merit()))
		child := node{spot: m.spot, gain: m.gain, prior: uint8(prior)}
		if m.gain == bestGain {
			child.greedy = uint8(m.twins)
		}
		if i < few || child.greedy > 0 {
			t.nodes[t.used] = child
			t.used++
			n.children++
		}
	}
}

// pick returns the child to go on with: a greedy player's, or by the PUCT rule.
func (t *tree) pick(n *node, side int) *node {
	children := t.nodes[n.first:][:n.children]
	if side == 1 && t.opponentIsGreedy() {
		return t.pickGreedily(children)
	}
	// Each child counts as tried once more, for the parent's mean and a bonus.
	// No product of floats is added to anything, so none can be fused.
	mean := -n.worth / int64(max(1, n.visits))
	bonus := int64(math.Sqrt(float64(n.visits+1)) * exploration)
	best, top := 0, math.Inf(-1)
	for i := range children {
		c := &children[i]
		if hope := float64(c.worth+mean+bonus*int64(c.prior)/certain) / float64(c.visits+1); hope > top {
			best, top = i, hope
		}
	}
	return &children[best]
}

func (t *tree) pickGreedily(children []node) *node {
	picks := 0
	for i := range children {
		picks += int(children[i].greedy)
	}
	for i, roll := 0, t.dice.roll(picks); ; i++ {
		if roll -= int(children[i].greedy); roll < 0 {
			return &children[i]
		}
	}
}
