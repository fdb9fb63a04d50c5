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
	"github.com/gamesd/gamesd/client/internal/cli/destination"
	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/sequential"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/wording"
)

func (g *group) compareCommand() *cli.Command {
	return &cli.Command{
		Name:    "compare",
		Args:    []cli.Arg{cli.GameArg, {Name: "A", Complete: complete.Files}, {Name: "B", Complete: complete.Files}},
		Summary: "find out which of two programs or machines is stronger",
		Details: "They play each deal from both seats, until the difference is sure. Ctrl-C stops early and shows the figures so far. " +
			"Each is a level, NAME=COMMAND, or a path: a file, a folder or a zip. " + entrants.ProtocolHelp,
		Examples: []string{"compare diamantes v2.py v1.py", "compare alak mybot.c medium", "compare diamantes hard medium --size 6 --seed 7"},
		Flags:    slices.Concat([]*flags.Flag{flags.MaxGames, flags.Language}, seriesFlags, entrants.Flags),
		RawArgs:  true,
		Run:      g.compare,
	}
}

func (g *group) compare(ctx context.Context, call cli.Call) error {
	series, levels, err := readSeries(call)
	if err != nil {
		return err
	}
	maxGames, err := call.Flags.Positive(flags.MaxGames, "number of games", "give 2 or more")
	if err != nil {
		return err
	} else if maxGames == 1 {
		return failure.Errorf(failure.InvalidOption, "the number of games 1 is out of range: give 2 or more")
	}
	language, err := destination.ReadLanguage(call)
	if err != nil {
		return err
	}
	run, err := entrants.Find(call, g.Out, g.Server.DataDir(), call.Args[1:], levels)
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
	if err := entrants.Build(ctx, g.Out, run); err != nil {
		return err
	}
	w, status := writer{g.Out.Screen(), language}, g.Out.NewStatusLine("Playing the first games.")
	c, err := run.Compare(ctx, judge.CompareOptions{
		Series: series, First: names[0], Second: names[1], MaxGames: int(maxGames),
		Progress: func(c judge.Comparison) {
			status.Set(fmt.Sprintf(w.say("%d games: %s", "%d partidas: %s"), c.Games, w.elo(c)))
		},
	})
	status.Erase()
	if ctx.Err() != nil {
		g.Out.Interrupted()
	} else if err != nil {
		fmt.Fprint(os.Stderr, w.faultNotes(c, names))
		return err
	}
	return cmp.Or(g.Out.Result(output.Fields{"comparison": output.Fields{
		"verdict": c.Verdict, "games": c.Games, "elo": c.Elo, "eloLow": c.EloLow, "eloHigh": c.EloHigh,
		"wins": c.Wins, "draws": c.Draws, "losses": c.Losses, "repeats": c.Repeats, "seed": series.Seed,
		"faults": c.Faults, "notes": []string{c.Notes[0].In(language), c.Notes[1].In(language)},
	}}, w.comparison(c, names, series.Seed)), err)
}

func (w writer) elo(c judge.Comparison) string {
	signed := func(elo float64) string {
		if math.Abs(elo) < 1 { // the sign decides
			return w.decimal("%+.1f", elo)
		}
		return fmt.Sprintf("%+.0f", elo)
	}
	return fmt.Sprintf(w.say("%s Elo (95%% sure: %s to %s)", "%s Elo (con un 95 %% de confianza: de %s a %s)"), signed(c.Elo), signed(c.EloLow), signed(c.EloHigh))
}

func (w writer) faultNotes(c judge.Comparison, names []string) (text string) {
	for i, note := range c.Notes {
		if note.En != "" {
			text += w.Warning(names[i]) + "\n" + entrants.Note(note, c.Faults[i], w.language) + "\n"
		}
	}
	return text
}

var verdicts = map[string]wording.Text{
	sequential.First:  {En: "%[1]s is stronger than %[2]s.", Es: "%[1]s es más fuerte que %[2]s."},
	sequential.Second: {En: "%[2]s is stronger than %[1]s.", Es: "%[2]s es más fuerte que %[1]s."},
	sequential.Even:   {En: "%[1]s and %[2]s are even, to within %[3]d Elo.", Es: "%[1]s y %[2]s están igualados, con un margen de %[3]d Elo."},
	sequential.Unsure: {En: "These games do not tell whether %[1]s or %[2]s is stronger.", Es: "Estas partidas no dicen si es más fuerte %[1]s o %[2]s."},
}

func (w writer) comparison(c judge.Comparison, names []string, seed int64) string {
	lines := []string{
		w.Bold(fmt.Sprintf(verdicts[c.Verdict].In(w.language), names[0], names[1], sequential.Margin)),
		fmt.Sprintf(w.say("%s: %s. Games: %d, with %d won, %d drawn and %d lost. Seed: %d.", "%s: %s. Partidas: %d, con %d ganadas, %d en tablas y %d perdidas. Semilla: %d."),
			names[0], w.elo(c), c.Games, c.Wins, c.Draws, c.Losses, seed),
	}
	if c.Repeats > 0 {
		lines = append(lines, fmt.Sprintf(w.say("Games that only repeated earlier ones, and do not count: %d.", "Partidas que solo repitieron otras, y no cuentan: %d."), c.Repeats))
	}
	if c.Exhausted {
		lines = append(lines, w.say(
			"It stopped because no new games came. To get more, have a program choose at random among its equal moves.",
			"Se detuvo porque ya no salían partidas nuevas. Para tener más, haz que un programa elija al azar entre sus jugadas equivalentes."))
	}
	return w.faultNotes(c, names) + w.Paragraph(strings.Join(lines, "\n"))
}
