package alak

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/phrase"
)

// A rootMove is a legal move in the position being searched, with what is known
// about it.
type rootMove struct {
	move        Move
	after       board
	occurrences int // how often the position after it has occurred before

	score    score
	exact    bool
	drawRule engine.Ending // the limit that makes it a draw, if one does

	replies, losingReplies int // after a solved draw: the opponent's moves, and those that lose
}

// rootMoves lists the legal moves. Those that draw by repetition are already
// scored.
func (h history) rootMoves() []rootMove {
	moves := h.current.board.moves(new(moveBuffer))
	rootMoves := make([]rootMove, len(moves))
	for i, m := range moves {
		after := h.current.after(m)
		rootMoves[i] = rootMove{move: m.move(), after: after.board, occurrences: h.occurrences[after]}
		if h.drawsByRepetition(after) {
			rootMoves[i].drawBy(engine.Repetition)
		}
	}
	return rootMoves
}

func (r *rootMove) drawBy(rule engine.Ending) { r.score, r.exact, r.drawRule = drawScore, true, rule }

// lookUp scores rootMoves from a solved tablebase, and sorts them best first.
func (t *tablebase) lookUp(rootMoves []rootMove, h history) {
	check := newRepetitionCheck(h, t)
	for i := range rootMoves {
		r := &rootMoves[i]
		if r.exact {
			continue
		}
		switch s := t.score(r.after).backedUp(); {
		case s == drawScore:
			r.exact = true
			r.countReplies(t, h.movesLeft)
		case s.plies() > h.movesLeft:
			r.drawBy(engine.MoveLimit)
		case check.holds(h.positionAt(r.after, 1)):
			r.score, r.exact = s, true
		default:
			r.score = s.asEstimate()
		}
	}
	slices.SortStableFunc(rootMoves, compareRootMoves)
}

func (r *rootMove) countReplies(t *tablebase, movesLeft int) {
	for _, m := range r.after.moves(new(moveBuffer)) {
		r.replies++
		if s := t.score(r.after.play(m)); s > drawScore && s.plies()+2 <= movesLeft {
			r.losingReplies++
		}
	}
}

// compareRootMoves orders moves best first. Among equal scores it prefers the
// position that has occurred least often, then the most replies that lose for
// the opponent, then the fewest replies.
func compareRootMoves(a, b rootMove) int {
	return cmp.Or(
		cmp.Compare(b.score, a.score),
		cmp.Compare(a.occurrences, b.occurrences),
		cmp.Compare(b.losingReplies, a.losingReplies),
		cmp.Compare(a.replies, b.replies),
	)
}

func (r rootMove) evaluation() engine.Evaluation {
	e := engine.Evaluation{Move: r.move, Exact: r.exact}
	switch {
	case !r.exact:
		pieces := float64(r.score) / float64(pieceScore)
		e.Value, e.Summary = pieces/(math.Abs(pieces)+2), describeEstimate(r.score)
	case r.score > drawScore:
		e.Value, e.Verdict, e.Plies = 1, engine.Win, r.score.plies()
		e.Summary = fmt.Sprintf("wins in %d", e.Plies)
	case r.score < drawScore:
		e.Value, e.Verdict, e.Plies = -1, engine.Loss, r.score.plies()
		e.Summary = fmt.Sprintf("loses in %d", e.Plies)
	default:
		e.Verdict, e.Summary = engine.Draw, r.describeDraw()
	}
	return e
}

func (r rootMove) describeDraw() string {
	switch {
	case r.drawRule == engine.Repetition:
		return "draws by repetition"
	case r.drawRule == engine.MoveLimit:
		return "draws by the move limit"
	case r.losingReplies > 0:
		ofReplies := fmt.Sprintf("of %d replies ", r.replies)
		return "draws; " + phrase.Plural(r.losingReplies, ofReplies+"loses", ofReplies+"lose")
	}
	return "draws"
}

func describeEstimate(s score) string {
	switch pieces := int(math.Round(float64(s) / float64(pieceScore))); {
	case s > likelyWin:
		return "wins, unless a position repeats"
	case s < -likelyWin:
		return "loses, unless a position repeats"
	case pieces == 0:
		return "about even"
	case pieces == 1:
		return "about a piece ahead"
	case pieces == -1:
		return "about a piece behind"
	case pieces > 0:
		return fmt.Sprintf("about %d pieces ahead", pieces)
	default:
		return fmt.Sprintf("about %d pieces behind", -pieces)
	}
}
