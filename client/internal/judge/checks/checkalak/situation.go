package checkalak

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/engine"
)

// A situation is something that a legal move can ask of a program.
type situation int

// The situations on the board, from the simplest up, and then those that decide who has won.
const (
	moveLeft situation = iota
	moveRight
	jumpLeft
	jumpRight
	leaveEnd
	reachEnd
	besideGap    // the piece lands by a run that ends at an empty slot
	acrossGap    // only an empty slot saves the opponent's pieces
	ownAcrossGap // only an empty slot saves the mover's
	runAtEdge
	ownAtEdge
	runWraps // the run at the edge would be enclosed if the ends of the board were joined
	ownWraps
	captureLeft
	captureRight
	runOfTwo
	runOfThree
	selfCapture
	selfCaptureRun
	captureFirst
	bothSides

	nearWin  // a capture leaves two pieces
	nearLoss // a self-capture does
	win      // a capture leaves one piece
	loss     // a self-capture ends the game
	sweep    // a capture leaves none
	situationCount
)

// cases is a set of cases. A case is a situation together with the seat that moves in it.
type cases uint64

const (
	allCases   cases = 1<<(2*situationCount) - 1
	boardCases cases = 1<<(2*nearWin) - 1
	winCases         = allCases &^ boardCases
	// removals are the cases in which pieces leave the board.
	removals = allCases &^ (1<<(2*captureLeft) - 1)
)

func (s situation) forSeat(seat int) cases { return 1 << (2*int(s) + seat - 1) }

func (s situation) forBoth() cases { return s.forSeat(1) | s.forSeat(2) }

// each yields the cases one by one, from the simplest up.
func (c cases) each() iter.Seq[cases] {
	return func(yield func(cases) bool) {
		for rest := c; rest != 0 && yield(rest&-rest); {
			rest &= rest - 1
		}
	}
}

// hardest returns the last of the cases, if there is any.
func (c cases) hardest() cases { return 1 << bits.Len64(uint64(c)) >> 1 }

// split returns the parts of a single case.
func (c cases) split() (s situation, seat int) {
	index := bits.TrailingZeros64(uint64(c))
	return situation(index / 2), index%2 + 1
}

// rule returns the rule that a single case tests.
func (c cases) rule() *checks.Rule {
	switch s, seat := c.split(); s {
	case moveLeft, moveRight, leaveEnd, reachEnd:
		return moveRule
	case jumpLeft, jumpRight:
		return jumpRule
	case besideGap, acrossGap, ownAcrossGap:
		return gapRule
	case runAtEdge, ownAtEdge, runWraps, ownWraps:
		return edgeRule
	case captureLeft, captureRight:
		return captureRule
	case runOfTwo, runOfThree:
		return longRunRule
	case selfCapture, selfCaptureRun:
		return selfCaptureRule
	case captureFirst:
		return captureFirstRule
	case bothSides:
		return bothSidesRule
	case nearLoss, loss:
		return winRules[2-seat]
	default:
		return winRules[seat-1]
	}
}

// classify returns the cases of a legal move, given the pieces that the engine removed in it.
func classify(s step, removed []engine.Cell) (all cases) {
	seat, from, to := s.before.Status().Seat, s.move.From, s.move.To
	add := func(what situation, holds bool) {
		if holds {
			all |= what.forSeat(seat)
		}
	}
	add(moveLeft, to < from)
	add(moveRight, to > from)
	add(jumpLeft, to < from-1)
	add(jumpRight, to > from+1)
	add(leaveEnd, from == 0 || from == slotCount-1)
	add(reachEnd, to == 0 || to == slotCount-1)

	// Each side is read away from the piece that landed, before anything is removed.
	slots := moversView(s.before)
	slots[from] = empty
	slices.Reverse(slots[:to])
	sides := [2]string{string(slots[:to]), string(slots[to+1:])}
	threatens := func(side string) bool { return strings.HasPrefix(strings.TrimLeft(side, "m"), "t") }
	for i, side := range sides {
		other := sides[1-i]
		pastTheirs, pastMine := strings.TrimLeft(side, "t"), strings.TrimLeft(side, "m")
		between, _, closed := strings.Cut(side, "m")
		add(besideGap, pastTheirs != side && strings.HasPrefix(pastTheirs, "_"))
		add(acrossGap, closed && strings.Contains(between, "t") && strings.Contains(between, "_"))
		add(ownAcrossGap, threatens(other) && !threatens(side) && strings.Contains(side, "t"))
		theirsAtEdge, mineAtEdge := pastTheirs != side && pastTheirs == "", threatens(other) && pastMine == ""
		add(runAtEdge, theirsAtEdge)
		add(ownAtEdge, mineAtEdge)
		add(runWraps, theirsAtEdge && strings.HasSuffix(other, "m"))
		add(ownWraps, mineAtEdge && strings.HasSuffix(other, "t"))
	}

	var left, right, lost int
	for _, cell := range removed {
		switch {
		case cell.Value == seat:
			lost++
		case cell.Index < to:
			left++
		default:
			right++
		}
	}
	captures, over := left+right > 0, s.winner() != 0
	mineLeft := 1 + strings.Count(sides[0], "m") + strings.Count(sides[1], "m") - lost
	theirsLeft := strings.Count(sides[0], "t") + strings.Count(sides[1], "t") - left - right
	add(captureLeft, left > 0)
	add(captureRight, right > 0)
	add(runOfTwo, max(left, right) >= 2)
	add(runOfThree, max(left, right) >= 3)
	add(selfCapture, lost > 0)
	add(selfCaptureRun, lost > 1)
	add(captureFirst, captures && threatens(sides[0]) && threatens(sides[1]))
	add(bothSides, left > 0 && right > 0)
	add(nearWin, captures && theirsLeft == 2)
	add(nearLoss, lost > 0 && mineLeft == 2)
	add(win, over && theirsLeft == 1)
	add(loss, over && !captures)
	add(sweep, theirsLeft == 0)
	return all
}
