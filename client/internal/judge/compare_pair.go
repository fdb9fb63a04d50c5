package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/engine"
)

// A pair is what a comparison keeps of one deal, which each entrant has played from seat 1.
type pair struct {
	games  []pairedGame      // one for each seat
	digest [sha256.Size]byte // of the two games' endings
}

// A pairedGame is a game between the two entrants, or the game that each played alone.
type pairedGame struct {
	lead  int              // 1 if the first entrant won, -1 if the second did, or 0
	sides [2]participation // the first's and the second's
}

// A participation says whether an entrant moved in a game, and how it went wrong, if it did.
type participation struct {
	moved bool
	fault *protocol.Fault
}

// score returns the first entrant's score, from 0 to 4. A game for one stands for the whole pair.
func (p pair) score() int {
	return 2 + p.games[0].lead + p.games[len(p.games)-1].lead
}

// playPair plays the deal with a number.
func (d *dealer) playPair(ctx context.Context, number int, names [2]string) (p pair, err error) {
	deal, err := d.deal(ctx, number)
	if err != nil {
		return p, err
	}
	seats := d.Game.Info().Seats
	var games [2]referee.Game // by who has seat 1
	for i := range games {
		if games[i], err = d.play(ctx, deal, []string{names[i], names[1-i]}[:seats]...); err != nil {
			return p, err
		}
	}
	p.digest = sha256.Sum256([]byte(ending(games[0].Line) + ending(games[1].Line)))
	if seats == 1 {
		p.games = []pairedGame{pairUp(games[0], 1, games[1], 1)}
	} else {
		p.games = []pairedGame{pairUp(games[0], 1, games[0], 2), pairUp(games[1], 2, games[1], 1)}
	}
	return p, nil
}

// endingMoves is so many that two games do not end in the same ones by chance.
const endingMoves = 20

// ending returns a game's last moves, with their luck and the position before them. Games that have
// the same are one game: without chance, different deals can lead a program to the same position.
func ending(line engine.Line) string {
	before := line.Back(min(line.Len(), endingMoves))
	text := fmt.Appendln(nil, before.Position())
	for _, step := range line.Steps()[before.Len():] {
		text = fmt.Appendln(text, step.Move, step.Chance)
	}
	return string(text)
}

// pairUp compares how the first entrant did in a seat of a game with how the second did in another.
func pairUp(first referee.Game, firstSeat int, second referee.Game, secondSeat int) pairedGame {
	a, aScore := assess(first, firstSeat)
	b, bScore := assess(second, secondSeat)
	return pairedGame{cmp.Compare(aScore, bScore), [2]participation{a, b}}
}

// assess returns a seat's participation, and a number that is greater for a better outcome: its result,
// or its points in a game for one. A fault is worse than any.
func assess(g referee.Game, seat int) (c participation, score int) {
	c.moved = slices.ContainsFunc(g.Line.Steps(), func(step engine.Step) bool { return step.Seat == seat })
	switch status := g.Line.Status(); {
	case g.Fault != nil && status.Seat == seat:
		c.fault, score = g.Fault, -1
	case g.Line.Game().Info().Seats == 1:
		score = status.Points[0]
	case status.Over():
		score = int(status.Results[seat-1])
	}
	return c, score
}
