// Package compete has the commands for rated play: the group "Competing" of the
// help page.
package compete

import (
	"github.com/gamesd/gamesd/client/internal/cli"
)

type group struct{ cli.Dependencies }

// Commands returns the group's commands, in the order of the help page.
func Commands(d cli.Dependencies) []*cli.Command {
	g := &group{Dependencies: d}
	return []*cli.Command{g.playCommand(), g.leadersCommand(), g.profileCommand()}
}
