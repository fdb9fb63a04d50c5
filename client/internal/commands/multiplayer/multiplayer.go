// Package multiplayer has the commands that find, join and watch other players'
// matches, and refuse their invitations: the group "Other people" of the help page.
package multiplayer

import (
	"github.com/gamesd/gamesd/client/internal/cli"
)

type group struct{ cli.Dependencies }

// Commands returns the group's commands, in the order of the help page.
func Commands(d cli.Dependencies) []*cli.Command {
	g := &group{Dependencies: d}
	return []*cli.Command{g.lobbyCommand(), g.joinCommand(), g.watchCommand(), g.blockCommand(), g.unblockCommand()}
}
