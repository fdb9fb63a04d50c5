// Package commands assembles gamecli's commands. Each group of the help page is a
// package below this one.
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
		{Title: "Playing", Commands: play.Commands(d)},
		{Title: "In a browser", Commands: browser.Commands(d)},
		{Title: "Coming back", Commands: history.Commands(d)},
		{Title: "Getting better", Commands: learn.Commands(d)},
		{Title: "Other people", Commands: multiplayer.Commands(d)},
		{Title: "Competing", Commands: compete.Commands(d)},
		{Title: "Contests and bots", Commands: contests.Commands(d)},
		{Title: "Marking programs", Commands: marking.Commands(d)},
		{Title: "Study and scripts", Commands: study.Commands(d)},
		{Title: "Classic programs", Commands: classic.Commands(d)},
		{Title: "Finding your way", Commands: general.Commands(d)},
	}
}
