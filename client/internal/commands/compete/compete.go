// Package compete has the commands for rated play: the group "Competing" of the
// help page.
package compete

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
	out     *output.Printer
}

// Commands returns the group's commands, in the order of the help page.
func Commands(server *connection.Connection, a *account.Account, services *api.Services, opener *current.Opener, out *output.Printer) []*cli.Command {
	g := &group{server: server, account: a, api: services, opener: opener, out: out}
	return []*cli.Command{g.playCommand(), g.leadersCommand(), g.profileCommand()}
}
