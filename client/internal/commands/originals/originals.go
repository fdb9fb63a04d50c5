// Package originals has the command classic, which runs the programs of package
// classic: the group "The originals" of the help page.
package originals

import (
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
)

type group struct {
	account *account.Account
	console *console.Console
	out     *output.Printer
}

// Commands returns the group's commands.
func Commands(a *account.Account, c *console.Console, out *output.Printer) []*cli.Command {
	g := &group{account: a, console: c, out: out}
	return []*cli.Command{g.classicCommand()}
}
