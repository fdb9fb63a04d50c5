// Package compete has the commands for rated play: the group "Competing" of the
// help page.
package compete

import (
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
