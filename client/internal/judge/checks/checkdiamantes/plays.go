package checkdiamantes

import (
	"math"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
)

// finalLead is the goal of a game that the first player ends, with this lead. Such close games
// have another result if a move's points are off by one, or if the last to move wins.
func finalLead(lead int) goal {
	return func(leads []int) bool { return len(leads)%2 == 1 && leads[len(leads)-1] == lead }
}

// drawn is the goal of a draw in which both move as often, and which is uneven after three moves and after four.
func drawn(leads []int) bool {
	return len(leads)%2 == 0 && len(leads) > 4 && leads[len(leads)-1] == 0 && leads[2] != 0 && leads[3] != 0
}

// playResults steers games between two people to a win by each, and to a draw.
func (c *checker) playResults() {
	const maxDeals = 5
	for _, victor := range []player{1, 2, nobody} {
		for deal := 0; deal < maxDeals && c.err == nil && c.find(false, victor) == nil; deal++ {
			size := minSize + 1
			if victor == nobody {
				size = minSize + deal%2*2
			}
			c.playOut(false, size, func(g *game) {
				lead := 2 - len(g.board)%2
				g.steer(math.MaxInt, map[player]goal{g.turn: finalLead(lead), g.turn.other(): finalLead(-lead), nobody: drawn}[victor])
			})
		}
	}
}

// playMachine plays until the machine has made many moves, and each side has taken the last cell.
func (c *checker) playMachine() {
	const maxGames, minReplies = 12, 15
	endedBy := map[bool]bool{}
	for games := 0; c.err == nil && games < maxGames && (c.replies < minReplies || len(endedBy) < 2); games++ {
		c.playOut(true, minSize, func(g *game) {
			for g.playing() {
				replies := c.replies
				if g.move(g.anyCell()); g.atMenuOrEnded() {
					endedBy[c.replies > replies] = true
				}
			}
		})
	}
	if c.replies >= minReplies {
		c.pass(machineRule)
	}
}

// playResignations has each player resign, if possible while ahead.
func (c *checker) playResignations() {
	for _, loser := range []player{1, 2} {
		c.playOut(false, minSize, func(g *game) {
			if g.turn == loser {
				g.steer(2, func(leads []int) bool { return leads[len(leads)-1] > 0 })
			} else {
				g.steer(3, func(leads []int) bool { return leads[len(leads)-1] < 0 })
			}
			g.command(resignRow)
		})
	}
	if c.verdict(machineRule) == checks.Passed {
		c.playOut(true, minSize, func(g *game) { g.command(resignRow) })
	}
}
