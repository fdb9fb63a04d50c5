// Package browser has the command that opens the page in a browser, and serves it
// for the embedded server: the group "In a browser" of the help page.
package browser

import (
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
)

type group struct {
	server  *connection.Connection
	account *account.Account
	out     *output.Printer
}

// Commands returns the group's commands, in the order of the help page.
func Commands(server *connection.Connection, a *account.Account, out *output.Printer) []*cli.Command {
	g := &group{server: server, account: a, out: out}
	return []*cli.Command{g.webCommand()}
}
