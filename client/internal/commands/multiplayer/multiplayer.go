// Package multiplayer has the commands that find, join and watch other players'
// matches, and refuse their invitations: the group "Other people" of the help page.
package multiplayer

import (
	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/output"
)

type group struct {
	api    *api.Services
	opener *current.Opener
	view   *current.View
	out    *output.Printer
}

// Commands returns the group's commands, in the order of the help page.
func Commands(services *api.Services, opener *current.Opener, view *current.View, out *output.Printer) []*cli.Command {
	g := &group{api: services, opener: opener, view: view, out: out}
	return []*cli.Command{g.lobbyCommand(), g.joinCommand(), g.watchCommand(), g.blockCommand(), g.unblockCommand()}
}
