// Package compete has the commands for rated play: the group "Competing" of the
// help page.
package compete

import (
	"context"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/output"
)

type group struct {
	account *account.Account
	current *current.Tracker
	out     *output.Printer
}

// Commands returns the group's commands, in the order of the help page.
func Commands(a *account.Account, t *current.Tracker, out *output.Printer) []*cli.Command {
	g := &group{account: a, current: t, out: out}
	return []*cli.Command{g.playCommand(), g.leadersCommand(), g.profileCommand()}
}

// connect returns the connection for a call that anyone may make. It signs in only
// to learn who the user is, and registers nobody.
func (g *group) connect(ctx context.Context) (*client.Client, error) {
	if g.account.IsRegistered(ctx) {
		_, _ = g.account.SignIn(ctx) // the call works without
	}
	return g.account.Client(ctx)
}
