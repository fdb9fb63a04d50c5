package general

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/engine/phrase"
)

const whatIsDeleted = "Your name, password, sign-ins, saves, ratings and places on leaderboards go, and this cannot be undone. " +
	"Your unfinished matches end, and you are withdrawn from your contests. " +
	"Finished matches stay for your opponents, with (deleted) for your name, which anyone may then register."

func (g *group) deleteAccountCommand() *cli.Command {
	return &cli.Command{
		Name:     "delete-account",
		Summary:  "delete your player from the server, for good",
		Details:  whatIsDeleted + " At a terminal it asks you to type your name.",
		Examples: []string{"delete-account --server games.example.org", "delete-account --name mybot --confirm mybot"},
		Flags:    []*flags.Flag{flags.Confirm},
		Run:      g.deleteAccount,
	}
}

func (g *group) deleteAccount(ctx context.Context, call cli.Call) error {
	server := cmp.Or(g.Server.Address(), "the built-in server")
	if _, err := g.Account.SignInWithoutRegistering(ctx); errors.Is(err, account.ErrNotRegistered) {
		return failure.Errorf(failure.UnknownPlayer, "you are not signed in on %s, so nothing is deleted: check --server and --name, or use login first", server)
	} else if err != nil {
		return err
	}
	player, err := g.Account.FetchPlayer(ctx)
	if err != nil {
		return err
	}
	name := player.GetName()
	if err := g.confirmDeletion(ctx, call, name, server); err != nil {
		return err
	}
	if err := g.Account.Delete(ctx); err != nil {
		return err
	}
	g.Opener.Reset()
	return g.Out.Result(output.Fields{"deleted": name, "server": g.Server.Address()}, g.Out.Screen().Paragraph("Deleted "+name+" from "+server+"."))
}

func (g *group) confirmDeletion(ctx context.Context, call cli.Call, name, server string) error {
	answer := call.Flags.Text(flags.Confirm)
	if answer == "" && !g.Out.Interactive() {
		return failure.Usagef("this would delete %s from %s, for good: to go ahead, add --confirm with that name", name, server)
	}
	if answer == "" {
		s := g.Out.Screen()
		g.Out.Print(s.Paragraph(s.Warning("This deletes "+name+" from "+server+".") + " " + whatIsDeleted))
		typed, err := g.Console.Ask(ctx, "To go ahead, type your name (or Enter to stop): ")
		if answer = strings.TrimSpace(typed); err != nil || answer == "" {
			g.Out.Print("Nothing is deleted.\n")
			return failure.ErrDeclined
		}
	}
	if !strings.EqualFold(answer, name) {
		return failure.Errorf(failure.InvalidRequest, "you are %s, not %s, so nothing is deleted", name, phrase.Quote(answer))
	}
	return nil
}
