package judge

import (
	"context"
	"maps"
	"time"

	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// defaultClock is a contest's, if its request has none.
const defaultClock = 10 * time.Second

// A FirstMove is how an entrant answered when it was asked for one move.
type FirstMove struct {
	Move string // "" if it made none
	Time time.Duration
	Note string // why not
}

// AskFirstMoves asks each entrant for the first move of a game, on the terms of a contest that
// is yet to be created. It returns the answers in the entrants' order.
func (r *Run) AskFirstMoves(ctx context.Context, request *gamesv1.CreateContestRequest) ([]FirstMove, error) {
	game, err := findGame(request.GetGame())
	if err != nil {
		return nil, err
	}
	deal := referee.Deal{Seed: engine.SeedOf(0)}
	if deal.Start, err = arena.Deal(game, standardOptions(game, request.GetOptions()), deal.Seed.Deal(), ctx.Err); err != nil {
		return nil, failure.Errorf(failure.InvalidOption, "%v", err)
	}
	terms := referee.Terms{Game: game, Protocol: r.Protocol, MaxMoves: 1, Match: &gamesv1.Match{Game: request.GetGame(), Clock: request.GetClock(), Bank: request.GetBank()}}
	if request.GetClock() == nil && request.GetBank() == nil {
		terms.Match.Clock = durationpb.New(defaultClock)
	}
	answers := make([]FirstMove, len(r.Entrants))
	return answers, sandbox.Each(ctx, int(request.GetParallel()), len(answers), func(ctx context.Context, i int) (err error) {
		answers[i], err = r.askFirstMove(ctx, &r.Entrants[i], terms, deal)
		return err
	})
}

func (r *Run) askFirstMove(ctx context.Context, e *Entrant, terms referee.Terms, deal referee.Deal) (FirstMove, error) {
	if !e.CanPlay() {
		return FirstMove{Note: e.Problem.En}, nil
	}
	players := []referee.Player{r.player(e.Player), r.player(string(engine.Random))}
	switch game, err := terms.Play(ctx, newMatchID(), deal, players[:terms.Game.Info().Seats]...); {
	case ctx.Err() != nil:
		return FirstMove{}, ctx.Err()
	case err != nil:
		return FirstMove{}, hostError(err)
	case game.Fault != nil:
		return FirstMove{Time: game.Turns[0].Time, Note: game.Fault.Note(e.label()).En}, nil
	default:
		return FirstMove{Move: game.Line.Last().Move.String(), Time: game.Turns[0].Time}, nil
	}
}

// standardOptions returns the choices that were made, and the standard ones for the rest.
func standardOptions(game engine.Game, chosen *gamesv1.GameOptions) engine.Options {
	options := engine.Options{}
	maps.Copy(options, game.Info().Standard)
	chosen.ProtoReflect().Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		options[string(field.Name())] = int(value.Int())
		return true
	})
	return options
}
