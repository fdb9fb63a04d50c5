package match

import (
	"errors"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// ContinuationPlan returns a match that goes on from the end of m, which the player has won.
func (m *Match) ContinuationPlan(player string) (Plan, error) {
	start, err := m.continuation(player)
	if err != nil {
		return Plan{}, err
	}
	return Plan{
		Line: engine.NewLine(m.Line.Game(), start), Seats: []*stored.Seat{{Player: player}}, Seed: games.NewSeed(nil),
		RetryOf: m.RetryOf(), DealOptions: games.ConvertOptions[int32](m.chosenOptions()),
	}, nil
}

// DealOptions returns those of the match's [Plan].
func (m *Match) DealOptions() map[string]int32 { return m.creation.dealOptions }

// chosenOptions returns what the player chose, and so no target that going on has raised.
func (m *Match) chosenOptions() engine.Options {
	if first := m.DealOptions(); len(first) > 0 {
		return games.ConvertOptions[int](first)
	}
	return m.Line.Start().Options()
}

func (m *Match) continuation(player string) (engine.Position, error) {
	if err := m.RequireSeat(player); err != nil {
		return nil, err
	}
	end, ok := m.Line.Position().(engine.Continuer)
	if !ok {
		return nil, refusal.NotAllowed.Because("match %s is of %s, which does not go on after a win", m.ID, m.Setup.GetGame())
	}
	start, err := end.Continue()
	if errors.Is(err, engine.ErrGameOver) {
		err = refusal.NotAllowed.Because("match %s cannot be continued, since %v", m.ID, err)
	}
	return start, err
}
