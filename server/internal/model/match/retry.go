package match

import (
	"cmp"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// RetryPlan returns a match that goes on from just before the move of m that has the given
// number. It keeps the moves before that, so that repetitions count as they did in a review.
// Its seed is new, so that it reveals nothing of what chance will do in m.
func (m *Match) RetryPlan(player string, number int) (Plan, error) {
	if d := m.checkRetry(); d != allowed {
		return Plan{}, m.explain(d, player)
	}
	if moves := m.Line.Len(); number < 1 || number > moves {
		return Plan{}, refusal.InvalidRequest.Because("match %s has no move %d: give 1 to %d", m.ID, number, moves)
	}
	p := Plan{
		Line: m.Line.Back(m.Line.Len() - number + 1), Seed: games.NewSeed(nil),
		Puzzle: m.Setup.GetPuzzle(), RetryOf: new(m.ID), DealOptions: m.DealOptions(),
	}
	own := p.Line.Status().Seat
	if m.IsPuzzle() {
		if solver := m.Line.Start().Status().Seat; own != solver { // the defence would only be the same again
			p.Line, own = p.Line.Back(1), solver
		}
	} else if !m.Holds(player, own) {
		own = cmp.Or(m.SeatOf(player), own)
	}
	for _, seat := range m.Setup.GetSeats() {
		p.Seats = append(p.Seats, &stored.Seat{Level: cmp.Or(seat.GetLevel(), string(engine.Best))})
	}
	p.Seats[own-1] = &stored.Seat{Player: player}
	return p, nil
}

// RetryOf returns the match of which this one is a retry, or nil.
func (s Summary) RetryOf() *ID {
	if s.Setup == nil {
		return nil
	}
	return (*ID)(s.Setup.RetryOf)
}
