// Package learn has the commands that go back over a match, and puzzles: the group
// "Getting better" of the help page.
package learn

import (
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

type group struct {
	account *account.Account
	current *current.Tracker
	console *console.Console
	out     *output.Printer

	// lastReview saves a replay the seconds that the review before it took.
	lastReview struct {
		match *gamesv1.Match
		moves []*gamesv1.ReviewMatchResponse
	}
}

// Commands returns the group's commands, in the order of the help page.
func Commands(a *account.Account, t *current.Tracker, c *console.Console, out *output.Printer) []*cli.Command {
	g := &group{account: a, current: t, console: c, out: out}
	return []*cli.Command{g.reviewCommand(), g.replayCommand(), g.retryCommand(), g.puzzleCommand()}
}
