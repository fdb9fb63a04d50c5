package contest

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A course is a random contest, with what an onlooker has seen of it.
type course struct {
	*rig
	rng    *rand.Rand
	names  []string
	silent map[string]bool // who never makes a move

	moved  map[string]bool
	failed map[string]bool // who gave up a game, or was taken out of it, when their first move was due
	gone   []string        // in order
	shown  map[[2]string]Cell
	final  []string // the table when the contest was first over
}

// Entrants move, fail, acknowledge and leave at random, and the organiser stops. That happens also between the choice
// of a pairing and its match's first record, and between a withdrawal and the end of the entrant's match.
// The contest goes through a checkpoint after each step.
func TestAnyCourseOfEventsKeepsTheRulesOfTheStandings(t *testing.T) {
	for seed := range uint64(400) {
		rng := rand.New(rand.NewPCG(seed, 0))
		c := &course{rng: rng, names: numbered(2 + rng.IntN(5)), silent: map[string]bool{}, moved: map[string]bool{}, failed: map[string]bool{}}
		for _, name := range c.names {
			c.silent[name] = rng.IntN(3) == 0
		}
		request := Request{Game: []string{"diamantes", "diamantes", "2048"}[seed%3], Deals: 1 + rng.IntN(3), Parallel: rng.IntN(3)}
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			for c.rig = open(t, request, c.names...).start(); !c.Settled(); {
				c.advance()
			}
			want(t, "all is decided, unless it was stopped", c.Progress().Decided == c.Progress().Pairings || c.Stopped, true)
		})
	}
}

func (c *course) advance() {
	c.now = c.now.Add(time.Duration(c.rng.IntN(4)) * time.Second)
	switch name := c.names[c.rng.IntN(len(c.names))]; {
	case c.rng.IntN(10) == 0 && c.Plays(name):
		c.do(c.Join(name, c.rng.IntN(3) > 0))
	case len(c.Finished) > 0:
		c.do(c.Acknowledge(name, match.ID(c.Finished[len(c.Finished)-1].GetMatchId()), c.now), nil)
	}
	due := c.Due(c.now)
	if _, held := c.NextRelease(c.now); !c.Over && len(due)+len(c.live) == 0 && !held {
		c.t.Fatal("nothing is under way, due or awaited")
	}
	switch enforced := c.Enforce(noneBarred); {
	case c.Over:
	case enforced != nil:
		c.withdraw(enforced, nil)
	case c.rng.IntN(30) == 0:
		c.withdraw(c.Leave(c.names[c.rng.IntN(len(c.names))]))
	case c.rng.IntN(400) == 0:
		c.do(c.Stop(organiser))
	}
	c.check()
	for _, p := range due {
		c.begin(p)
	}
	if len(c.live) > 0 {
		c.play(c.rng.IntN(len(c.live)))
	}
	restored := Restore(c.Snapshot())
	if !reflect.DeepEqual(restored, c.Contest) {
		c.t.Fatalf("a checkpoint turns %+v into %+v", c.Contest, restored)
	}
	c.Contest = restored
	c.check()
}

// toMove returns who is to move in a match, and whether that is their first move in a game that is still open.
func (c *course) toMove(m match.Summary) (name string, firstDue bool) {
	seats := m.Setup.GetSeats()
	open := !c.Over && !slices.ContainsFunc(seats, func(s *stored.Seat) bool { return slices.Contains(c.gone, s.GetPlayer()) })
	return seats[m.MoveCount%len(seats)].GetPlayer(), open && m.MoveCount < len(seats)
}

func (c *course) withdraw(record *stored.Contest, err error) {
	if name := record.GetWithdrawn().GetPlayer(); name != "" {
		for _, m := range c.live {
			if mover, firstDue := c.toMove(m); mover == name && firstDue {
				c.failed[name] = true
			}
		}
		c.gone = append(c.gone, name)
	}
	c.do(record, err)
}

