package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) movesCommand() *cli.Command {
	return &cli.Command{
		Name:     "moves",
		Args:     []cli.Arg{cli.Optional(cli.GameArg), cli.PositionArg},
		Summary:  "list the legal moves, in the match or in any position",
		Examples: []string{"moves", "moves alak xxxx___oooo:x"},
		Run:      g.moves,
	}
}

func (g *group) moves(ctx context.Context, call cli.Call) error {
	list := g.movesInPosition
	if len(call.Args) == 0 {
		list = g.movesInMatch
	}
	response, err := list(ctx, call)
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(s render.Screen) string { return s.Moves(response.GetMoves()) })
}

func (g *group) movesInPosition(ctx context.Context, call cli.Call) (*gamesv1.ListMovesResponse, error) {
	return g.API.Rules.ListMoves(ctx, &gamesv1.ListMovesRequest{Game: call.Arg(0), Position: call.Rest(1)})
}

func (g *group) movesInMatch(ctx context.Context, call cli.Call) (*gamesv1.ListMovesResponse, error) {
	id, err := g.Selection.ID(ctx, call.Target())
	if err != nil {
		return nil, err
	}
	response, err := g.API.Matches.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: id, IncludeLegalMoves: true})
	if err != nil {
		return nil, err
	}
	if current.IsWaiting(response.GetMatch()) {
		return nil, failure.Errorf(failure.MatchWaiting, "there are no moves yet: the match waits for another player")
	}
	return &gamesv1.ListMovesResponse{Moves: response.GetMatch().GetLegalMoves()}, nil
}
