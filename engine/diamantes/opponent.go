package diamantes

import "github.com/gamesd/gamesd/engine"

// A style is a way to choose a move.
type style int

const (
	greedy    style = iota // any pick of the greatest gain
	careful                // any pick of the best orderingScore, which allows for the reply
	searching              // as the tree search itself does

	simpleStyles = searching // how many there are besides
)

// An opponentModel holds the chances, out of probabilityOne, that the opponent makes a move
// in each style. What is left is that of searching.
type opponentModel [simpleStyles]int

// newOpponentModel returns the model of an opponent who has the given chance of being greedy.
// It searches one move in 16, so that the tree examines a strong opponent's replies too,
// unless every move to choose from is proved perfect.
func newOpponentModel(greed float64, proved bool) opponentModel {
	total := probabilityOne * 15 / 16
	if proved {
		total = probabilityOne
	}
	carefulChance := int(float64(total) * (1 - greed))
	return opponentModel{greedy: total - carefulChance, careful: carefulChance}
}

func (m opponentModel) draw(rng *lcg) style {
	switch roll := rng.intN(probabilityOne); {
	case roll < m[greedy]:
		return greedy
	case roll < m[greedy]+m[careful]:
		return careful
	}
	return searching
}

const (
	// priorOdds are those of a greedy opponent against a careful one, before any move.
	priorOdds = 2.0
	// evidentGreed is the chance of greed from which a machine relies on it.
	evidentGreed = 0.9

	observedMoves = 12  // the opponent's latest
	observedPicks = 256 // the most that each is compared with
)

// greed returns the chance that the opponent is greedy rather than careful, by Bayes' rule
// from its latest moves. The workspace must hold the line's last position, and does so after.
func (w *workspace) greed(line engine.Line) float64 {
	odds, last := priorOdds, line.Position().(Position)
	for seen, after := 0, line; seen < observedMoves && after.Len() > 0 && w.counter.Err() == nil; seen++ {
		before := after.Back(1)
		p := before.Position().(Position)
		w.board.load(p)
		odds *= w.likelihoodRatio(p.coordOf(after.Last().Move.(Cell)))
		after = before.Back(1)
	}
	w.board.load(last)
	return odds / (1 + odds)
}

// likelihoodRatio returns how much likelier a greedy opponent is to make a pick than a careful
// one. Neither is pure: a careful one is greedy one time in eight, and either may pick any cell.
func (w *workspace) likelihoodRatio(pick coord) float64 {
	const carefulPlaysGreedy, greedyPlaysRandom, carefulPlaysRandom = 0.125, 0.001, 0.03
	left, bestGain := w.board.left(), w.board.bestGain()
	moves := orderMoves(w.board, &w.counter, w.board.moves(w.moves[:observedPicks], 1))
	w.board.play(pick)
	played := move{gain: int8(left - w.board.left()), reply: int8(w.board.bestGain())}
	w.board.undo(1)

	var picks [simpleStyles]float64
	for _, m := range moves {
		if int(m.gain) == bestGain {
			picks[greedy]++
		}
		if m.orderingScore() == moves[0].orderingScore() {
			picks[careful]++
		}
	}
	// Every term is a quotient, so no CPU can fuse a product with a sum.
	ifGreedy, ifCareful := greedyPlaysRandom/float64(left), carefulPlaysRandom/float64(left)
	if int(played.gain) == bestGain {
		ifGreedy += (1 - greedyPlaysRandom) / picks[greedy]
		ifCareful += carefulPlaysGreedy / picks[greedy]
	}
	if played.orderingScore() >= moves[0].orderingScore() {
		ifCareful += (1 - carefulPlaysGreedy - carefulPlaysRandom) / picks[careful]
	}
	return ifGreedy / ifCareful
}
