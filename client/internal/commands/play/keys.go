package play

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
)

func (g *group) keysCommand() *cli.Command {
	return &cli.Command{
		Name:         "keys",
		Summary:      "play by single keys, letters too",
		Details:      "The arrows work at the prompt too. Here WASD and hjkl stand for them, u undoes, ? hints, and q or Esc leaves.",
		ChangesMatch: true,
		Run:          g.keys,
	}
}

func (g *group) keys(ctx context.Context, call cli.Call) error {
	if !g.Out.Interactive() {
		return failure.Errorf(failure.NotAllowed, "keys needs a terminal, without --json: write the moves out, such as left")
	}
	f, err := g.Opener.Follow(ctx, call.Target())
	switch {
	case err != nil:
		return err
	case current.IsOver(f.Match()):
		return failure.Suggest(failure.Errorf(failure.MatchOver, "the match is over"), "For another, type:", g.View.CommandOn(f.Match(), "again")...)
	}
	return current.PlayByKeys(ctx, g.View, f)
}
