package marking

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/sequential"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
)

func (g *group) compareCommand() *cli.Command {
	return &cli.Command{
		Usage:   "compare GAME A B",
		Summary: "find out which of two programs or machines is stronger",
		Details: "They play each deal from both seats, until the difference is sure. Ctrl-C stops early and shows the figures so far. " +
			"Each is a level, NAME=COMMAND, or a path: a file, a folder or a zip. " + entrants.ProtocolHelp,
		Examples: []string{"compare diamantes v2.py v1.py", "compare alak mybot.c medium", "compare diamantes hard medium --size 6 --seed 7"},
		MinArgs:  3,
		MaxArgs:  3,
		Flags:    slices.Concat([]*flags.Flag{flags.MaxGames}, seriesFlags, entrants.Flags),
		Complete: entrants.CompleteAfter(complete.Games),
		RawArgs:  true,
		Run:      g.compare,
	}
}

func (g *group) compare(ctx context.Context, call cli.Call) error {
	series, levels, err := g.readSeries(ctx, call)
	if err != nil {
		return err
	}
	maxGames, err := call.Flags.Positive(flags.MaxGames, "number of games", "give 2 or more")
	if err != nil {
		return err
	}
	run, err := entrants.Find(call, g.out, g.account.DataDir(), call.Args[1:], levels)
	if err != nil {
		return err
	}
	defer run.Close()
	names := slices.Clone(run.Levels)
	for _, e := range run.Entrants {
		names = append(names, e.Player)
	}
	if len(names) != 2 {
		return call.UsageErrorf("compare takes two entrants, and these are %d. For a class, use grade or contest run", len(names))
	}
	if len(run.Levels) == 1 && !strings.EqualFold(call.Args[1], names[0]) {
		slices.Reverse(names)
	}
	if err := entrants.Build(ctx, g.out, run); err != nil {
		return err
	}
	status := g.out.NewStatusLine()
	c, err := run.Compare(ctx, judge.Comparing{
		Series: series, First: names[0], Second: names[1], MaxGames: int(maxGames),
		Progress: func(c judge.Comparison) { status.Set(fmt.Sprintf("%d games: %s", c.Games, elo(c))) },
	})
	status.Erase()
	if ctx.Err() != nil {
		g.out.Interrupted()
	} else if err != nil {
		fmt.Fprint(os.Stderr, notesText(g.out.Screen(), c, names))
		return err
	}
	return cmp.Or(g.out.Result(output.Fields{"comparison": output.Fields{
		"verdict": c.Verdict, "games": c.Games, "elo": c.Elo, "eloLow": c.EloLow, "eloHigh": c.EloHigh,
		"wins": c.Wins, "draws": c.Draws, "losses": c.Losses, "repeats": c.Repeats, "seed": series.Seed,
		"faults": c.Faults, "notes": []string{c.Notes[0].En, c.Notes[1].En},
	}}, comparisonText(g.out.Screen(), c, names, series.Seed)), err)
}

func elo(c judge.Comparison) string {
	return fmt.Sprintf("%s Elo (95%% sure: %s to %s)", signed(c.Elo), signed(c.EloLow), signed(c.EloHigh))
}

// signed keeps a decimal near 0, where the sign decides.
func signed(elo float64) string {
	if math.Abs(elo) < 1 {
		return fmt.Sprintf("%+.1f", elo)
	}
	return fmt.Sprintf("%+.0f", elo)
}

func notesText(s render.Screen, c judge.Comparison, names []string) (text string) {
	for i, note := range c.Notes {
		if note.En != "" {
			text += s.Warning(names[i]) + "\n" + entrants.Indent(note.En) + "\n"
		}
	}
	return text
}

func comparisonText(s render.Screen, c judge.Comparison, names []string, seed int64) string {
	lines := []string{
		s.Bold(map[string]string{
			sequential.First:  names[0] + " is stronger than " + names[1] + ".",
			sequential.Second: names[1] + " is stronger than " + names[0] + ".",
			sequential.Even:   fmt.Sprintf("%s and %s are even, to within %d Elo.", names[0], names[1], sequential.Margin),
			sequential.Unsure: "These games do not tell which is stronger.",
		}[c.Verdict]),
		fmt.Sprintf("%s: %s, with %d won, %d drawn and %d lost in %s. The seed was %d.",
			names[0], elo(c), c.Wins, c.Draws, c.Losses, wording.Plural(c.Games, "game", "games"), seed),
	}
	for i, faults := range c.Faults {
		if faults > 0 {
			lines = append(lines, names[i]+" lost "+wording.Plural(faults, "game", "games")+" by a fault.")
		}
	}
	if c.Repeats > 0 {
		lines = append(lines, fmt.Sprintf("Another %d games repeated earlier ones move for move, and do not count.", c.Repeats))
	}
	if c.Exhausted {
		lines = append(lines, "It stopped because no new games came. To get more, have a program choose at random among its equal moves.")
	}
	return notesText(s, c, names) + s.Paragraph(strings.Join(lines, "\n"))
}
