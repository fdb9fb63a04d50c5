// Package commands assembles gamecli's commands. Each group of the help page is a
// package below this one, and is given only the dependencies that it uses.
package commands

import (
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/commands/browser"
	"github.com/gamesd/gamesd/client/internal/commands/classic"
	"github.com/gamesd/gamesd/client/internal/commands/compete"
	"github.com/gamesd/gamesd/client/internal/commands/contests"
	"github.com/gamesd/gamesd/client/internal/commands/general"
	"github.com/gamesd/gamesd/client/internal/commands/history"
	"github.com/gamesd/gamesd/client/internal/commands/learn"
	"github.com/gamesd/gamesd/client/internal/commands/marking"
	"github.com/gamesd/gamesd/client/internal/commands/multiplayer"
	"github.com/gamesd/gamesd/client/internal/commands/play"
	"github.com/gamesd/gamesd/client/internal/commands/study"
)

// Groups returns every command, in the order of the help page.
func Groups(d cli.Dependencies) []cli.Group {
	return []cli.Group{
		{Title: "Playing", Commands: play.Commands(d.Account, d.API, d.Selection, d.Opener, d.View, d.Opponent, d.Console, d.Out)},
		{Title: "In a browser", Commands: browser.Commands(d.Server, d.Account, d.Out)},
		{Title: "Coming back", Commands: history.Commands(d.Server, d.API, d.Selection, d.Opener, d.Console, d.Out)},
		{Title: "Getting better", Commands: learn.Commands(d.API, d.Selection, d.Opener, d.View, d.Console, d.Out)},
		{Title: "Other people", Commands: multiplayer.Commands(d.API, d.Opener, d.View, d.Out)},
		{Title: "Competing", Commands: compete.Commands(d.Server, d.Account, d.API, d.Opener, d.Out)},
		{Title: "Contests and bots", Commands: contests.Commands(d.Server, d.Account, d.API, d.Selection, d.Out)},
		{Title: "Marking programs", Commands: marking.Commands(d.Server, d.Out)},
		{Title: "Study and scripts", Commands: study.Commands(d.API, d.Selection, d.Out)},
		{Title: "Classic programs", Commands: classic.Commands(d.Server, d.Account, d.Console, d.Out)},
		{Title: "Finding your way", Commands: general.Commands(d.Server, d.Account, d.API, d.Opener, d.View, d.Out, d.Table, d.Version)},
	}
}
