package history

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// maxInvitationsShown keeps a flood of invitations from scrolling the user's own
// matches off the screen.
const maxInvitationsShown = 10

func (g *group) matchesCommand() *cli.Command {
	return &cli.Command{
		Name:    "matches",
		Summary: "list your matches, and then your invitations",
		Flags:   []*flags.Flag{flags.All},
		Run:     g.matches,
	}
}

func (g *group) matches(ctx context.Context, call cli.Call) error {
	count, invitationsShown := api.DefaultPageSize, maxInvitationsShown
	if call.Flags.Bool(flags.All) {
		count, invitationsShown = api.AllMatches, api.AllMatches
	}
	own, err := api.OwnMatches(ctx, g.API.Matches, count)
	if err != nil {
		return err
	}
	invitations, err := api.Invitations(ctx, g.API.Matches, count)
	if err != nil {
		return err
	}
	both := &gamesv1.ListMatchesResponse{
		Matches:       slices.Concat(own.GetMatches(), invitations.GetMatches()),
		NextPageToken: cmp.Or(own.GetNextPageToken(), invitations.GetNextPageToken()),
	}
	return g.Out.Response(both, func(s render.Screen) string {
		if len(both.GetMatches()) == 0 {
			return s.Suggest("You have no matches yet. Start one, such as with:", "new", "alak")
		}
		return s.MatchesAndInvitations(own.GetMatches(), invitations, invitationsShown, time.Now()) + s.MoreMatches(own, "matches")
	})
}
