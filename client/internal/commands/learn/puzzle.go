package learn

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) puzzleCommand() *cli.Command {
	game := cli.Arg{Name: "GAME", Complete: gamesWithPuzzles, Missing: func(cli.Call) error {
		return failure.Suggest(failure.Usagef("puzzle needs a game"), "For today's, type:", "puzzle", "alak")
	}}
	return &cli.Command{
		Name:    "puzzle",
		Args:    []cli.Arg{game},
		Summary: "find the one move that wins, in alak or diamantes",
		Details: "Move as in any match, until you have won. After a wrong move, best shows its reply and the attempt ends: again starts it over. " +
			"Puzzles leave your scores alone. Without --seed you get the puzzle of the day, which is the same on every server.",
		Examples:   []string{"puzzle alak", "puzzle diamantes --level easy", "puzzle alak --level hard --seed 7"},
		Flags:      []*flags.Flag{flags.PuzzleLevel, flags.PuzzleSeed},
		OpensMatch: true,
		Run:        g.puzzle,
	}
}

func (g *group) puzzle(ctx context.Context, call cli.Call) error {
	seed, err := call.Flags.Seed()
	if err != nil {
		return err
	}
	response, err := g.API.Learning.StartPuzzle(ctx, &gamesv1.StartPuzzleRequest{Game: call.Arg(0), Level: call.Flags.Text(flags.PuzzleLevel), Seed: seed})
	if err != nil {
		return err
	}
	return g.Opener.OpenPuzzle(ctx, response)
}

func gamesWithPuzzles(ctx context.Context, s *api.Services, _ []string) []string {
	return slices.DeleteFunc(s.Games.IDs(ctx), func(id string) bool {
		game, _ := s.Games.Find(ctx, id)
		return len(game.GetPuzzleLevels()) == 0
	})
}
