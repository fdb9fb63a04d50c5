package judge

import (
	"context"
	"maps"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/engine/catalog"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/boards"
)

const (
	// defaultClock and maxMoves are as in a contest.
	defaultClock = 10 * time.Second
	maxMoves     = 49_998
)

// A Series is the terms of games that the judge deals itself, and no server stores.
type Series struct {
	Game    string
	Options *gamesv1.GameOptions // the standard ones stand for any that are not set
	// Without a Clock or a Bank, each move has a contest's default time.
	Clock *durationpb.Duration
	Bank  *gamesv1.TimeBank

	Seed     int64
	Parallel int
}

// Games returns the id, the options and the levels of each game that a series can have.
func Games() (games []*gamesv1.Game) {
	for _, game := range catalog.Games() {
		described := &gamesv1.Game{Id: game.Info().ID, Levels: levelNames()}
		for _, o := range game.Info().Options {
			described.Options = append(described.Options, &gamesv1.OptionInfo{Name: o.Name, MinValue: int32(o.Min), MaxValue: int32(o.Max)})
		}
		games = append(games, described)
	}
	return games
}

func levelNames() (names []string) {
	for _, level := range engine.Levels() {
		names = append(names, string(level))
	}
	return names
}

// A dealer deals and referees the games of a series.
type dealer struct {
	referee.Terms
	run     *Run
	options engine.Options
	seed    engine.Seed
}

func (r *Run) newDealer(s Series) (*dealer, error) {
	game, err := FindGame(s.Game)
	if err != nil {
		return nil, err
	}
	d := &dealer{run: r, options: engine.Options{}, seed: engine.SeedOf(s.Seed), Terms: referee.Terms{
		Game: game, Protocol: r.Protocol, MaxMoves: maxMoves, Match: &gamesv1.Match{Game: s.Game, Clock: s.Clock, Bank: s.Bank},
	}}
	if s.Clock == nil && s.Bank == nil {
		d.Match.Clock = durationpb.New(defaultClock)
	}
	maps.Copy(d.options, game.Info().Standard)
	maps.Copy(d.options, boards.ReadOptions(s.Options))
	if _, err := game.New(d.options, d.seed.Deal()); err != nil {
		return nil, failure.Errorf(failure.InvalidOption, "%v", err)
	}
	return d, nil
}

// deal returns the deal with a number, from 0. It depends on no other.
func (d *dealer) deal(ctx context.Context, number int) (deal referee.Deal, err error) {
	deal.Seed = engine.SeedOf(d.seed.Move(number).Int64())
	rng := deal.Seed.Deal()
	if deal.Start, err = arena.Deal(d.Game, d.options, rng, ctx.Err); err == nil {
		deal.Start = arena.WarmUp(d.Game, deal.Start, rng)
	}
	return deal, err
}

// play plays a deal. The names are of programs or levels, in the order of the seats.
func (d *dealer) play(ctx context.Context, deal referee.Deal, names ...string) (referee.Game, error) {
	var players []referee.Player
	for _, name := range names {
		players = append(players, d.run.player(name))
	}
	game, err := d.Play(ctx, newMatchID(), deal, players...)
	if ctx.Err() != nil {
		return game, ctx.Err()
	} else if err != nil {
		return game, hostError(err)
	}
	return game, nil
}