func (c *course) play(i int) {
	m := c.live[i]
	mover, firstDue := c.toMove(m)
	if !c.silent[mover] && c.rng.IntN(4) > 0 {
		c.moved[mover] = c.moved[mover] || !c.Over
		c.move(i)
		return
	}
	loser := c.rng.IntN(1 + len(m.Setup.GetSeats()))
	if c.silent[mover] {
		loser = m.SeatOf(mover)
	}
	if firstDue && (loser == 0 || m.Holds(mover, loser)) {
		c.failed[mover] = true
	}
	c.end(i, loser, m.MoveCount, int32(m.MoveCount))
}

func (c *course) absent(name string) bool { return c.failed[name] && !c.moved[name] }

func (c *course) check() {
	standings := c.standings()
	c.checkLive()
	c.checkSums(standings)
	for _, s := range standings {
		if c.absent(s.Entrant.GetPlayer()) {
			want(c.t, "the points, wins and draws of someone who was asked for a move and never made one", []float64{s.Points, float64(s.Wins + s.Draws)}, []float64{0, 0})
		}
	}
	if !c.Solo() {
		c.checkCrosstable(standings)
	}
	if c.Over && c.final == nil {
		c.final = c.table()
	} else if c.Over {
		want(c.t, "the standings, since the contest was first over", c.table(), c.final)
	}
}

func (c *course) checkLive() {
	var busy []int32
	for _, game := range c.Live {
		busy = append(busy, game.GetEntrants()...)
	}
	slices.Sort(busy)
	want(c.t, "entrants with a match", slices.Compact(slices.Clone(busy)), busy)
	want(c.t, "within the limit", c.Opened.GetParallel() == 0 || len(c.Live) <= int(c.Opened.GetParallel()), true)
}

func (c *course) checkSums(standings []Standing) {
	results, left := 0, 0
	for _, s := range standings {
		var row Cell
		for _, cell := range s.Crosstable {
			row = Cell{row.Points + cell.Points, row.Games + cell.Games}
		}
		want(c.t, "a row of the crosstable", row, Cell{s.Points, s.Wins + s.Draws + s.Losses})
		results, left = results+row.Games, left+s.GamesLeft
	}
	if !c.Over {
		want(c.t, "games left", left, (c.Progress().Pairings-c.Progress().Decided)*int(c.Opened.GetSeatCount()))
	}
	if c.Settled() && !c.Stopped {
		want(c.t, "games with and without a match", len(c.Finished)+c.Progress().Unplayed, c.Progress().Pairings)
	}
	want(c.t, "results", results, c.Progress().Decided*int(c.Opened.GetSeatCount()))
}

func (c *course) checkCrosstable(standings []Standing) {
	before := c.shown
	c.shown = map[[2]string]Cell{}
	for _, s := range standings {
		for column, opponent := range standings {
			c.shown[[2]string{s.Entrant.GetPlayer(), opponent.Entrant.GetPlayer()}] = s.Crosstable[column]
		}
	}
	for pair, cell := range c.shown {
		name, other := pair[0], pair[1]
		taken, mirror, was := cell.Points, c.shown[[2]string{other, name}], before[pair]
		switch went, otherWent := slices.Index(c.gone, name), slices.Index(c.gone, other); {
		case cell.Games < was.Games || cell.Games != mirror.Games:
			c.t.Fatalf("%v had %d games decided, and have %d and %d", pair, was.Games, cell.Games, mirror.Games)
		case taken < was.Points && !c.absent(name):
			c.t.Fatalf("%s was shown %v points against %s, and now has %v", name, was.Points, other, taken)
		case taken+mirror.Points > float64(cell.Games) || taken+mirror.Points < float64(cell.Games) && !c.absent(name) && !c.absent(other):
			c.t.Fatalf("%v have %v and %v points from %d games", pair, taken, mirror.Points, cell.Games)
		case otherWent >= 0 && (went < 0 || went > otherWent) && !c.absent(name) && taken-was.Points < float64(cell.Games-was.Games):
			c.t.Fatalf("%s went first, and yet %s has only %v more points from %d more games", other, name, taken-was.Points, cell.Games-was.Games)
		}
	}
}
