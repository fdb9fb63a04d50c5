package study

import (
	"cmp"
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/output"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// defaultArenaGames is how many games the server plays without --games.
const defaultArenaGames = 100

func (g *group) arenaCommand() *cli.Command {
	return &cli.Command{
		Name: "arena",
		Args: []cli.Arg{
			cli.GameArg,
			{Name: "LEVEL", Complete: complete.Levels},
			{Name: "LEVEL", Optional: true, ManyWords: true, Complete: completeSecondLevel}, // "vs" may come before it
		},
		Summary: "play machines against each other, and measure them",
		Details: "In a game for two, the levels play each deal from both seats. If you give one level, it plays against the level random. " +
			"In 2048, each level plays every deal. Ctrl-C stops early and shows the figures so far.",
		Examples: []string{"arena alak best random", "arena diamantes hard easy --size 8 --komi 2 --games 400", "arena 2048-random medium --target 1024"},
		Flags:    []*flags.Flag{flags.Games, flags.Size, flags.Komi, flags.Target, flags.Option, flags.Seed},
		Run:      g.arena,
	}
}

func (g *group) arena(ctx context.Context, call cli.Call) error {
	request, err := g.arenaRequest(ctx, call)
	if err != nil {
		return err
	}
	return g.API.SignInIfRefused(ctx, func() error {
		stream, err := g.API.Analysis.RunArena(ctx, request)
		if err != nil {
			return err
		}
		progress := output.Progress{Unit: "games", Total: cmp.Or(request.GetGames(), defaultArenaGames)}
		var last *gamesv1.RunArenaResponse
		err = output.Receive(g.Out, progress, stream.Recv, (*gamesv1.RunArenaResponse).GetPlayed, func(report *gamesv1.RunArenaResponse) error {
			last = report
			return g.Out.StreamMessage(report)
		})
		if last != nil { // even after Ctrl-C or an error
			g.Out.Print(g.Out.Screen().Arena(last))
		}
		return err
	})
}

func (g *group) arenaRequest(ctx context.Context, call cli.Call) (*gamesv1.RunArenaRequest, error) {
	game, err := g.API.Games.Find(ctx, call.Arg(0))
	if err != nil {
		return nil, err
	}
	request := &gamesv1.RunArenaRequest{Game: game.GetId()}
	for _, word := range call.Args[1:] {
		if !strings.EqualFold(word, "vs") {
			request.Levels = append(request.Levels, word)
		}
	}
	var errs [3]error
	request.Games, errs[0] = call.Flags.Positive(flags.Games, "number of games", "it goes from 1 to 10000")
	request.Options, errs[1] = call.Flags.GameOptions(game, call.Flags.Text(flags.Size))
	request.Seed, errs[2] = call.Flags.Seed()
	return request, cmp.Or(errs[:]...)
}

func completeSecondLevel(ctx context.Context, s *api.Services, args []string) []string {
	if len(args) == 2 || strings.EqualFold(args[len(args)-1], "vs") {
		return complete.Levels(ctx, s, args)
	}
	return nil
}
