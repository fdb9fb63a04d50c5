// Package general has the commands about the games, the user's account and
// gamecli itself: the group "Finding your way" of the help page.
package general

import (
	"github.com/gamesd/gamesd/client/internal/cli"
)

type group struct{ cli.Dependencies }

// Commands returns the group's commands, in the order of the help page.
func Commands(d cli.Dependencies) []*cli.Command {
	g := &group{Dependencies: d}
	return []*cli.Command{
		g.gamesCommand(), g.rulesCommand(), g.helpCommand(), g.whoamiCommand(), g.passwordCommand(), g.loginCommand(), g.tokenCommand(),
		g.deleteAccountCommand(), g.forgetCommand(), g.completionCommand(), g.versionCommand(), g.quitCommand(),
	}
}
