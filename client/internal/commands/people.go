package commands

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var joinCommand = command{
	usage:    "join ID",
	summary:  "take a seat in a match that waits for a player",
	details:  "The id comes from an invitation, from matches or from lobby.",
	examples: []string{"join k7m2qx9abc"},
	opens:    true,
	least:    1, most: 1,
	complete: first(func(ctx context.Context, a *app, _ []string) []string {
		return slices.Concat(
			a.matchIDs(ctx, &gamesv1.ListMatchesRequest{UnfinishedOnly: true}, (*gamesv1.Match).GetInvited),
			a.matchIDs(ctx, &gamesv1.ListMatchesRequest{Lobby: true}, waiting))
	}),
	run: func(a *app, ctx context.Context, c call) error { return a.joinMatch(ctx, c.arg(0)) },
}

func (a *app) joinMatch(ctx context.Context, id string) error {
	c, err := a.session.SignIn(ctx)
	if err != nil {
		return err
	}
	joined, err := c.Matches.JoinMatch(ctx, &gamesv1.JoinMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	if waiting(joined.GetMatch()) {
		a.out.notice("This match is your own, " + a.session.PlayerName() + ". The other player needs another --name.")
	}
	return a.open(ctx, joined.GetMatch().GetId())
}

var watchCommand = command{
	usage:    "watch ID",
	summary:  "follow a match until it ends, or until Ctrl-C",
	examples: []string{"watch k7m2qx9abc"},
	least:    1, most: 1,
	complete: first(func(ctx context.Context, a *app, args []string) []string {
		ids := a.matchIDs(ctx, &gamesv1.ListMatchesRequest{Lobby: true}, func(*gamesv1.Match) bool { return true })
		return slices.Compact(slices.Sorted(slices.Values(append(ids, completeLiveMatches(ctx, a, args)...))))
	}),
	run: (*app).watch,
}

func (a *app) watch(ctx context.Context, c call) error {
	server, err := a.session.Client(ctx)
	if err != nil {
		return err
	}
	live, err := server.Watch(ctx, &gamesv1.Attach{MatchId: c.arg(0)})
	if err != nil {
		return err
	}
	t := session.NewTable(live)
	defer t.Close()
	m := t.Match()
	game, err := a.session.Game(ctx, m.GetGame())
	if err != nil {
		return err
	}
	err = a.answerMatch(m, func(s render.Screen) string { return s.Heading(m, game) + s.Moved(m, m.GetLastMove()) + s.Match(m) })
	if !over(m) {
		a.out.tip("Watching. Ctrl-C stops.")
	}
	for err == nil {
		if err = t.Await(ctx); err == nil {
			err = a.relay(t)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// relay passes on a watched match's news: in JSON, a line for each event.
func (a *app) relay(t *session.Table) error {
	a.tellOutages(t)
	events := t.TakeEvents()
	if len(events) > 0 {
		a.tellEvents(t.Match(), events)
	}
	for _, event := range events {
		if err := a.out.streamed(&gamesv1.WatchMatchResponse{Kind: &gamesv1.WatchMatchResponse_Event{Event: event}}); err != nil {
			return err
		}
	}
	return nil
}
