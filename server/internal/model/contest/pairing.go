package contest

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Pairing is one game that the contest calls for.
type Pairing struct {
	deal  int32
	seats [match.MaxSeats]int32 // the entrants' indexes; in a game for one, the second is 0
}

// A pairedGame is a game that is due, under way or over.
type pairedGame interface {
	GetDeal() int32
	GetEntrants() []int32
}

func pairingOf(game pairedGame) Pairing {
	p := Pairing{deal: game.GetDeal()}
	copy(p.seats[:], game.GetEntrants())
	return p
}

func (c *Contest) entrantsOf(p *Pairing) []int32 { return p.seats[:c.Opened.GetSeatCount()] }

// games returns the matches that have begun.
func (c *Contest) games() []*stored.ContestGame { return slices.Concat(c.Finished, c.Live) }

// Due returns the pairings whose matches should begin now.
func (c *Contest) Due(now time.Time) []Pairing {
	if !c.Running() || c.Judged() {
		return nil
	}
	return c.format().due(now)
}

// RequestID returns the request id with which to create a due pairing's match. It is always the
// same, so no pairing is played twice, and it is secret, so no player's request can take its place.
func (c *Contest) RequestID(p Pairing) string {
	return fmt.Sprintf("%x %v", sha256.Sum256(c.format().dealOf(p).GetSeed()), p.seats)
}

// Plan returns the match of a due pairing. If it must deal, it calls yield now and then.
func (c *Contest) Plan(p Pairing, list games.List, yield engine.Yield) (match.Plan, error) {
	game, err := list.Find(c.Opened.GetSetup().GetGame())
	if err != nil {
		return match.Plan{}, err
	}
	deal := c.format().dealOf(p)
	plan := match.Plan{
		Seats: c.Seats(c.entrantsOf(&p)), Clock: match.ClockOf(c.Opened.GetSetup()), Contest: &stored.ContestDeal{ContestId: uint64(c.ID), Deal: p.deal},
	}
	copy(plan.Seed[:], deal.GetSeed())
	var start engine.Position
	if deal.GetStart() == "" {
		start, err = arena.Deal(game, c.Options(), plan.Seed.Deal(), yield)
	} else {
		start, err = game.Parse(deal.GetStart())
	}
	if err != nil {
		return match.Plan{}, err
	}
	plan.Line = engine.NewLine(game, start)
	return plan, nil
}

// Seats returns the seats of a match between the entrants with these indexes.
func (c *Contest) Seats(entrants []int32) (seats []*stored.Seat) {
	for _, i := range entrants {
		seats = append(seats, &stored.Seat{Player: c.Entrants[i].GetPlayer(), Level: c.Entrants[i].GetLevel(), Program: c.Entrants[i].GetProgram()})
	}
	return seats
}

// An Ending is a match under way that must end.
type Ending struct {
	Match match.ID
	Loser int // the seat of the entrant who was withdrawn first, or 0 if the contest is over and nobody loses
}

// Endings returns the matches that a stop or a withdrawal has left under way.
func (c *Contest) Endings() (endings []Ending) {
	for _, game := range c.Live {
		switch id, loser := match.ID(game.GetMatchId()), c.firstWithdrawn(game.GetEntrants()); {
		case c.Over:
			endings = append(endings, Ending{Match: id})
		case loser != 0:
			endings = append(endings, Ending{id, loser})
		}
	}
	return endings
}
