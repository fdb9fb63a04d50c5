package match

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// The opponents that are neither a level nor a player's name.
const (
	Me     = "me"
	Anyone = "anyone"
)

// A CreateRequest is a match as a player asks for it, not yet validated.
type CreateRequest struct {
	Creator  string
	Game     string
	Opponent string // a level, Me, Anyone or a name; "" for the default
	Seat     int    // the creator's; 0 for the first
	Options  engine.Options
	Position string // to start from; "" for a deal
	Seed     *int64
	Clock    ClockRequest
	Public   bool
	Rated    bool
}

// A NameResolver returns the ID of the player with the given name, if that player may
// be invited.
type NameResolver func(name string) (string, error)

// Plan validates the request and deals its starting position.
func (req CreateRequest) Plan(list games.List, resolve NameResolver) (Plan, error) {
	game, err := list.Find(req.Game)
	if err != nil {
		return Plan{}, err
	}
	p := Plan{Seed: games.NewSeed(req.Seed), Public: req.Public, ChosenPosition: req.Position != "", ChosenSeed: req.Seed != nil}
	if p.Clock, err = req.Clock.Or(Clock{}); err != nil {
		return Plan{}, err
	}
	if p.Seats, err = req.seats(game.Info(), resolve); err != nil {
		return Plan{}, err
	}
	if req.Rated {
		return req.ratedPlan(game, p.Seats)
	}
	start, err := req.start(game, p.Seed)
	if err != nil {
		return Plan{}, err
	}
	p.Line = engine.NewLine(game, start)
	return p, nil
}

func (req CreateRequest) start(game engine.Game, seed engine.Seed) (engine.Position, error) {
	switch {
	case req.Position == "":
		return game.New(req.Options, seed.Deal())
	case len(req.Options) > 0:
		return nil, engine.Refuse(engine.ErrInvalidOption, "a position states its own options: give the position or the option, not both")
	}
	return game.Parse(req.Position)
}

func (req CreateRequest) seats(info engine.Info, resolve NameResolver) ([]*stored.Seat, error) {
	seat, opponent := cmp.Or(req.Seat, 1), strings.TrimSpace(req.Opponent)
	switch {
	case info.Seats == 1 && (opponent != "" || seat != 1):
		return nil, refusal.InvalidRequest.Because("%s is a game for one: leave out the opponent and the seat", info.ID)
	case seat < 1 || seat > info.Seats:
		return nil, refusal.InvalidRequest.Because("there is no seat %d: %s has seats 1 to %d", seat, info.ID, info.Seats)
	}
	other, err := req.opponentSeat(cmp.Or(opponent, string(engine.Easy)), resolve)
	if err != nil {
		return nil, err
	}
	seats := slices.Repeat([]*stored.Seat{other}, info.Seats)
	seats[seat-1] = &stored.Seat{Player: req.Creator}
	return seats, nil
}

func (req CreateRequest) opponentSeat(opponent string, resolve NameResolver) (*stored.Seat, error) {
	if level, err := games.Level(opponent); err == nil {
		return &stored.Seat{Level: string(level)}, nil
	}
	switch strings.ToLower(opponent) {
	case Me:
		return &stored.Seat{Player: req.Creator}, nil
	case Anyone:
		return &stored.Seat{}, nil
	}
	name, err := resolve(opponent)
	if errors.Is(err, refusal.UnknownPlayer) {
		return nil, refusal.UnknownPlayer.Because("%v: an opponent is a level (%s), %s, %s, or a player who has registered here",
			err, strings.Join(games.LevelNames(), ", "), Me, Anyone)
	}
	return &stored.Seat{Player: name, Reserved: name != req.Creator}, err
}
