package general

import (
	"context"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/selection"
)

func (g *group) tokenCommand() *cli.Command {
	return &cli.Command{
		Name:    "token",
		Summary: "print your secret token, or replace it",
		Details: "Whoever has the token is you. Put it in GAMECLI_TOKEN to play from another machine, or give it to a bot. " +
			"--rotate also signs out your other devices, and removes your password. " +
			"With GAMECLI_TOKEN set, --rotate also saves the new token here, so that the variable is needed no more.",
		Examples: []string{"token", "token --rotate"},
		Flags:    []*flags.Flag{flags.Rotate},
		Run:      g.token,
	}
}

func (g *group) token(ctx context.Context, call cli.Call) error {
	if _, err := g.Account.SignIn(ctx); err != nil {
		return err
	}
	if call.Flags.Bool(flags.Rotate) {
		wasOverridden, hadPassword := g.Account.TokenIsOverridden(), g.Account.HasPassword(ctx)
		if err := g.rotateToken(ctx); err != nil {
			return err
		}
		if hadPassword {
			defer g.Out.NoticeCommand(g.Out.Screen(), "Your password is removed too, since whoever had the old token could have set it. Set a new one with:", "password")
		}
		if wasOverridden {
			defer g.Out.Notice("The token in GAMECLI_TOKEN works no more: unset it, or put this one there.")
		}
	}
	token := g.Account.Token()
	return g.Out.Result(output.Fields{"token": token}, token+"\n")
}

// rotateToken replaces the token. That ends every stream, so it then follows the
// open match again.
func (g *group) rotateToken(ctx context.Context) error {
	wasFollowing := g.View.Match() != nil
	g.View.Unfollow()
	if err := g.Account.RotateToken(ctx); err != nil {
		return err
	}
	if wasFollowing {
		_, _ = g.Opener.Follow(ctx, selection.Target{}) // if this fails, the next command says why
	}
	return nil
}
