package check2048

import (
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/g2048"
)

// A push is what a program is asked.
type push struct {
	board     board
	direction string
}

// A test is a push, and what the engine makes of it.
type test struct {
	push
	slid  board          // before the new tile
	want  board          // the right answer
	rules []*checks.Rule // those that it involves, in the order of pushRules
}

// newTest plays a push on a board of tiles from 2 to 1024.
func newTest(p push) test {
	position := must(g2048.Puzzle().Parse(p.board.join(0, ",", "/")))
	next, effect, err := position.Apply(must(position.ParseMove(p.direction)), engine.Chance{})
	rows := must(next, err).(g2048.Position).Tiles()
	t := test{push: p}
	for i := range t.want {
		t.want[i] = rows[i/side][i%side]
	}
	t.slid = t.want
	for _, cell := range effect.Appeared {
		t.slid[cell.Index] = 0
	}
	switch results := next.Status().Results; {
	case slices.Contains(results, engine.Win):
		t.want = won
	case slices.Contains(results, engine.Loss):
		t.want = lost
	}
	t.rules = t.involved()
	return t
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// involved tells from the tiles before and after the push which rules decide it.
func (t test) involved() []*checks.Rule {
	found := map[*checks.Rule]bool{slide: true, win: t.want == won, loss: t.want == lost, fullBoard: t.want != won && len(tiles(t.slid[:])) == len(t.slid)-1}
	note := func(rule *checks.Rule, involved bool) { found[rule] = found[rule] || involved }
	for line := range side {
		cells := t.board.line(t.direction, line)
		before, after := tiles(cells), tiles(t.slid.line(t.direction, line))
		merges, runs := len(before)-len(after), slices.Compact(slices.Clone(before))
		equalNeighbours := len(before) - len(runs)
		note(mergeBlocked, len(slices.Compact(slices.Sorted(slices.Values(before)))) < len(runs))
		note(merge, merges > 0)
		note(mergeGap, len(tiles(slices.Compact(cells))) > len(runs))
		note(mergePairs, merges == 2)
		note(mergeOnce, merges == 2 && after[1] == 2*after[0]) // the first merge makes a tile like those of the second
		note(mergeOnce, len(slices.Compact(after)) < len(before)-merges)
		note(mergeOrder, merges == 1 && equalNeighbours == 2)
	}
	return slices.DeleteFunc(slices.Clone(pushRules), func(rule *checks.Rule) bool { return !found[rule] })
}

// rule returns the rule that this is a test of.
func (t test) rule() *checks.Rule { return t.rules[len(t.rules)-1] }

// isOpen tells whether the push moves nothing beside an empty cell, which the assignment leaves open.
func (t test) isOpen() bool { return t.slid == t.board && t.want != lost }

// blame returns the rule that an answer breaks, or nil. A program that is known to be wrong about
// the new tile has more of its wrong answers put down to that.
func (t test) blame(a answer, newTileBroken bool) *checks.Rule {
	switch got := a.board; {
	case !a.isBoard():
		return t.rule()
	case got == t.want:
		return nil
	case (newTileBroken || t.rule() == slide) && t.addsTileFirst(got):
		return newTile
	case t.want == won || t.want == lost:
		return t.rule()
	case got == won:
		return win
	case got == lost && t.rule() != fullBoard:
		return loss
	case t.misplacesTile(got), (newTileBroken || t.rule() == slide) && t.scattersTiles(got):
		return newTile
	}
	return t.rule()
}

// misplacesTile tells whether got is right but for a new tile that is missing, or in any empty cell.
func (t test) misplacesTile(got board) bool {
	for i, cell := range got {
		if t.slid[i] == 0 && (cell == 2 || cell == 4) {
			got[i] = 0
			break
		}
	}
	return got == t.slid
}

// scattersTiles tells whether got is right but for any number of 2s, even on top of other tiles.
func (t test) scattersTiles(got board) bool {
	for i, cell := range got {
		if cell != t.slid[i] && cell != 2 {
			return false
		}
	}
	return true
}

// addsTileFirst tells whether got comes of adding a 2 before the push.
func (t test) addsTileFirst(got board) bool {
	for i, cell := range slices.Backward(t.board[:]) {
		if cell == 0 {
			early := t.push
			early.board[i] = 2
			result := newTest(early)
			return got == result.slid && result.want != won
		}
	}
	return false
}
