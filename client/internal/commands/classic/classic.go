// Package classic has the command classic, the group "Classic programs" of the
// help page. The programs that it runs are in client/internal/classic.
package classic

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/classic"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/engine/phrase"
)

type group struct{ cli.Dependencies }

// Commands returns the group's commands.
func Commands(d cli.Dependencies) []*cli.Command {
	g := &group{Dependencies: d}
	return []*cli.Command{g.classicCommand()}
}

func (g *group) classicCommand() *cli.Command {
	return &cli.Command{
		Name:    "classic",
		Args:    []cli.Arg{cli.OneOf("2048", "diamantes", "alak")},
		Summary: "run a game's original program",
		Details: "2048 turns each line with a board and a direction into the next board. Diamantes is a menu program in Spanish, " +
			"and the only one that takes the flags. Alak is for two people on one keyboard. Each reads until it ends, or until Ctrl-D.",
		Examples:   []string{"classic diamantes", "classic diamantes --from 4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3 --seed 1", "classic alak"},
		Flags:      []*flags.Flag{flags.From, flags.Seed},
		ReadsInput: true,
		Run:        g.classic,
	}
}

// A program is one of the classic programs.
type program func(context.Context, *client.Client, classic.Console) error

func (g *group) classic(ctx context.Context, call cli.Call) error {
	switch strings.ToLower(call.Arg(0)) {
	case "2048":
		return g.runAnonymously(ctx, call, classic.Run2048)
	case "alak":
		return g.runAnonymously(ctx, call, classic.RunAlak)
	case "diamantes":
		return g.runDiamantes(ctx, call)
	}
	return call.UsageErrorf("there is no classic program %s", phrase.Quote(call.Arg(0)))
}

// runAnonymously runs a program that takes no flags and needs no player.
func (g *group) runAnonymously(ctx context.Context, call cli.Call, p program) error {
	if call.Flags.Text(flags.From) != "" || call.Flags.Text(flags.Seed) != "" {
		return call.UsageErrorf("--from and --seed are for classic diamantes")
	}
	c, err := g.Server.Client(ctx)
	if err != nil {
		return err
	}
	return g.withConsole(ctx, call, func(console classic.Console) error { return p(ctx, c, console) })
}

func (g *group) runDiamantes(ctx context.Context, call cli.Call) error {
	seed, err := call.Flags.Seed()
	if err != nil {
		return err
	}
	c, err := g.Account.SignIn(ctx)
	if err != nil {
		return err
	}
	options := classic.DiamantesOptions{From: call.Flags.Text(flags.From), Seed: seed, StoreDir: g.Server.StoreDir()}
	return g.withConsole(ctx, call, func(console classic.Console) error { return classic.RunDiamantes(ctx, c, console, options) })
}

// withConsole calls run with a console on standard input or, in a script, on the
// lines that follow the call.
func (g *group) withConsole(ctx context.Context, call cli.Call, run func(classic.Console) error) error {
	lines := call.Script
	if lines == nil {
		text, done := g.Console.Text(ctx)
		defer done()
		lines = input.NewReader(text)
	}
	err := run(classic.Console{
		ReadLine: func(prompt string) (string, error) {
			if g.Console.Interactive() {
				g.Console.ShowQuestion(prompt)
			} else if prompt != "" {
				fmt.Fprint(g.Out, prompt)
			}
			return lines.ReadLine()
		},
		Out: g.Out, Err: os.Stderr, Terminal: g.Console.Interactive(),
	})
	if errors.Is(err, classic.ErrBadInput) {
		return failure.ErrReported
	}
	return err
}
