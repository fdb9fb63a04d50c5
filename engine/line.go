package engine

import (
	"fmt"
	"slices"
)

// A Line is a game so far: a start and the moves made from it. It adds the
// rules that depend on history, which are the repetition and move limits.
//
// A Line is immutable. Lines share their past, and keep only enough positions
// to go back quickly, so memory grows with the moves and not with moves times
// the size of the board.
type Line struct{ *tip }

// A tip is the end of a line. It is behind a pointer to keep the frames of calls
// that pass lines small: a server has a stack for each open stream.
type tip struct {
	origin   *origin
	last     *node
	position Position
	status   Status
}

// A Step is one move of a line.
type Step struct {
	Seat int
	Move Move
	Effect
}

type origin struct {
	game                       Game
	start                      Position
	repetitionLimit, moveLimit int
	stride                     int // a node keeps its position once in so many
}

type node struct {
	Step
	previous *node
	number   int
	kept     Position
}

// NewLine returns the line of no moves from start, a position of game.
func NewLine(game Game, start Position) Line {
	info := game.Info()
	o := &origin{game: game, start: start, repetitionLimit: info.RepetitionLimit, moveLimit: info.MoveLimit, stride: 1}
	if o.repetitionLimit == 0 {
		// The larger the board, the rarer the copies, so that they cost each
		// move about the same few bytes.
		o.stride = max(16, len(start.String())/128)
	}
	return Line{&tip{origin: o, last: &node{kept: start}, position: start, status: start.Status()}}
}

// Game returns the game that is being played.
func (l Line) Game() Game { return l.origin.game }

// Start returns the position before the first move.
func (l Line) Start() Position { return l.origin.start }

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

// Occurrences counts how often p has stood in the line, now included. It is
// always 0 in a game without a repetition limit.
func (l Line) Occurrences(p Position) int {
	count := 0
	if l.origin.repetitionLimit > 0 {
		for n := l.last; n != nil; n = n.previous {
			if n.kept == p {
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
	if n.number%l.origin.stride == 0 {
		n.kept = after
	}
	return l.at(n, after), nil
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
	for ; base.kept == nil; base = base.previous {
		redo = append(redo, base)
	}
	position := base.kept
	for _, n := range slices.Backward(redo) {
		var err error
		if position, _, err = position.Apply(n.Move, Chance{Record: n.Chance}); err != nil {
			panic(fmt.Sprintf("%s refuses move %d, which it took before: %v", l.Game().Info().ID, n.number, err))
		}
	}
	return l.at(target, position)
}

// at returns the line that ends at n, where position stands.
func (l Line) at(n *node, position Position) Line {
	l = Line{&tip{l.origin, n, position, position.Status()}}
	switch o := l.origin; {
	case l.status.Over():
	case o.repetitionLimit > 0 && l.Occurrences(position) >= o.repetitionLimit:
		l.draw(Repetition)
	case o.moveLimit > 0 && n.number >= o.moveLimit:
		l.draw(MoveLimit)
	}
	return l
}

func (l Line) draw(ending Ending) {
	results := slices.Repeat([]Result{Draw}, l.Game().Info().Seats)
	l.status = Status{Points: l.status.Points, Results: results, Ending: ending}
}
