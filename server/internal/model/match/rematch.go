package match

import (
	"slices"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A RematchRequest is a player's request to play a match again.
type RematchRequest struct {
	Player    string
	SameStart bool
}

// RequireRematchable fails unless the request may be made of this match.
func (s Summary) RequireRematchable(req RematchRequest) error {
	if d := s.checkRematch(req.Player); d != allowed {
		return s.explain(d, req.Player)
	}
	if req.SameStart && s.Competitive() {
		return refusal.InvalidRequest.Because("match %s %s, so the server deals its rematch: leave out same_start", s.ID, s.competitiveKind())
	}
	return nil
}

// Opponent returns the other player who sits in the match or is invited to it, or "".
func (s Summary) Opponent(player string) string {
	return s.Seat(s.findSeat(func(s *stored.Seat) bool { return s.GetPlayer() != "" && s.GetPlayer() != player })).GetPlayer()
}

// Begun reports whether every seat has been taken.
func (s Summary) Begun() bool { return s.findSeat(Vacant) == 0 }

// RematchPlan deals the match that follows m, with the seats swapped and any other player
// invited. The request's own seats get the check.
func (m *Match) RematchPlan(req RematchRequest, requestCheck uint64) (p Plan, err error) {
	var seats []*stored.Seat
	for _, seat := range slices.Backward(m.Setup.GetSeats()) {
		next := &stored.Seat{Player: seat.GetPlayer(), Level: seat.GetLevel(), Reserved: seat.GetPlayer() != ""}
		if seat.GetPlayer() == req.Player {
			next.Reserved, next.RequestCheck = false, requestCheck
		}
		seats = append(seats, next)
	}
	if m.Setup.GetRated() {
		p, err = RatedPlan(m.Line.Game(), seats, ClockOf(m.Setup))
		// Seats that were drawn once take turns from then on.
		p.DrawSeats = p.DrawSeats && !m.Begun()
	} else {
		p, err = m.unratedRematchPlan(req, seats)
	}
	p.Public, p.RematchOf = m.Setup.GetPublic(), new(m.ID)
	return p, err
}

func (m *Match) unratedRematchPlan(req RematchRequest, seats []*stored.Seat) (p Plan, err error) {
	p = Plan{Seats: seats, Seed: games.NewSeed(nil), Clock: ClockOf(m.Setup), ChosenPosition: req.SameStart}
	game, start := m.Line.Game(), m.Line.Start()
	if req.SameStart {
		p.DealOptions = m.DealOptions()
	} else if start, err = game.New(m.chosenOptions(), p.Seed.Deal()); err != nil {
		return Plan{}, err
	}
	p.Line = engine.NewLine(game, start)
	return p, nil
}
