// Package general has the commands about the games, the user's account and
// gamecli itself: the group "Finding your way" of the help page.
package general

import (
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/output"
)

type group struct {
	server  *connection.Connection
	account *account.Account
	api     *api.Services
	opener  *current.Opener
	view    *current.View
	out     *output.Printer
}

// Commands returns the group's commands, in the order of the help page.
func Commands(
	server *connection.Connection, a *account.Account, services *api.Services, opener *current.Opener,
	view *current.View, out *output.Printer, table *cli.Table, version string,
) []*cli.Command {
	g := &group{server: server, account: a, api: services, opener: opener, view: view, out: out}
	return []*cli.Command{
		g.gamesCommand(), g.rulesCommand(), g.helpCommand(table), g.whoamiCommand(), g.tokenCommand(), g.forgetCommand(),
		g.completionCommand(), g.versionCommand(version), g.quitCommand(),
	}
}
