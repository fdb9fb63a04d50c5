package g2048

import (
	"math"
	"math/rand/v2"
)

// A playout is a game by the casual player of valueUnit, who makes the push that leaves the
// least cost, as level medium does, but misjudges each cost at random. That player keeps the
// large tiles in place, and is careless with those up to about 32. One who judged rightly would
// survive nearly any board of small tiles, and would play the puzzle the same way every time.
const (
	playoutMoves         = 60
	maxMisjudgement cost = 500

	// Each move gets minPlayouts even if the search is stopped at once. maxPlayouts bring
	// the standard error below half a percent.
	minPlayouts, maxPlayouts = 16, 16_000

	// playoutMoveCost is the work of one move, in nodes.
	playoutMoveCost = 2
)

// A sample counts the playouts after one move.
type sample struct{ games, survived int }

func (s sample) mean() float64 { return float64(s.survived) / float64(s.games) }

// variance is that of the mean. Two more games of each result keep it above 0 (Agresti and Coull).
func (s sample) variance() float64 {
	games := float64(s.games + 4)
	return float64(s.survived+2) * float64(s.games-s.survived+2) / (games * games * games)
}

// leadOver returns by how much the mean exceeds another's, less some standard errors, or 0.
func (s sample) leadOver(other sample, standardErrors float64) float64 {
	return max(0, s.mean()-other.mean()-float64(standardErrors*math.Sqrt(s.variance()+other.variance())))
}

// playouts estimates the chance to survive after each of a search's root moves.
type playouts struct {
	*searcher
	rng     *rand.Rand
	rounds  int
	moves   int64 // played so far
	samples [directions]sample
}

// newPlayouts runs the first rounds. They are seeded by the board, so that an analysis can be repeated.
func newPlayouts(s *searcher) *playouts {
	p := &playouts{searcher: s, rng: rand.New(rand.NewPCG(uint64(s.root.board), 0))}
	for range minPlayouts {
		p.round()
	}
	return p
}

// runUntil runs rounds until they have used the given nodes in all, or the yield stops them.
func (p *playouts) runUntil(nodes int64) {
	for p.playoutNodes < nodes && p.rounds < maxPlayouts && p.counter.Err() == nil {
		before := p.moves
		p.round()
		spent := (p.moves - before) * playoutMoveCost
		p.playoutNodes += spent
		p.counter.Add(spent)
	}
}

// round plays once after each unproved move.
func (p *playouts) round() {
	p.rounds++
	for _, m := range p.rootMoves {
		if m.verdict != 0 {
			continue
		}
		p.samples[m.direction].games++
		if p.survives(m.pushed) {
			p.samples[m.direction].survived++
		}
	}
}

func (p *playouts) survives(pushed board) bool {
	for range playoutMoves {
		p.moves++
		var ok bool
		if pushed, ok = p.nextPush(pushed); !ok || pushed.Holds(p.root.target) {
			return ok
		}
	}
	return true
}

// nextPush adds the new tile and pushes again, unless the game is lost or every push loses it.
func (p *playouts) nextPush(pushed board) (next board, ok bool) {
	var b board
	noise := p.rng.Uint64()
	if p.root.variant == classic {
		b = pushed.With(pushed.RandomSpawn(p.rng))
	} else {
		b = withPuzzleSpawn(pushed)
	}
	var n node
	p.expand(&n, b)
	least := infiniteCost
	for d, c := range n.cost {
		c += cost(uint16(noise>>(16*d))) * maxMisjudgement >> 16 // 16 random bits for each push
		if c < least && n.pushed[d].Empty() != 0 && (p.root.variant == puzzle || n.pushed[d] != b) {
			next, least = n.pushed[d], c
		}
	}
	return next, least < infiniteCost
}
