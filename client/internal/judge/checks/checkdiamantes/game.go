package checkdiamantes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The rows that are commands.
const resignRow, saveRow = 0, -1

// apart is the separator of a program that asks for the row and the column in turn.
const apart = "\n"

// A game is one that the program is showing, and what the rules say of it.
type game struct {
	*checker
	machine bool
	loaded  bool
	deal    board
	board   board // the last that was shown
	moves   []string
	asks    string // the prompt for a row

	turn   player         // against the machine, always the person
	points map[player]int // the cells that each has made disappear
	// doubtful says that a move went wrong, so the program may count the points otherwise.
	doubtful bool
}

// newGame starts a game, of this size if the program lets one choose.
func (c *checker) newGame(machine bool, size int) *game {
	g := &game{checker: c, machine: machine, points: map[player]int{}}
	c.scores = nil
	g.open(map[bool]int{false: twoPlayers, true: againstMachine}[machine], size)
	if g.board == nil {
		if machine && c.atMenuOrEnded() { // the same answers did begin a game between two people, so the program is to blame
			c.stopFailed(aBoard, c.quote())
		}
		c.stopUnjudged(boardNotRead)
		return g
	}
	if g.turn = readTurn(c.screen); g.turn == unknown {
		g.turn = 1
	}
	if g.deal = g.board; machine { // which may have started
		g.points[g.turn.other()] = len(g.board)*len(g.board) - len(g.board.filled())
		if g.board.position() == nil || g.board.filled() == nil {
			c.stopUnjudged(boardNotRead)
		}
	} else {
		c.judgeDeal(g.deal, size)
	}
	return g
}

// open chooses an option of the play menu, and answers until a board or a menu is shown.
func (g *game) open(option, size int) {
	if g.board, g.names = nil, []string{"Jugador1", "Jugador2"}; g.machine {
		g.names[0] = "Jugador"
	}
	g.choose(&g.play, option)
	g.until(func() bool { return g.look() || g.atMenuOrEnded() }, strconv.Itoa(size), "1", "5", "6", "8", "10")
	g.asks, g.names, g.anonymous = g.prompt(), nil, false
}

// look reads the board from the screen, and tells whether there is one.
func (g *game) look() bool {
	shown, ok := g.reader.last(g.screen)
	if !ok || shown != nil && g.board != nil && len(shown) != len(g.board) {
		g.stopUnjudged(boardNotRead)
	} else if shown != nil {
		g.board = shown
	}
	return shown != nil
}

func (g *game) playing() bool { return g.err == nil && !g.atMenuOrEnded() }

// enter types a row and a column. It leaves the column out if the row was enough to change the board or end the game.
func (g *game) enter(row, column int) {
	before := g.board
	for line := range strings.SplitSeq(fmt.Sprint(row, g.separator, column), apart) {
		if g.playing() && g.board.equal(before) {
			g.say(line)
			g.look()
		}
	}
}

// begin makes the board that is shown the start of any failure's input.
func (g *game) begin() { g.from, g.typed = g.board, nil }

// move picks a cell that holds a number, and judges what the program makes of it.
func (g *game) move(pick cell) {
	if !g.playing() {
		return
	}
	g.begin()
	before, want, turnShown := g.board, g.board.after(pick), readTurn(g.screen)
	g.moves = append(g.moves, pick.String())
	g.enter(pick.Row, pick.Column)
	if g.awaitBoard(pick, want); g.err != nil {
		return
	}
	if g.playing() && g.board.filled() != nil {
		for _, line := range lines(g.screen) {
			g.inGameLines[withoutNumbers(line)] = true
		}
	}
	gone := len(before.filled()) - len(g.board.filled())
	switch over := len(g.board.filled()) == 0; {
	case g.atMenuOrEnded() && !over:
		g.endedEarly()
	case g.board.equal(before):
		g.notTaken(pick, turnShown)
	case g.machine:
		own := len(before.taken(pick))
		g.points[g.turn] += own
		g.points[g.turn.other()] += gone - own
		g.judgeReply(want)
	default:
		g.points[g.turn] += gone
		g.turn = g.turn.other()
		g.turnsHidden = g.turnsHidden || !over && readTurn(g.screen) != g.turn
		g.judgeMove(pick, want)
	}
	if g.playing() && g.board.filled() == nil {
		g.fail(winner, g.failure(theLastMove, g.quote()))
		g.stopHidden()
	}
}

// awaitBoard goes past pauses whose words were not understood, to the board that ends the turn.
func (g *game) awaitBoard(pick cell, want board) {
	unfinished := func() bool { return g.board.equal(g.from) || g.machine && g.board.equal(want) }
	paused := func() bool {
		g.look()
		return g.playing() && g.prompt() != g.asks && (unfinished() || g.board.filled() == nil)
	}
	mayEnd := g.mayEnd(pick)
	if paused() && (g.machine || !mayEnd) {
		g.guess("")
	}
	if paused() && mayEnd {
		g.returnToMenu()
	}
	if paused() {
		g.stopUnjudged(notUnderstood)
	}
	if g.err == nil && g.atMenuOrEnded() && mayEnd && unfinished() {
		g.board = newBoard(len(g.from), func(int, int) int { return 0 }) // it need not be shown
	}
}

// mayEnd tells whether a pick on the board at which the move began, with the machine's reply, can empty it.
func (g *game) mayEnd(pick cell) bool {
	left := g.from.after(pick)
	return len(g.from.taken(pick)) == len(g.from.filled()) ||
		g.machine && slices.ContainsFunc(left.filled(), func(reply cell) bool { return len(left.taken(reply)) == len(left.filled()) })
}

// command types a row that leaves the game, with a column if the program wants one.
func (g *game) command(row int) {
	g.leaving = true
	defer func() { g.leaving = false }()
	g.begin()
	g.moves = append(g.moves, strconv.Itoa(row))
	if g.separator == apart {
		if g.say(strconv.Itoa(row)); g.playing() && g.prompt() == g.asksColumn {
			g.say("1")
		}
	} else if g.enter(row, 1); g.playing() && g.prompt() == g.asks {
		g.say(strconv.Itoa(row))
	}
	if g.playing() && g.prompt() == g.asks {
		g.stopFailed(aMenu, g.quote())
	}
	g.returnToMenu()
}

// leave ends a game that has shown what it was for, by force if it must.
func (g *game) leave() {
	if g.playing() {
		if g.command(resignRow); g.hasProgramError() {
			g.err = nil
			g.stop()
		}
	}
}

// record returns the whole game, as the input of a failure.
func (g *game) record() string { return g.deal.String() + "\n" + strings.Join(g.moves, " ") }

// leader returns who has more points.
func (g *game) leader() player {
	switch lead := g.points[1] - g.points[2]; {
	case lead > 0:
		return 1
	case lead < 0:
		return 2
	}
	return nobody
}
