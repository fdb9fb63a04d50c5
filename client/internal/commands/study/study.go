// Package study has the commands that examine positions and machines without
// changing any match: the group "Study and scripts" of the help page.
package study

import (
	"github.com/gamesd/gamesd/client/internal/cli"
)

type group struct{ cli.Dependencies }

// Commands returns the group's commands, in the order of the help page.
func Commands(d cli.Dependencies) []*cli.Command {
	g := &group{Dependencies: d}
	return []*cli.Command{g.applyCommand(), g.chooseCommand(), g.analyzeCommand(), g.arenaCommand()}
}
