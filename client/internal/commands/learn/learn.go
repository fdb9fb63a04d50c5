// Package learn has the commands that go back over a match, and puzzles: the group
// "Getting better" of the help page.
package learn

import (
	"github.com/gamesd/gamesd/client/internal/cli"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

type group struct {
	cli.Dependencies

	// lastReview saves a replay the seconds that the review before it took.
	lastReview struct {
		match *gamesv1.Match
		moves []*gamesv1.ReviewMatchResponse
	}
}

// Commands returns the group's commands, in the order of the help page.
func Commands(d cli.Dependencies) []*cli.Command {
	g := &group{Dependencies: d}
	return []*cli.Command{g.reviewCommand(), g.replayCommand(), g.retryCommand(), g.puzzleCommand()}
}
