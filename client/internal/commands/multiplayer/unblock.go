package multiplayer

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) unblockCommand() *cli.Command {
	return &cli.Command{
		Name:     "unblock",
		Args:     []cli.Arg{{Name: "NAME", Complete: completeBlocked}},
		Summary:  "let a blocked player invite you again",
		Examples: []string{"unblock ben"},
		Run:      g.unblock,
	}
}

func (g *group) unblock(ctx context.Context, call cli.Call) error {
	response, err := g.API.Blocks.UnblockPlayer(ctx, &gamesv1.UnblockPlayerRequest{Name: call.Arg(0)})
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(s render.Screen) string {
		return s.Paragraph(response.GetPlayer().GetName() + " may invite you.")
	})
}

func completeBlocked(ctx context.Context, s *api.Services, _ []string) []string {
	response, _ := s.Blocks.ListBlockedPlayers(ctx, &gamesv1.ListBlockedPlayersRequest{})
	return playerNames(response.GetPlayers())
}
