// Package general has the commands about the games, the user's account and
// gamecli itself: the group "Finding your way" of the help page.
package general

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/output"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// An OpenMatch is the part of [current.Tracker] that this group uses: it reads
// the open match, and reopens its stream when the credentials change.
type OpenMatch interface {
	Match() *gamesv1.Match
	Follow(ctx context.Context, named string) (*current.Follower, error)
	Unfollow()
}

type group struct {
	account *account.Account
	current OpenMatch
	out     *output.Printer
}

// Commands returns the group's commands, in the order of the help page.
func Commands(a *account.Account, open OpenMatch, out *output.Printer, table *cli.Table, version string) []*cli.Command {
	g := &group{account: a, current: open, out: out}
	return []*cli.Command{
		g.gamesCommand(), g.rulesCommand(), g.helpCommand(table), g.whoamiCommand(), g.tokenCommand(), g.forgetCommand(),
		g.completionCommand(), g.versionCommand(version), g.quitCommand(),
	}
}
