package g2048

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
	"github.com/gamesd/gamesd/engine/internal/notation"
	"github.com/gamesd/gamesd/engine/phrase"
)

const (
	lostMark     = "over"
	targetAdvice = "choose one from 8 to 32768, such as 512 or 4096"

	// maxExtraScore bounds how far a score may exceed its board's mergePoints. No
	// move increases that difference, so every position that follows from a parsed
	// one parses too, and its score fits in 32 bits.
	maxExtraScore = 2_000_000_000
)

// String returns the full notation: BOARD:SCORE:TARGET, and ":over" if lost.
func (p Position) String() string {
	text := make([]byte, 0, 96)
	for cell := range cells {
		text = strconv.AppendInt(text, int64(p.board.At(cell).Tile()), 10)
		text = append(text, ",,,/,,,/,,,/,,,:"[cell])
	}
	text = fmt.Appendf(text, "%d:%d", p.score, p.Target())
	if p.lost {
		text = append(text, ":"+lostMark...)
	}
	return string(text)
}

// ParseMove implements [engine.Position]. The move is a [Direction].
func (Position) ParseMove(text string) (engine.Move, error) {
	d := slices.Index(directionNames[:], notation.Move(text))
	if d < 0 {
		return nil, notDirection(text)
	}
	return Direction(d), nil
}

func notDirection(text string) error {
	return illegalMove("%s is not a direction: push up, down, left or right", phrase.QuoteASCII(text))
}

func (v variant) Parse(text string) (engine.Position, error) {
	given, ok := notation.Fields(text, 4)
	if !ok {
		return nil, invalidPosition("the position has too many parts: write BOARD[:SCORE[:TARGET[:over]]]")
	}
	fields := [4]string{1: "0", 2: strconv.Itoa(defaultTarget)}
	copy(fields[:], given)

	p := Position{variant: v}
	var err error
	if p.board, err = parseBoard(fields[0]); err != nil {
		return nil, err
	}
	if p.score, err = parseScore(fields[1], maxExtraScore+p.board.MergePoints()); err != nil {
		return nil, err
	}
	if p.target, err = parseTarget(fields[2]); err != nil {
		return nil, err
	}
	if v == classic && p.board == 0 {
		return nil, invalidPosition("the board has no tile, so no push would move anything: put a 2 on it")
	}
	p.lost = v == classic && !p.won() && stuck(p.board)
	if len(given) == len(fields) {
		if err := p.checkLostMark(fields[3]); err != nil {
			return nil, err
		}
		p.lost = true
	}
	return p, nil
}

func parseBoard(text string) (board, error) {
	// The limit is loose, so that a board a little too large is told its size.
	grid, err := notation.Grid(text, cells)
	if err != nil {
		return 0, invalidPosition("%v", err)
	}
	if len(grid) != side {
		return 0, invalidPosition("the board has %s: it needs %d, with / between them", phrase.Plural(len(grid), "row", "rows"), side)
	}
	var b board
	for r, tiles := range grid {
		if len(tiles) != side {
			return 0, invalidPosition("row %d has %s: it needs %d", r+1, phrase.Plural(len(tiles), "cell", "cells"), side)
		}
		for c, tile := range tiles {
			tileRank, ok := bitboard.RankOf(tile.Value)
			if !ok {
				return 0, invalidPosition("in row %d, %s: a cell holds 0, or a power of two from 2 to %d", r+1, describeBadTile(tile), maxTarget)
			}
			b = b.With(r*side+c, tileRank)
		}
	}
	return b, nil
}

func describeBadTile(tile notation.Number) string {
	switch {
	case tile.Value < 0:
		return fmt.Sprintf("%s is a negative tile", tile)
	case tile.Value > maxTarget:
		return fmt.Sprintf("%s is above the largest tile", tile)
	}
	return fmt.Sprintf("%s is no tile", tile)
}

func parseScore(text string, limit int) (int, error) {
	score, ok := notation.ParseNumber(text)
	switch {
	case !ok:
		return 0, invalidPosition("the score %s is not a whole number", phrase.QuoteASCII(text))
	case score.Value < 0 || score.Value > limit:
		return 0, invalidPosition("the score %s is out of range: with this board it is 0 to %d", score, limit)
	}
	return score.Value, nil
}

func parseTarget(text string) (rank, error) {
	target, ok := notation.ParseNumber(text)
	if !ok {
		return 0, invalidPosition("the target %s is not a whole number", phrase.QuoteASCII(text))
	}
	r, ok := bitboard.RankOf(target.Value)
	switch {
	case target.Value < minTarget || target.Value > maxTarget:
		return 0, invalidPosition("the target %s is out of range: %s", target, targetAdvice)
	case !ok:
		return 0, invalidPosition("the target %s is not a power of two: %s", target, targetAdvice)
	}
	return r, nil
}

// checkLostMark checks that mark is lostMark, and that p can be a lost position.
func (p Position) checkLostMark(mark string) error {
	var contradiction string
	switch {
	case mark != lostMark:
		return invalidPosition("only %q may follow the target, not %s", lostMark, phrase.QuoteASCII(mark))
	case p.won():
		contradiction = "a tile has reached the target"
	case p.board.Empty() != 0:
		contradiction = "a cell is empty"
	case p.variant == classic && !p.lost:
		contradiction = "two tiles can still merge"
	case p.variant == puzzle && !hasNoOpPush(p.board):
		contradiction = "every push would have merged two tiles"
	default:
		return nil
	}
	return invalidPosition("the position is marked as lost, but %s: leave out :%s", contradiction, lostMark)
}

// hasNoOpPush reports whether some push would leave a full board as it is.
func hasNoOpPush(b board) bool {
	pushes := bitboard.Slides().Pushes(b)
	return slices.Contains(pushes[:], b)
}

func invalidPosition(format string, args ...any) error {
	return engine.Refuse(engine.ErrInvalidPosition, format, args...)
}
