// Package history has the commands for earlier matches, which list, resume, save
// and export them: the group "Coming back" of the help page.
package history

import (
	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/selection"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
)

type group struct {
	server    *connection.Connection
	api       *api.Services
	selection *selection.Selection
	opener    *current.Opener
	console   *console.Console
	out       *output.Printer
}

// Commands returns the group's commands, in the order of the help page.
func Commands(
	server *connection.Connection, services *api.Services, s *selection.Selection, opener *current.Opener,
	c *console.Console, out *output.Printer,
) []*cli.Command {
	g := &group{server: server, api: services, selection: s, opener: opener, console: c, out: out}
	return []*cli.Command{
		g.saveCommand(), g.loadCommand(), g.matchesCommand(), g.resumeCommand(),
		g.exportCommand(), g.importCommand(), g.scoresCommand(),
	}
}
