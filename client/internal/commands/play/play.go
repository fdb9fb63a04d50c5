// Package play has the commands that start a match and play it: the group
// "Playing" of the help page.
package play

import (
	"github.com/gamesd/gamesd/client/internal/cli"
)

type group struct {
	cli.Dependencies

	// lastCreated is the match that this run last created, and any position that the
	// user chose for it, which its rematch starts from too.
	lastCreated struct{ matchID, position string }
}

// Commands returns the group's commands, in the order of the help page.
func Commands(d cli.Dependencies) []*cli.Command {
	g := &group{Dependencies: d}
	return []*cli.Command{
		g.newCommand(), g.moveCommand(), g.keysCommand(), g.boardCommand(), g.movesCommand(), g.hintCommand(),
		g.undoCommand(), g.drawCommand(), g.resignCommand(), g.abandonCommand(), g.waitCommand(), g.againCommand(), g.continueCommand(),
	}
}
