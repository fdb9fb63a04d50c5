// Package learn has the commands that go back over a match, and puzzles: the group
// "Getting better" of the help page.
package learn

import (
	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/selection"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

type group struct {
	api       *api.Services
	selection *selection.Selection
	opener    *current.Opener
	view      *current.View
	console   *console.Console
	out       *output.Printer

	// lastReview saves a replay the seconds that the review before it took.
	lastReview struct {
		match *gamesv1.Match
		moves []*gamesv1.ReviewMatchResponse
	}
}

// Commands returns the group's commands, in the order of the help page.
func Commands(
	services *api.Services, s *selection.Selection, opener *current.Opener, view *current.View,
	c *console.Console, out *output.Printer,
) []*cli.Command {
	g := &group{api: services, selection: s, opener: opener, view: view, console: c, out: out}
	return []*cli.Command{g.reviewCommand(), g.replayCommand(), g.retryCommand(), g.puzzleCommand()}
}
