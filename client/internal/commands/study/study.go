// Package study has the commands that examine positions and machines without
// changing any match: the group "Study and scripts" of the help page.
package study

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/output"
)

// A MatchSelector returns the id of the match to act on: named if it is not "",
// or else the current one.
type MatchSelector interface {
	ID(ctx context.Context, named string) (string, error)
}

type group struct {
	account *account.Account
	current MatchSelector
	out     *output.Printer
}

// Commands returns the group's commands, in the order of the help page.
func Commands(a *account.Account, current MatchSelector, out *output.Printer) []*cli.Command {
	g := &group{account: a, current: current, out: out}
	return []*cli.Command{g.applyCommand(), g.chooseCommand(), g.analyzeCommand(), g.arenaCommand()}
}
