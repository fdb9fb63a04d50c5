package g2048

import (
	"fmt"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
	"github.com/gamesd/gamesd/engine/phrase"
)

// A Position is the state of either game between moves. Positions come from the
// game's New and Parse, and can be compared with ==.
type Position struct {
	board   board
	score   int
	target  rank
	variant variant
	lost    bool
}

// Tiles returns the board by row, then column, with 0 for an empty cell.
func (p Position) Tiles() [4][4]int {
	var tiles [side][side]int
	for cell := range cells {
		tiles[cell/side][cell%side] = p.board.At(cell).Tile()
	}
	return tiles
}

// Target returns the tile that wins.
func (p Position) Target() int { return p.target.Tile() }

func (p Position) won() bool { return p.board.Largest() >= p.target }

// Options implements [engine.Position].
func (p Position) Options() engine.Options { return engine.Options{targetOption: p.Target()} }

// Status implements [engine.Position]. The one seat's points are the score.
func (p Position) Status() engine.Status {
	status := engine.Status{Points: []int{p.score}}
	switch {
	case p.won():
		status.Results = []engine.Result{engine.Win}
	case p.lost:
		status.Results = []engine.Result{engine.Loss}
	default:
		status.Seat = 1
	}
	return status
}

// Moves implements [engine.Position]. The order is up, down, left, right.
func (p Position) Moves() []engine.Move {
	if p.lost || p.won() {
		return nil
	}
	moves := make([]engine.Move, 0, directions)
	for d, pushed := range bitboard.Slides().Pushes(p.board) {
		if p.allows(pushed) {
			moves = append(moves, Direction(d))
		}
	}
	return moves
}

// Continue implements [engine.Continuer]. The new target is twice the largest tile.
func (p Position) Continue() (engine.Position, error) {
	switch {
	case !p.won():
		return nil, engine.Refuse(engine.ErrGameOver, "the game is not won: no tile has reached %d", p.Target())
	case p.board.Largest() == maxRank:
		return nil, engine.Refuse(engine.ErrGameOver, "there is nothing left to win: %d is the largest tile", maxTarget)
	case stuck(p.board):
		return nil, engine.Refuse(engine.ErrGameOver, "no push would move a tile")
	}
	p.target = p.board.Largest() + 1
	return p, nil
}

// allows reports whether the push that gives this board is legal.
func (p Position) allows(pushed board) bool { return p.variant == puzzle || pushed != p.board }

// stuck reports whether no push would move a tile.
func stuck(b board) bool { return bitboard.Slides().Pushes(b) == [directions]board{b, b, b, b} }

// Apply implements [engine.Position]. The effect's Appeared holds the new tile,
// if there is one. In the classic game its Chance names that tile, its row and
// its column, counted from 1: "2@4,3".
func (p Position) Apply(move engine.Move, chance engine.Chance) (engine.Position, engine.Effect, error) {
	next, err := p.push(move)
	if err != nil {
		return nil, engine.Effect{}, err
	}
	var effect engine.Effect
	switch {
	case next.won():
	case p.variant == classic:
		s, err := next.chooseSpawn(chance)
		if err != nil {
			return nil, engine.Effect{}, err
		}
		effect = engine.Effect{Appeared: next.add(s), Chance: s.String()}
		next.lost = stuck(next.board)
	case next.board.Empty() == 0:
		next.lost = true
	default:
		effect.Appeared = next.add(puzzleSpawn(next.board))
	}
	if chance.Rand == nil && chance.Record != "" && effect.Chance == "" {
		return nil, engine.Effect{}, illegalMove("chance has no say in this move: leave out %s", phrase.Quote(chance.Record))
	}
	return next, effect, nil
}

// push returns the position after the tiles slide, before a new one appears.
func (p Position) push(move engine.Move) (Position, error) {
	d, ok := move.(Direction)
	switch {
	case p.won():
		return Position{}, engine.Refuse(engine.ErrGameOver, "the game is over: it is already won, since a tile has reached %d", p.Target())
	case p.lost:
		return Position{}, engine.Refuse(engine.ErrGameOver, "the game is over: it is already lost, since the board is full")
	case !ok || !d.valid():
		return Position{}, notDirection(fmt.Sprint(move))
	}
	pushed := bitboard.Slides().Pushes(p.board)[d]
	if !p.allows(pushed) {
		return Position{}, illegalMove("%s moves nothing: push another way", d)
	}
	p.score += pushed.MergePoints() - p.board.MergePoints()
	p.board = pushed
	return p, nil
}

func (p Position) chooseSpawn(chance engine.Chance) (spawn, error) {
	if chance.Rand != nil {
		return randomSpawn(p.board, chance.Rand), nil
	}
	return recordedSpawn(p.board, chance.Record)
}

func (p *Position) add(s spawn) []engine.Cell {
	p.board = p.board.With(s.cell, s.rank)
	return []engine.Cell{{Index: s.cell, Value: s.rank.Tile()}}
}
