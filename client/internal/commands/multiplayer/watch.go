package multiplayer

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) watchCommand() *cli.Command {
	return &cli.Command{
		Name:     "watch",
		Args:     []cli.Arg{{Name: "ID", Link: connection.MatchLink, Complete: completeWatchable}},
		Summary:  "follow a match until it ends, or until Ctrl-C",
		Examples: []string{"watch k7m2qx9abc"},
		Run:      g.watch,
	}
}

func (g *group) watch(ctx context.Context, call cli.Call) error {
	f, err := g.Opener.Watch(ctx, call.Arg(0))
	if err != nil {
		return err
	}
	defer f.Close()
	m := f.Match()
	game, err := g.API.Games.Find(ctx, m.GetGame())
	if err != nil {
		return err
	}
	err = g.Out.Match(m, func(s render.Screen) string { return s.Heading(m, game) + s.Moved(m, m.GetLastMove()) + s.Match(m) })
	if !current.IsOver(m) {
		g.Out.Tip("Watching. Ctrl-C stops.")
	}
	for err == nil {
		err = g.showNextEvents(ctx, f)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// showNextEvents waits for updates and writes them: in JSON, a line for each event.
func (g *group) showNextEvents(ctx context.Context, f *current.Follower) error {
	if err := g.View.WaitShowingClock(ctx, f); err != nil {
		return err
	}
	for _, event := range g.View.ShowEvents(f) {
		if err := g.Out.StreamMessage(&gamesv1.WatchMatchResponse{Kind: &gamesv1.WatchMatchResponse_Event{Event: event}}); err != nil {
			return err
		}
	}
	return nil
}

// completeWatchable offers the lobby's matches and the user's unfinished ones.
func completeWatchable(ctx context.Context, s *api.Services, args []string) []string {
	ids := slices.Concat(complete.MatchIDs(complete.Lobby(ctx, s)), complete.UnfinishedMatches(ctx, s, args))
	slices.Sort(ids)
	return slices.Compact(ids)
}
