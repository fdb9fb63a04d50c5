// Package history has the commands for earlier matches, which list, resume, save
// and export them: the group "Coming back" of the help page.
package history

import (
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
)

type group struct {
	account *account.Account
	current *current.Tracker
	console *console.Console
	out     *output.Printer
}

// Commands returns the group's commands, in the order of the help page.
func Commands(a *account.Account, t *current.Tracker, c *console.Console, out *output.Printer) []*cli.Command {
	g := &group{account: a, current: t, console: c, out: out}
	return []*cli.Command{
		g.saveCommand(), g.loadCommand(), g.matchesCommand(), g.resumeCommand(),
		g.exportCommand(), g.importCommand(), g.scoresCommand(),
	}
}
