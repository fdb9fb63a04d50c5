package engine

import (
	"fmt"
	"math/bits"
	"slices"
)

// A Line is a game's history: a starting position and the moves played from it,
// like a line of play in chess. It adds the rules that depend on history, which
// are the repetition and move limits.
//
// A Line is immutable. Lines share their common moves, and keep only enough
// positions to undo moves quickly, so memory grows with the number of moves and
// not with moves times the size of the board. Whoever holds on to a [Step] holds
// no position.
type Line struct{ *lineState }

// A lineState holds the fields of a Line. It is behind a pointer to keep the
// stack frames of calls that pass lines small: a server has a goroutine for each
// open stream.
type lineState struct {
	setup  *lineSetup
	last   *node
	kept   *snapshot // of the last position first
	status Status
}

// A Step is one move of a [Line], with the seat that made it and its effect.
type Step struct {
	Seat int
	Move Move
	Effect
}

// A lineSetup is what all the lines from one NewLine call share.
type lineSetup struct {
	game                       Game
	start                      Position
	repetitionLimit, moveLimit int
	snapshotInterval           int // a power of two: positions at its multiples are always kept
}

// A node is an element of a line's linked list of moves, newest first. The last
// element has number 0, and no move.
type node struct {
	Step
	previous *node
	number   int
}

// NewLine returns the line of no moves from start, a position of game.
func NewLine(game Game, start Position) Line {
	info := game.Info()
	setup := &lineSetup{game: game, start: start, repetitionLimit: info.RepetitionLimit, moveLimit: info.MoveLimit, snapshotInterval: 1}
	if setup.repetitionLimit == 0 {
		// The larger the board, the rarer the snapshots, so that they add
		// about the same few bytes to each move.
		setup.snapshotInterval = 1 << bits.Len(uint(max(15, len(start.String())/128)))
	}
	return Line{&lineState{setup: setup, last: &node{}, kept: &snapshot{position: start}, status: start.Status()}}
}

// Game returns the game that is being played.
func (l Line) Game() Game { return l.setup.game }

// Start returns the position before the first move.
func (l Line) Start() Position { return l.setup.start }

// Position returns the position after the last move.
func (l Line) Position() Position { return l.kept.position }

// Status returns the position's status, unless history has made it a draw.
// The caller must not change its slices.
func (l Line) Status() Status { return l.status }

// Len returns the number of moves.
func (l Line) Len() int { return l.last.number }

// Last returns the last move, or nil if there is none. The caller must not
// change it.
func (l Line) Last() *Step {
	if l.Len() == 0 {
		return nil
	}
	return &l.last.Step
}

// Steps returns the moves in order.
func (l Line) Steps() []Step {
	steps := make([]Step, l.Len())
	for n := l.last; n.number > 0; n = n.previous {
		steps[n.number-1] = n.Step
	}
	return steps
}

// Occurrences counts how often p occurs in the line, the last position included.
// It is always 0 in a game without a repetition limit.
func (l Line) Occurrences(p Position) int {
	count := 0
	if l.setup.repetitionLimit > 0 {
		for s := l.kept; s != nil; s = s.previous {
			if s.position == p {
				count++
			}
		}
	}
	return count
}

// Play returns the line with one more move. It fails as Position.Apply does.
func (l Line) Play(move Move, chance Chance) (Line, error) {
	if l.status.Ending != PlayedOut {
		return Line{}, Refuse(ErrGameOver, "the game is over: it was drawn")
	}
	after, effect, err := l.Position().Apply(move, chance)
	if err != nil {
		return Line{}, err
	}
	n := &node{Step: Step{l.status.Seat, move, effect}, previous: l.last, number: l.Len() + 1}
	return l.endingAt(n, l.kept.push(after, l.setup.snapshotInterval)), nil
}

// PlayText is Play for a move in notation, or as people type it.
func (l Line) PlayText(text string, chance Chance) (Line, error) {
	move, err := l.Position().ParseMove(text)
	if err != nil {
		return Line{}, err
	}
	return l.Play(move, chance)
}

// Back returns the line without its last count moves, at most Len of them.
func (l Line) Back(count int) Line {
	target := l.last
	for range min(count, l.Len()) {
		target = target.previous
	}
	kept := l.kept
	for kept.number > target.number {
		kept = kept.previous
	}
	var redo []*node
	for n := target; n.number > kept.number; n = n.previous {
		redo = append(redo, n)
	}
	for _, n := range slices.Backward(redo) {
		position, _, err := kept.position.Apply(n.Move, Chance{Record: n.Chance})
		if err != nil {
			panic(fmt.Sprintf("%s refuses move %d, which it took before: %v", l.Game().Info().ID, n.number, err))
		}
		kept = kept.push(position, l.setup.snapshotInterval)
	}
	return l.endingAt(target, kept)
}

// endingAt returns the line whose last move is n and whose last position is the
// first of kept, with the repetition and move limits applied.
func (l Line) endingAt(n *node, kept *snapshot) Line {
	position := kept.position
	l = Line{&lineState{l.setup, n, kept, position.Status()}}
	switch setup := l.setup; {
	case l.status.Over():
	case setup.repetitionLimit > 0 && l.Occurrences(position) >= setup.repetitionLimit:
		l.endInDraw(Repetition)
	case setup.moveLimit > 0 && n.number >= setup.moveLimit:
		l.endInDraw(MoveLimit)
	}
	return l
}

func (l Line) endInDraw(ending Ending) {
	results := slices.Repeat([]Result{Draw}, l.Game().Info().Seats)
	l.status = Status{Points: l.status.Points, Results: results, Ending: ending}
}
