package engine

import (
	"fmt"
	"slices"
)

// A Line is a game's history: a starting position and the moves played from it,
// like a line of play in chess. It adds the rules that depend on history, which
// are the repetition and move limits.
//
// A Line is immutable. Lines share their common moves, and keep only enough
// positions to undo moves quickly, so memory grows with the number of moves and
// not with moves times the size of the board.
type Line struct{ *lineState }

// A lineState holds the fields of a Line. It is behind a pointer to keep the
// stack frames of calls that pass lines small: a server has a goroutine for each
// open stream.
type lineState struct {
	setup    *lineSetup
	last     *node
	position Position
	status   Status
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
	snapshotInterval           int // the number of moves between nodes that have a snapshot
}

// A node is an element of a line's linked list of moves, newest first. The last
// element, with number 0, holds only the starting position.
type node struct {
	Step
	previous *node
	number   int
	snapshot Position // the position after the move, or nil if Back must replay it
}

// NewLine returns the line of no moves from start, a position of game.
func NewLine(game Game, start Position) Line {
	info := game.Info()
	setup := &lineSetup{game: game, start: start, repetitionLimit: info.RepetitionLimit, moveLimit: info.MoveLimit, snapshotInterval: 1}
	if setup.repetitionLimit == 0 {
		// The larger the board, the rarer the snapshots, so that they add
		// about the same few bytes to each move.
		setup.snapshotInterval = max(16, len(start.String())/128)
	}
	return Line{&lineState{setup: setup, last: &node{snapshot: start}, position: start, status: start.Status()}}
}

// Game returns the game that is being played.
func (l Line) Game() Game { return l.setup.game }

// Start returns the position before the first move.
func (l Line) Start() Position { return l.setup.start }

// Position returns the position after the last move.
func (l Line) Position() Position { return l.position }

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
		for n := l.last; n != nil; n = n.previous {
			if n.snapshot == p {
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
	after, effect, err := l.position.Apply(move, chance)
	if err != nil {
		return Line{}, err
	}
	n := &node{Step: Step{l.status.Seat, move, effect}, previous: l.last, number: l.Len() + 1}
	if n.number%l.setup.snapshotInterval == 0 {
		n.snapshot = after
	}
	return l.endingAt(n, after), nil
}

// PlayText is Play for a move in notation, or as people type it.
func (l Line) PlayText(text string, chance Chance) (Line, error) {
	move, err := l.position.ParseMove(text)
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
	var redo []*node
	base := target
	for ; base.snapshot == nil; base = base.previous {
		redo = append(redo, base)
	}
	position := base.snapshot
	for _, n := range slices.Backward(redo) {
		var err error
		if position, _, err = position.Apply(n.Move, Chance{Record: n.Chance}); err != nil {
			panic(fmt.Sprintf("%s refuses move %d, which it took before: %v", l.Game().Info().ID, n.number, err))
		}
	}
	return l.endingAt(target, position)
}

// endingAt returns the line whose last move is n and whose last position is
// position, with the repetition and move limits applied.
func (l Line) endingAt(n *node, position Position) Line {
	l = Line{&lineState{l.setup, n, position, position.Status()}}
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
