package play

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/opponents"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// isPath tells whether an opponent is a program. No player's name has a slash or a dot.
func isPath(opponent string) bool { return strings.ContainsAny(opponent, `/\.`) }

// newAgainstProgram is new for a request whose opponent is a path.
func (g *group) newAgainstProgram(ctx context.Context, call cli.Call, game *gamesv1.Game, request *gamesv1.CreateMatchRequest) error {
	switch {
	case game.GetSeatCount() < 2:
		err := failure.Errorf(failure.InvalidOption, "%s is a game for one, so a program cannot be your opponent", game.GetId())
		return failure.Suggest(err, "To see how well it plays alone, type:", "grade", game.GetId(), request.GetOpponent())
	case request.GetRated():
		return failure.Errorf(failure.InvalidOption, "a match against your own program cannot be rated: leave out --rated")
	case request.GetClock() != nil || request.GetBank() != nil:
		return failure.Errorf(failure.InvalidOption, "a match against your own program has no clock, so that it can wait while you mend that: leave out --clock")
	}
	form, err := entrants.ReadProtocol(call)
	if err != nil {
		return err
	}
	path, err := filepath.Abs(cli.ExpandHome(request.GetOpponent()))
	if err != nil {
		return err
	}
	return g.createAgainst(ctx, opponents.Program{Path: path, Protocol: string(form), NoSandbox: call.Flags.Bool(flags.NoSandbox)}, request)
}

// createAgainst is create with a program in the seat that the request leaves.
func (g *group) createAgainst(ctx context.Context, p opponents.Program, request *gamesv1.CreateMatchRequest) error {
	request.Opponent, p.Seat = "me", opponents.OtherSeat(cmp.Or(request.GetSeat(), 1))
	id, err := g.Opponent.Create(ctx, p, func() (string, error) { return g.createMatch(ctx, request) })
	if err != nil {
		return err
	}
	return g.openCreated(ctx, id, request.GetPosition())
}
