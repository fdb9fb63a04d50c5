package multiplayer

import (
	"context"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) blockCommand() *cli.Command {
	return &cli.Command{
		Name:     "block",
		Args:     []cli.Arg{{Name: "NAME", Optional: true, Complete: completeInviters}},
		Summary:  "refuse a player's invitations, or list who is blocked",
		Details:  "It also declines that player's invitations that are waiting. Matches under way go on, and they can still take a seat that you leave open to anyone.",
		Examples: []string{"block ben", "block"},
		Run: func(ctx context.Context, call cli.Call) error {
			if len(call.Args) == 0 {
				return g.showBlocked(ctx)
			}
			return g.block(ctx, call)
		},
	}
}

func (g *group) block(ctx context.Context, call cli.Call) error {
	response, err := g.API.Blocks.BlockPlayer(ctx, &gamesv1.BlockPlayerRequest{Name: call.Arg(0)})
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(s render.Screen) string {
		declined := "No invitation was waiting."
		if n := response.GetDeclined(); n > 0 {
			declined = "Declined " + phrase.Plural(n, "waiting invitation", "waiting invitations") + "."
		}
		return s.Paragraph(response.GetPlayer().GetName() + " is blocked, and cannot invite you. " + declined)
	})
}

func (g *group) showBlocked(ctx context.Context) error {
	response, err := g.API.Blocks.ListBlockedPlayers(ctx, &gamesv1.ListBlockedPlayersRequest{})
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(s render.Screen) string {
		if len(response.GetPlayers()) == 0 {
			return s.Paragraph("You have blocked nobody.")
		}
		return strings.Join(playerNames(response.GetPlayers()), "\n") + "\n"
	})
}

func playerNames(players []*gamesv1.Player) (names []string) {
	for _, player := range players {
		names = append(names, player.GetName())
	}
	return names
}

// completeInviters offers the players whose invitations are waiting.
func completeInviters(ctx context.Context, s *api.Services, _ []string) (names []string) {
	for _, m := range complete.Invitations(ctx, s) {
		names = append(names, render.Creator(m))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
