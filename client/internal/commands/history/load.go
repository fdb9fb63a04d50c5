package history

import (
	"cmp"
	"context"
	"slices"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) loadCommand() *cli.Command {
	return &cli.Command{
		Name:       "load",
		Args:       []cli.Arg{cli.Optional(cli.GameArg)},
		Summary:    "go on from your save",
		Details:    "Without GAME, it takes the game that you played last among those that have a save.",
		Examples:   []string{"load diamantes"},
		OpensMatch: true,
		Run:        g.load,
	}
}

func (g *group) load(ctx context.Context, call cli.Call) error {
	games := []string{call.Arg(0)}
	if call.Arg(0) == "" {
		var err error
		if games, err = g.gamesByLastPlayed(ctx); err != nil {
			return err
		}
	}
	for _, game := range games {
		loaded, err := g.API.Matches.LoadMatch(ctx, &gamesv1.LoadMatchRequest{Game: game})
		if err == nil {
			return g.Opener.Open(ctx, loaded.GetMatch().GetId())
		}
		if failure.Reason(err) != failure.NoSave || len(games) == 1 {
			return err
		}
	}
	return failure.Errorf(failure.NoSave, "you have no save of any game: the command save makes one during a match")
}

// gamesByLastPlayed returns the ids of the games, the most recently played first.
func (g *group) gamesByLastPlayed(ctx context.Context) ([]string, error) {
	list, err := api.OwnMatches(ctx, g.API.Matches, api.MaxPageSize)
	if err != nil {
		return nil, err
	}
	lastPlayed := map[string]int64{}
	for _, m := range list.GetMatches() {
		lastPlayed[m.GetGame()] = max(lastPlayed[m.GetGame()], m.GetUpdateTime().AsTime().UnixNano())
	}
	ids := g.API.Games.IDs(ctx)
	slices.SortStableFunc(ids, func(x, y string) int { return cmp.Compare(lastPlayed[y], lastPlayed[x]) })
	return ids, nil
}
