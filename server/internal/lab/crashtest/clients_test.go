package crashtest

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/gamerecord"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/accounts"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// Short games, for one player and for two.
var starts = []struct{ game, position, opponent string }{
	{"diamantes", "0,0,0,0/0,0,0,0/1,1,0,0/1,2,3,4", "ben"},
	{"2048-random", "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0:0:16", ""},
	{"alak", "xx_oo", "ana"},
}

// The clients remember what they were told. Like real ones, they send a request
// again until it is answered.
type clients struct {
	rng        *rand.Rand
	registered []string
	matches    []*match.Match      // each as last acknowledged
	saves      map[string][]string // by game: the one acknowledged, then any tried since
	unanswered request
}

type request func(context.Context, *testStore) error

func token(name string) string { return "the-secret-token-of-" + name }

// send makes one request: the unanswered one, or else a new one.
func (c *clients) send(ctx context.Context, s *testStore) error {
	if c.unanswered == nil {
		c.unanswered = c.choose()
	}
	err := c.unanswered(ctx, s)
	if err == nil {
		c.unanswered = nil
	}
	return err
}

func (c *clients) choose() request {
	if len(c.registered) < len(names) {
		return c.register(names[len(c.registered)])
	}
	var live []int
	for i, m := range c.matches {
		if !m.Over() {
			live = append(live, i)
		}
	}
	if len(live) < 2 {
		return c.create()
	}
	i := live[c.rng.IntN(len(live))]
	m, action := c.matches[i], match.Action{Kind: match.Resign}
	switch dice := c.rng.IntN(10); {
	case dice < 3 && m.Alone("ana"):
		return c.save(m)
	case dice == 3 && m.Alone("ana") && m.Line.Len() > 0:
		action.Kind = match.Undo
	case dice < 8:
		moves := m.Line.Position().Moves()
		action = match.Action{Kind: match.Move, Move: moves[c.rng.IntN(len(moves))].String()}
	}
	return c.act(i, action)
}

func (c *clients) register(name string) request {
	return func(ctx context.Context, s *testStore) error {
		_, _, err := s.accounts.Register(ctx, accounts.Registration{Name: name, Token: token(name), Admit: func(bool) error { return nil }})
		if err == nil {
			c.registered = append(c.registered, name)
		}
		return err
	}
}

func (c *clients) create() request {
	start, seed := starts[c.rng.IntN(len(starts))], engine.Seed{byte(c.rng.Uint32())}
	plan := func(engine.Yield) (match.Plan, error) {
		game, err := gameList.Find(start.game)
		if err != nil {
			return match.Plan{}, err
		}
		position, err := game.Parse(start.position)
		seats := []*stored.Seat{{Player: "ana"}, {Player: start.opponent}}[:game.Info().Seats]
		return match.Plan{Line: engine.NewLine(game, position), Seats: seats, Seed: seed}, err
	}
	return func(ctx context.Context, s *testStore) error {
		m, err := s.host.Create(ctx, host.Creation{Player: "ana", RequestID: strconv.Itoa(len(c.matches)), Plan: plan, Class: pool.ShortTasks})
		if err == nil {
			c.matches = append(c.matches, m)
		}
		return err
	}
}

func (c *clients) act(i int, action match.Action) request {
	before := c.matches[i]
	action.Expected = before.Sequence
	return func(ctx context.Context, s *testStore) error {
		handle, err := s.host.Open(ctx, before.ID)
		if err != nil {
			return err
		}
		defer handle.Close()
		m, _, err := handle.Act(ctx, before.Seat(before.SeatToMove).GetPlayer(), action)
		if err == nil {
			c.matches[i] = m
		}
		return err
	}
}

func (c *clients) save(m *match.Match) request {
	game, text := m.Setup.GetGame(), describe(m)
	return func(ctx context.Context, s *testStore) error {
		if c.saves[game] == nil {
			c.saves[game] = []string{""}
		}
		c.saves[game] = append(c.saves[game], text)
		_, err := s.saves.Save(ctx, "ana", m)
		if err == nil {
			c.saves[game] = slices.Delete(c.saves[game], 0, len(c.saves[game])-1)
		}
		return err
	}
}

// describe returns the text of a save, which differs for any two states of a match.
func describe(m *match.Match) string {
	r := gamerecord.Of(m, func(id string) string { return id })
	r.Match, r.Sequence = m.ID, m.Sequence
	return r.String()
}
