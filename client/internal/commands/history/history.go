// Package history has the commands for earlier matches, which list, resume, save
// and export them: the group "Coming back" of the help page.
package history

import (
	"github.com/gamesd/gamesd/client/internal/cli"
)

type group struct{ cli.Dependencies }

// Commands returns the group's commands, in the order of the help page.
func Commands(d cli.Dependencies) []*cli.Command {
	g := &group{Dependencies: d}
	return []*cli.Command{
		g.saveCommand(), g.loadCommand(), g.matchesCommand(), g.resumeCommand(),
		g.exportCommand(), g.importCommand(), g.scoresCommand(),
	}
}
