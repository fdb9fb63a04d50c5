// Package released uses each Go name that the user docs and the examples of a release
// show, in the way that they show it. `make compatible` fails if it no longer compiles.
// Lines are added at a release, and never changed. buf guards the generated names.
package released

import (
	"context"
	"log/slog"
	"net"
	"net/http"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/web"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server"
)

// is and returns compile only if the results of a call fit the type.
func is[T any](T)             {}
func returns[T any](T, error) {}

func _(ctx context.Context, text string, dial func(context.Context) (net.Conn, error)) {
	returns[*client.Client](client.Dial(ctx, text, client.WithFingerprint(text), client.WithDialer(dial)))
	is[string](client.NewToken())
	is[gamesv1.ErrorReason](client.Reason(ctx.Err()))
}

func _(ctx context.Context, text string, c *client.Client) {
	returns[*gamesv1.Player](c.Register(ctx, text, text, text))
	is[gamesv1.MatchServiceClient](c.Matches)
	is[error](c.Close())

	session, err := c.Play(ctx, &gamesv1.Attach{})
	is[error](err)
	returns[*gamesv1.Match](session.WaitTurn(ctx))
	returns[*gamesv1.Match](session.Act(ctx, &gamesv1.Action{}))
	is[*gamesv1.Match](session.Match())
	update, err := session.Next(ctx)
	returns[*gamesv1.MatchEvent](update.Event, err)
	is[*gamesv1.Match](update.Match)
	is[bool](update.Lost)
	session.Close()

	stream, err := c.WatchNotifications(ctx)
	is[error](err)
	returns[*gamesv1.WatchNotificationsResponse](stream.Next(ctx))
	stream.Close()

	for update, err := range c.WatchContest(ctx, text) {
		returns[*gamesv1.Contest](update.Contest, err)
	}
}

func _(ctx context.Context, text string, listener net.Listener, page http.Handler, logger *slog.Logger) {
	s, err := server.New(server.Config{DataDir: text, Store: text, Page: page})
	is[error](err)
	is[error](s.Serve(ctx, listener))
	is[http.Handler](web.Handler())

	for _, embedded := range []*server.Embedded{server.Embed(text, logger), server.EmbedStore(text, logger)} {
		returns[net.Conn](embedded.Dial(ctx))
		is[http.Handler](embedded.APIHandler())
		is[error](embedded.Close())
	}
}
