package match

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// RatedClock returns the clock of a rated match that asks for none.
func RatedClock(betweenPlayers bool) Clock {
	if betweenPlayers {
		return Clock{Bank: 5 * time.Minute, Increment: 3 * time.Second}
	}
	return Clock{PerMove: day}
}

// RatedPlan deals a rated match from a secret seed, and draws its seats: now if all are
// taken, and otherwise when the last is, so that nobody can back out of the worse one.
func RatedPlan(game engine.Game, seats []*stored.Seat, clock Clock) (Plan, error) {
	info, seed := game.Info(), games.NewSeed(nil)
	start, err := game.New(info.Standard, seed.Deal())
	if err != nil {
		return Plan{}, err
	}
	p := Plan{Line: engine.NewLine(game, start), Seats: slices.Clone(seats), Seed: seed, Clock: clock, Rated: true}
	for i, seat := range seats {
		if level := seat.GetLevel(); level != "" {
			rating, known := info.Ratings[engine.Level(level)]
			if !known {
				return Plan{}, refusal.NotAllowed.Because("the machines of %s have no ratings, so only a match between players can be rated: leave out rated, or invite a player", info.ID)
			}
			p.Seats[i] = &stored.Seat{Level: level, Rating: int32(rating)}
		}
	}
	if p.DrawSeats = slices.ContainsFunc(seats, Vacant); !p.DrawSeats && seed.SwapsSeats() {
		slices.Reverse(p.Seats)
	}
	return p, nil
}

// ratedPlan is Plan for a rated request, whose seats are valid.
func (req CreateRequest) ratedPlan(game engine.Game, seats []*stored.Seat) (Plan, error) {
	info := game.Info()
	switch {
	case req.Position != "":
		return Plan{}, refusal.InvalidRequest.Because("the server deals a rated match: leave out the position")
	case req.Seed != nil:
		return Plan{}, refusal.InvalidRequest.Because("the server chooses the chance of a rated match: leave out the seed")
	case req.Seat != 0:
		return Plan{}, refusal.InvalidRequest.Because("the server draws the seats of a rated match: leave out the seat")
	case len(seats) > 1 && Holder(seats[0]) == Holder(seats[1]):
		return Plan{}, refusal.InvalidRequest.Because("a match against yourself cannot be rated: choose another opponent")
	}
	if _, err := info.Resolve(req.Options); err != nil {
		return Plan{}, err
	}
	for _, name := range slices.Sorted(maps.Keys(req.Options)) {
		if standard := info.Standard[name]; req.Options[name] != standard {
			return Plan{}, engine.Refuse(engine.ErrInvalidOption, "a rated match of %s has %s %d, not %d: leave it out", info.ID, name, standard, req.Options[name])
		}
	}
	clock, err := req.Clock.Or(RatedClock(slices.ContainsFunc(seats, Vacant)))
	if err != nil {
		return Plan{}, err
	}
	p, err := RatedPlan(game, seats, clock)
	p.Public = req.Public
	return p, err
}

// maxRatedAgainstMachines keeps a player from rising by leaving each losing match unfinished.
// A machine, unlike a person, never minds the wait.
const maxRatedAgainstMachines = 3

// RequireRatedQuota fails if a player who has the other matches unfinished may not begin this one,
// which is rated against a machine.
func (s Summary) RequireRatedQuota(others []Summary) error {
	var alike []string
	for _, other := range others {
		if other.RatedAgainstMachine() && other.Setup.GetGame() == s.Setup.GetGame() {
			alike = append(alike, other.ID.String())
		}
	}
	if len(alike) < maxRatedAgainstMachines {
		return nil
	}
	return refusal.LimitExceeded.Because("the limit is %d unfinished rated matches of %s against machines: finish or resign one of yours first (%s)",
		maxRatedAgainstMachines, s.Setup.GetGame(), strings.Join(alike[:maxRatedAgainstMachines], ", "))
}

// RatedAgainstMachine reports whether the match is rated, and the server plays a seat.
func (s Summary) RatedAgainstMachine() bool { return s.Setup.GetRated() && s.HasMachine() }

// Competitive reports whether the match is rated or belongs to a contest.
func (s Summary) Competitive() bool { return s.Setup.GetRated() || s.Setup.GetContest() != nil }

// DealHidden reports whether nobody may see the position yet.
func (s Summary) DealHidden() bool { return s.Setup.GetRated() && s.Waiting() }

// RequireVisibleDeal fails if the deal is hidden.
func (s Summary) RequireVisibleDeal() error {
	if s.DealHidden() {
		return refusal.MatchHidden.Because("match %s is rated, so its deal is hidden until both players sit", s.ID)
	}
	return nil
}
