package commands

import (
	"cmp"
	"context"
	"strings"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// usualGames is how many the server plays unless told.
const usualGames = 100

var arenaCommand = command{
	usage:   "arena GAME LEVEL [LEVEL]",
	summary: "play machines against each other, and measure them",
	details: "In a game for two, the levels play each deal from both seats. If you give one level, it plays against the level random. " +
		"In 2048, each level plays every deal. Ctrl-C stops early and shows the figures so far.",
	examples: []string{"arena alak best random", "arena diamantes hard easy --size 8 --games 400", "arena 2048-random medium --target 1024"},
	least:    2, most: 4,
	flags: []string{"games", "size", "target", "seed"},
	complete: func(ctx context.Context, a *app, args []string) []string {
		switch len(args) {
		case 0:
			return completeGames(ctx, a, args)
		case 1, 2:
			return completeLevels(ctx, a, args)
		}
		return nil
	},
	run: (*app).arena,
}

func (a *app) arena(ctx context.Context, c call) error {
	request, err := a.arenaRequest(ctx, c)
	if err != nil {
		return err
	}
	server, err := a.session.Client(ctx)
	if err != nil {
		return err
	}
	stream, err := server.Analysis.RunArena(ctx, request)
	if err != nil {
		return err
	}
	rounds, err := receiveAll(a, a.progress("games", cmp.Or(request.GetGames(), usualGames)), stream.Recv, (*gamesv1.RunArenaResponse).GetPlayed)
	if len(rounds) > 0 {
		a.out.print(a.out.screen().Arena(rounds[len(rounds)-1]))
	}
	return err
}

func (a *app) arenaRequest(ctx context.Context, c call) (*gamesv1.RunArenaRequest, error) {
	game, err := a.session.Game(ctx, c.arg(0))
	if err != nil {
		return nil, err
	}
	request := &gamesv1.RunArenaRequest{Game: game.GetId()}
	for _, word := range c.args[1:] {
		if !strings.EqualFold(word, "vs") {
			request.Levels = append(request.Levels, word)
		}
	}
	var problems [3]error
	request.Games, problems[0] = c.positive("games", "number of games", "it goes from 1 to 10000")
	request.Options, problems[1] = c.options(game, c.text("size"))
	request.Seed, problems[2] = c.seed()
	return request, cmp.Or(problems[:]...)
}
