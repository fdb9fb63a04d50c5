// Package contests has the commands that open, enter, run and report contests, and
// that play by a program: the group "Contests and bots" of the help page.
package contests

import (
	"github.com/gamesd/gamesd/client/internal/cli"
)

type group struct{ cli.Dependencies }

// Commands returns the group's commands, in the order of the help page.
func Commands(d cli.Dependencies) []*cli.Command {
	g := &group{Dependencies: d}
	return []*cli.Command{g.contestCommand(), g.botCommand()}
}

func (g *group) contestCommand() *cli.Command {
	return &cli.Command{
		Name:    "contest",
		Summary: "hold or enter a contest: all play all, or an arena",
		Details: "An organiser opens a contest, people and bots join it by its id, and the organiser starts it. " +
			"The server then begins each match as soon as its entrants are free, and keeps the standings. " +
			"All play all, unless it is an arena: that lasts for a time, in which people join, pause and leave as they like.",
		Examples: []string{
			"contest run diamantes class.zip medium --xlsx grades.xlsx --out reports/",
			"contest new diamantes --title 'Class 4B' --with medium",
			"contest new alak --arena 45m --title 'Club night'",
			"contest join k7m2qx9abc",
			"contest start k7m2qx9abc",
			"contest show k7m2qx9abc --wait --csv grades.csv",
		},
		Subcommands: []*cli.Command{
			g.newCommand(), g.joinCommand(), g.pauseCommand(), g.leaveCommand(), g.listCommand(),
			g.startCommand(), g.stopCommand(), g.removeCommand(), g.showCommand(), g.runCommand(), g.resumeCommand(),
		},
	}
}
