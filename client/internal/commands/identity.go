package commands

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/render"
)

var whoamiCommand = command{
	usage:   "whoami",
	summary: "say who you are, on which server, and where the files are",
	run:     (*app).whoami,
}

func (a *app) whoami(ctx context.Context, _ call) error {
	if _, err := a.session.SignIn(ctx); err != nil {
		return err
	}
	player, err := encode(a.session.Player())
	if err != nil {
		return err
	}
	s := a.session
	rows := [][]string{
		{"name", s.PlayerName()},
		{"server", cmp.Or(s.Address(), "built in")},
		{"data", render.Plain(s.Data)},
		{"tokens", render.Plain(s.ProfilePath())},
	}
	if s.Store() != "" {
		rows = append(rows, []string{"store", render.Plain(s.Store())})
	}
	// Unwrapped, so that a path can be copied.
	return a.out.fields(object{"player": player, "server": s.Address(), "data": s.Data}, render.Screen{}.Columns("", rows))
}

var tokenCommand = command{
	usage:   "token [--rotate]",
	summary: "print your secret token, or replace it",
	details: "Whoever has the token is you. Put it in GAMECLI_TOKEN to play from another machine, or give it to a bot. " +
		"With GAMECLI_TOKEN set, --rotate also saves the new token here, so that the variable is needed no more.",
	examples: []string{"token", "token --rotate"},
	flags:    []string{"rotate"},
	run:      (*app).token,
}

func (a *app) token(ctx context.Context, c call) error {
	if _, err := a.session.SignIn(ctx); err != nil {
		return err
	}
	if c.switched("rotate") {
		fromVariable := a.session.Token != ""
		if err := a.rotate(ctx); err != nil {
			return err
		}
		if fromVariable {
			defer a.out.notice("The token in GAMECLI_TOKEN works no more: unset it, or put this one there.")
		}
	}
	token := a.session.CurrentToken()
	return a.out.fields(object{"token": token}, token+"\n")
}

// rotate replaces the token, and goes on following the open match with the new one.
func (a *app) rotate(ctx context.Context) error {
	following := a.table != nil
	a.leaveTable()
	if err := a.session.Rotate(ctx); err != nil || !following {
		return err
	}
	_, _ = a.sit(ctx, a.matchID) // if this fails, the next command says why
	return nil
}

var forgetCommand = command{
	usage:    "forget SERVER",
	summary:  "stop trusting a server's old certificate",
	details:  "The next connection asks about the certificate again. Your tokens for the server stay.",
	examples: []string{"forget games.example.org"},
	least:    1, most: 1,
	run: func(a *app, _ context.Context, c call) error {
		address, err := client.ParseAddress(c.arg(0))
		if err != nil {
			return usageError{err}
		}
		if a.session.Is(address) {
			a.leaveTable()
		}
		pinned, err := a.session.Forget(address)
		if err != nil {
			return err
		}
		text := fmt.Sprintf("Forgot the certificate of %s.\n", address)
		if !pinned {
			others, err := a.session.Pinned()
			if err != nil {
				return err
			}
			text = fmt.Sprintf("No certificate is pinned for %s.\n", address)
			if len(others) > 0 {
				text += "There are pins for: " + render.Plain(strings.Join(others, ", ")) + "\n"
			}
		}
		return a.out.fields(object{"server": address, "forgotten": pinned}, text)
	},
}
