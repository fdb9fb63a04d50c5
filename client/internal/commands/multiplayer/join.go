package multiplayer

import (
	"context"
	"slices"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/current"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) joinCommand() *cli.Command {
	return &cli.Command{
		Name:       "join",
		Args:       []cli.Arg{{Name: "ID", Link: connection.MatchLink, Complete: completeJoinable}},
		Summary:    "take a seat in a match that waits for a player",
		Details:    "The id comes from an invitation, from matches or from lobby. The page's link will do in its place, here and wherever an id is asked for. If the match starts from a position or a seed that its creator chose, a terminal shows it and asks first.",
		Examples:   []string{"join k7m2qx9abc", "join https://games.example:2048/m/k7m2qx9abc"},
		OpensMatch: true,
		Run:        func(ctx context.Context, call cli.Call) error { return g.Opener.Join(ctx, call.Arg(0)) },
	}
}

// completeJoinable offers the user's invitations, then the lobby's open seats.
func completeJoinable(ctx context.Context, s *api.Services, _ []string) []string {
	invitations := complete.Invitations(ctx, s)
	waiting := slices.DeleteFunc(complete.Lobby(ctx, s), func(m *gamesv1.Match) bool { return !current.IsWaiting(m) })
	return complete.MatchIDs(append(invitations, waiting...))
}
