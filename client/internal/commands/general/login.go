package general

import (
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/wording"
)

func (g *group) loginCommand() *cli.Command {
	return &cli.Command{
		Name:    "login",
		Args:    []cli.Arg{{Name: "NAME"}},
		Summary: "sign in with a name and its password",
		Details: "This machine gets a token of its own, unless it has one that works, and NAME becomes your name on that server. " +
			"Your other names keep their tokens, for --name. " + passwordHelp,
		Examples:      []string{"login ana --server games.example.org"},
		ReadsInput:    true,
		ReadsPassword: true,
		Run:           g.login,
	}
}

func (g *group) login(ctx context.Context, call cli.Call) error {
	if g.Server.Address() == "" {
		return errBuiltInServer
	}
	if _, err := g.Server.Client(ctx); err != nil { // any question about its certificate comes before the password
		return err
	}
	password, err := g.readPassword(ctx, call, "Password for "+wording.Sanitize(call.Arg(0))+": ")
	if err != nil {
		return err
	}
	if err := g.Account.LogIn(ctx, call.Arg(0), password); err != nil {
		return err
	}
	g.Opener.Reset()
	player := g.Account.Player()
	switch variables := g.Account.Settings().Inherited; {
	case variables.Token != "":
		defer g.Out.Notice("Later runs take the token in GAMECLI_TOKEN instead: unset it.")
	case variables.Name != "" && !strings.EqualFold(variables.Name, player.GetName()):
		defer g.Out.Notice("Later runs take the name in GAMECLI_NAME instead: unset it, or give --name.")
	}
	text := g.Out.Screen().Paragraph("Signed in as " + player.GetName() + ", which is now your name on " + g.Server.Address() + ".")
	return g.Out.Result(output.Fields{"player": player, "server": g.Server.Address()}, text)
}
