package general

import (
	"context"
	"fmt"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) passwordCommand() *cli.Command {
	return &cli.Command{
		Name:    "password",
		Summary: "set or change your password",
		Details: "With a password, login or the page signs you in on any other device. It has 8 to 256 characters. " +
			"Changing it signs out your other devices. " + passwordHelp,
		Examples:      []string{"password --server games.example.org"},
		ReadsInput:    true,
		ReadsPassword: true,
		Run:           g.password,
	}
}

func (g *group) password(ctx context.Context, call cli.Call) error {
	if g.Server.Address() == "" {
		return errBuiltInServer
	}
	player, err := g.Account.FetchPlayer(ctx)
	if err != nil {
		return err
	}
	password, err := g.readPassword(ctx, call, "New password for "+player.GetName()+": ")
	if err != nil {
		return err
	}
	if g.Console.InputIsTerminal() {
		if again, err := g.readPassword(ctx, call, "Type it again: "); err != nil {
			return err
		} else if again != password {
			return failure.Errorf(failure.InvalidRequest, "the two passwords differ, so nothing has changed: try again")
		}
	} else if call.Script != nil && g.Table.BeginsWithCommand(password) {
		return failure.Errorf(failure.InvalidRequest, "the next line begins with a command, so it is not taken for a password: put the password on the line after this one, or choose another")
	}
	response, err := g.API.Players.SetPassword(ctx, &gamesv1.SetPasswordRequest{Password: password})
	if err != nil {
		return err
	}
	return g.Out.Response(response, func(s render.Screen) string {
		text := "The password of " + player.GetName() + " is set."
		if ended := response.GetEndedDevices(); ended > 0 {
			text += fmt.Sprintf(" That has signed out %s.", phrase.Plural(ended, "other device", "other devices"))
		}
		return s.Paragraph(text + " On another device, sign in with it on the page, or with the command login.")
	})
}
