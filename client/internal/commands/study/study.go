// Package study has the commands that examine positions and machines without
// changing any match: the group "Study and scripts" of the help page.
package study

import (
	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/selection"
)

type group struct {
	api       *api.Services
	selection *selection.Selection
	out       *output.Printer
}

// Commands returns the group's commands, in the order of the help page.
func Commands(services *api.Services, s *selection.Selection, out *output.Printer) []*cli.Command {
	g := &group{api: services, selection: s, out: out}
	return []*cli.Command{g.applyCommand(), g.chooseCommand(), g.analyzeCommand(), g.arenaCommand()}
}
