// Package play has the commands that start a match and play it: the group
// "Playing" of the help page.
package play

import (
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/selection"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
)

type group struct {
	account   *account.Account
	api       *api.Services
	selection *selection.Selection
	opener    *current.Opener
	view      *current.View
	opponent  *current.Opponent
	console   *console.Console
	out       *output.Printer

	// lastCreated is the match that this run last created, and any position that the
	// user chose for it, which its rematch starts from too.
	lastCreated struct{ matchID, position string }
}

// Commands returns the group's commands, in the order of the help page.
func Commands(
	a *account.Account, services *api.Services, s *selection.Selection, opener *current.Opener,
	view *current.View, opponent *current.Opponent, c *console.Console, out *output.Printer,
) []*cli.Command {
	g := &group{account: a, api: services, selection: s, opener: opener, view: view, opponent: opponent, console: c, out: out}
	return []*cli.Command{
		g.newCommand(), g.moveCommand(), g.keysCommand(), g.boardCommand(), g.movesCommand(), g.hintCommand(),
		g.undoCommand(), g.drawCommand(), g.resignCommand(), g.abandonCommand(), g.waitCommand(), g.againCommand(), g.continueCommand(),
	}
}
