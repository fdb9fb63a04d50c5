package match

import (
	"cmp"
	"errors"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// RetryPlan returns a match that goes on from just before the move of m that has the given
// number. It keeps the moves before that, so that repetitions count as they did in a review.
// Its seed is new, so that it reveals nothing of what chance will do in m.
func (m *Match) RetryPlan(player string, number int) (Plan, error) {
	switch moves := m.Line.Len(); {
	case m.Competitive() && !m.Over():
		return Plan{}, m.errCompetitive("cannot be retried until it is over")
	case moves == 0:
		return Plan{}, refusal.InvalidRequest.Because("no move has been made in match %s, so there is none to retry", m.ID)
	case number < 1 || number > moves:
		return Plan{}, refusal.InvalidRequest.Because("match %s has no move %d: give 1 to %d", m.ID, number, moves)
	}
	p := Plan{Line: m.Line.Back(m.Line.Len() - number + 1), Seed: games.NewSeed(nil), Puzzle: m.Setup.GetPuzzle()}
	own := p.Line.Status().Seat
	if m.IsPuzzle() {
		own = m.Line.Start().Status().Seat
	} else if !m.Holds(player, own) {
		own = cmp.Or(m.SeatOf(player), own)
	}
	for _, seat := range m.Setup.GetSeats() {
		p.Seats = append(p.Seats, &stored.Seat{Level: cmp.Or(seat.GetLevel(), string(engine.Best))})
	}
	p.Seats[own-1] = &stored.Seat{Player: player}
	return p, nil
}

// ContinuationPlan returns a match that goes on from the end of m, which the player has won.
func (m *Match) ContinuationPlan(player string) (Plan, error) {
	if err := m.RequireSeat(player); err != nil {
		return Plan{}, err
	}
	end, ok := m.Line.Position().(engine.Continuer)
	if !ok {
		return Plan{}, refusal.NotAllowed.Because("match %s is of %s, which does not go on after a win", m.ID, m.Setup.GetGame())
	}
	start, err := end.Continue()
	if errors.Is(err, engine.ErrGameOver) {
		err = refusal.NotAllowed.Because("match %s cannot be continued, since %v", m.ID, err)
	}
	if err != nil {
		return Plan{}, err
	}
	return Plan{Line: engine.NewLine(m.Line.Game(), start), Seats: []*stored.Seat{{Player: player}}, Seed: games.NewSeed(nil)}, nil
}
