package multiplayer

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) watchCommand() *cli.Command {
	return &cli.Command{
		Usage:    "watch ID",
		Summary:  "follow a match until it ends, or until Ctrl-C",
		Examples: []string{"watch k7m2qx9abc"},
		MinArgs:  1,
		MaxArgs:  1,
		Complete: complete.First(completeWatchable),
		Run:      g.watch,
	}
}

// watch follows a match on a stream of its own, so the open match stays open.
func (g *group) watch(ctx context.Context, call cli.Call) error {
	if err := g.current.FindView(ctx, call.Arg(0)); err != nil {
		return err
	}
	var session *client.Session
	err := g.account.AsViewer(ctx, func(c *client.Client) (err error) {
		session, err = c.Watch(ctx, &gamesv1.Attach{MatchId: call.Arg(0)})
		return err
	})
	if err != nil {
		return err
	}
	f := current.NewFollower(session, g.account.Opponents())
	defer f.Close()
	m := f.Match()
	game, err := g.account.Game(ctx, m.GetGame())
	if err != nil {
		return err
	}
	err = g.out.Match(m, func(s render.Screen) string { return s.Heading(m, game) + s.Moved(m, m.GetLastMove()) + s.Match(m) })
	if !current.IsOver(m) {
		g.out.Tip("Watching. Ctrl-C stops.")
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
	if err := g.current.WaitShowingClock(ctx, f); err != nil {
		return err
	}
	for _, event := range g.current.ShowEvents(f) {
		if err := g.out.StreamMessage(&gamesv1.WatchMatchResponse{Kind: &gamesv1.WatchMatchResponse_Event{Event: event}}); err != nil {
			return err
		}
	}
	return nil
}

// completeWatchable offers the lobby's matches and the user's unfinished ones.
func completeWatchable(ctx context.Context, a *account.Account, args []string) []string {
	ids := slices.Concat(complete.MatchIDs(complete.Lobby(ctx, a)), complete.UnfinishedMatches(ctx, a, args))
	slices.Sort(ids)
	return slices.Compact(ids)
}
