package multiplayer

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) unblockCommand() *cli.Command {
	return &cli.Command{
		Usage:    "unblock NAME",
		Summary:  "let a blocked player invite you again",
		Examples: []string{"unblock ben"},
		MinArgs:  1,
		MaxArgs:  1,
		Complete: complete.First(completeBlocked),
		Run:      g.unblock,
	}
}

func (g *group) unblock(ctx context.Context, call cli.Call) error {
	c, err := g.account.SignIn(ctx)
	if err != nil {
		return err
	}
	response, err := c.Blocks.UnblockPlayer(ctx, &gamesv1.UnblockPlayerRequest{Name: call.Arg(0)})
	if err != nil {
		return err
	}
	return g.out.Response(response, func(s render.Screen) string {
		return s.Paragraph(response.GetPlayer().GetName() + " may invite you.")
	})
}

func completeBlocked(ctx context.Context, a *account.Account, _ []string) []string {
	if !a.IsRegistered(ctx) {
		return nil
	}
	response, _ := listBlocked(ctx, a)
	return playerNames(response.GetPlayers())
}
