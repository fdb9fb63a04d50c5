package contest

import (
	"math/rand/v2"
	"slices"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// maxRedeals is how often a contest deals again for a start that it has already.
const maxRedeals = 1000

// RequireStartable fails unless the caller may start the contest, or has done so.
func (c *Contest) RequireStartable(caller string) error {
	if err := c.requireOrganiser(caller, "start it"); err != nil || c.Started {
		return err
	}
	switch needed := int(c.Opened.GetSeatCount()); {
	case c.Over:
		return c.errClosed("start it")
	case len(c.Entrants) < needed && !c.Arena():
		return refusal.TooFewEntrants.Because("contest %s has %s, and needs at least %d: wait for more to join",
			c.ID, phrase.Plural(len(c.Entrants), "entrant", "entrants"), needed)
	}
	return nil
}

// Start deals, and returns the record that starts a contest which is startable and has not started.
func (c *Contest) Start(list games.List, yield engine.Yield) (*stored.Contest, error) {
	deals, err := c.deal(list, games.NewSeed(nil), yield)
	if err != nil {
		return nil, err
	}
	return &stored.Contest{Change: &stored.Contest_Started{Started: &stored.ContestStarted{Entrants: c.Entrants, Deals: deals}}}, nil
}

// deal returns the deals that follow from a seed.
func (c *Contest) deal(list games.List, from engine.Seed, yield engine.Yield) (deals []*stored.Deal, err error) {
	game, err := list.Find(c.Opened.GetSetup().GetGame())
	if err != nil {
		return nil, err
	}
	seeds := rand.NewChaCha8(from)
	for redeals := 0; len(deals) < int(c.Opened.GetDeals()); {
		var seed engine.Seed
		_, _ = seeds.Read(seed[:]) // It never fails.
		start, err := arena.Deal(game, c.Options(), seed.Deal(), yield)
		if err != nil {
			return nil, err
		}
		deal := &stored.Deal{Start: start.String(), Seed: seed[:]}
		if redeals < maxRedeals && slices.ContainsFunc(deals, func(d *stored.Deal) bool { return d.GetStart() == deal.GetStart() }) {
			redeals++
			continue
		}
		deals = append(deals, deal)
	}
	return deals, nil
}

// Stop returns the record that ends the contest now, or nil if it is over.
func (c *Contest) Stop(caller string) (*stored.Contest, error) {
	if err := c.requireOrganiser(caller, "stop it"); err != nil || c.Over {
		return nil, err
	}
	return stop(), nil
}

func stop() *stored.Contest {
	return &stored.Contest{Change: &stored.Contest_Stopped{Stopped: &stored.ContestStopped{}}}
}

func (c *Contest) requireOrganiser(caller, action string) error {
	if organiser := c.Opened.GetOrganiser(); caller != organiser {
		return refusal.NotOrganiser.Because("contest %s is organised by %s, who alone may %s", c.ID, refusal.Player(organiser), action)
	}
	return nil
}
