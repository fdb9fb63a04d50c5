package commands

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/classic"
	"github.com/gamesd/gamesd/client/internal/input"
	"github.com/gamesd/gamesd/client/internal/render"
)

var classicCommand = command{
	usage:   "classic 2048|diamantes|alak",
	summary: "run a game's original program",
	details: "2048 turns each line with a board and a direction into the next board. Diamantes is a menu program in Spanish, " +
		"and the only one that takes the flags. Alak is for two people on one keyboard. Each reads until it ends, or until Ctrl-D.",
	examples: []string{"classic diamantes", "classic diamantes --from 4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3 --seed 1", "classic alak"},
	least:    1, most: 1,
	flags:      []string{"from", "seed"},
	readsInput: true,
	complete:   first(completeWords("2048", "diamantes", "alak")),
	run:        (*app).classic,
}

func (a *app) classic(ctx context.Context, c call) error {
	program := strings.ToLower(c.arg(0))
	if program == "diamantes" {
		return a.classicDiamantes(ctx, c)
	}
	run := classic.RunAlak
	switch {
	case program == "2048":
		run = classic.Run2048
	case program != "alak":
		return c.misused("there is no classic program %s", render.Quote(c.arg(0)))
	}
	if c.text("from") != "" || c.text("seed") != "" {
		return c.misused("--from and --seed are for classic diamantes")
	}
	server, err := a.session.Client(ctx)
	if err != nil {
		return err
	}
	return a.onClassicConsole(ctx, func(console classic.Console) error { return run(ctx, server, console) })
}

func (a *app) classicDiamantes(ctx context.Context, c call) error {
	seed, err := c.seed()
	if err != nil {
		return err
	}
	server, err := a.session.SignIn(ctx)
	if err != nil {
		return err
	}
	setup := classic.Setup{From: c.text("from"), Seed: seed, StoreDir: a.session.Store()}
	return a.onClassicConsole(ctx, func(console classic.Console) error { return classic.RunDiamantes(ctx, server, console, setup) })
}

// onClassicConsole gives a program the input: in a script, the lines that follow.
func (a *app) onClassicConsole(ctx context.Context, run func(classic.Console) error) error {
	lines := a.script
	if lines == nil {
		text, done := a.console.Text(ctx)
		defer done()
		lines = input.NewReader(text)
	}
	err := run(classic.Console{
		ReadLine: func(prompt string) (string, error) {
			if prompt != "" {
				fmt.Fprint(a.out, prompt)
			}
			return lines.ReadLine()
		},
		Out: a.out, Err: a.out.stderr, Terminal: a.console.Interactive(),
	})
	if errors.Is(err, classic.ErrBadInput) {
		return errReported
	}
	return err
}
