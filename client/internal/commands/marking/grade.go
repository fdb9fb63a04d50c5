package marking

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/destination"
	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/report"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
)

func (g *group) gradeCommand() *cli.Command {
	return &cli.Command{
		Name:    "grade",
		Args:    []cli.Arg{cli.GameArg, entrants.Arg},
		Summary: "give each program that plays a grade from 0 to 100",
		Details: "Each entrant plays the same deals against the same machines, so its grade depends on no other, and a seed repeats it. " +
			"An entrant is a level, NAME=COMMAND, or a path: a file, a folder, a zip, or a whole class as Moodle or Canvas gives it. " + entrants.ProtocolHelp,
		Examples: []string{
			"grade diamantes class.zip --xlsx grades.xlsx --out reports/",
			"grade alak mybot.py --out reports/",
			"grade 2048-random students/* --against random,easy --deals 50 --seed 7",
		},
		Flags:   slices.Concat(destination.Flags, []*flags.Flag{flags.Against, flags.GradeDeals}, seriesFlags, entrants.Flags),
		RawArgs: true,
		Run:     g.grade,
	}
}

func (g *group) grade(ctx context.Context, call cli.Call) error {
	series, levels, err := readSeries(call)
	if err != nil {
		return err
	}
	deals, err := call.Flags.Positive(flags.GradeDeals, "number of deals", "it goes from 1 to 10000")
	if err != nil {
		return err
	}
	options := judge.GradeOptions{Series: series, Against: call.Flags.List(flags.Against), Deals: int(deals)}
	if err := options.Validate(); err != nil {
		return err
	}
	to, err := destination.Read(call, g.Out)
	if err != nil {
		return err
	}
	run, err := entrants.Find(call, g.Out, g.Server.DataDir(), call.Args[1:], levels)
	if err != nil {
		return err
	}
	defer run.Close()
	if len(run.Entrants)+len(run.Levels) == 0 {
		return errNoEntrants
	}
	if err := entrants.Build(ctx, g.Out, run); err != nil {
		return err
	}
	status := g.Out.NewStatusLine("Playing the first games, to see how long all will take.")
	options.Progress = func(done, total int, left time.Duration) {
		if left > 0 {
			status.Set(fmt.Sprintf("%d of %d games. The rest will take about %s.", done, total, roughly(left)))
		}
	}
	grades, err := run.Grade(ctx, options)
	status.Erase()
	if err != nil {
		return err
	}
	result := report.Grades{Grades: grades, Seed: series.Seed, Language: to.Language}
	return g.report(ctx, to, result, run.Entrants, output.Fields{"grades": gradesJSON(result)}, gradesText(g.Out.Screen(), result))
}

func roughly(d time.Duration) string {
	switch {
	case d < 100*time.Second:
		return fmt.Sprintf("%.0f s", max(d.Seconds(), 1))
	case d < 100*time.Minute:
		return fmt.Sprintf("%.0f minutes", d.Minutes())
	}
	return fmt.Sprintf("%.1f hours", d.Hours())
}

type gradeJSON struct {
	student
	Grade  float64     `json:"grade"`
	Levels []levelJSON `json:"levels"`
	Faults int         `json:"faults"`
	Note   string      `json:"note"`
}

type levelJSON struct {
	Level  string  `json:"level"`
	Share  float64 `json:"share"`
	Wins   int     `json:"wins"`
	Draws  int     `json:"draws"`
	Losses int     `json:"losses"`
}

func gradesJSON(g report.Grades) output.Fields {
	var results []gradeJSON
	for _, r := range g.Results {
		entry := gradeJSON{student: studentOf(r.Entrant), Grade: r.Grade, Faults: r.Faults, Note: r.Note.In(g.Language)}
		for _, level := range r.Levels {
			entry.Levels = append(entry.Levels, levelJSON(level))
		}
		results = append(results, entry)
	}
	return output.Fields{"seed": g.Seed, "deals": g.Deals, "results": results}
}

// gradesText ends with the table, which so stays in view.
func gradesText(s render.Screen, g report.Grades) (text string) {
	w := writer{s, g.Language}
	header := []string{w.say("ENTRANT", "PARTICIPANTE"), w.say("GRADE", " NOTA")}
	for _, level := range g.Against {
		header = append(header, strings.ToUpper(level))
	}
	rows := [][]string{header}
	for _, r := range g.Results {
		row := []string{s.Bold(r.Player), w.decimal("%5.1f", r.Grade)}
		for _, level := range r.Levels {
			row = append(row, fmt.Sprintf("%*.0f%%", len(level.Level)-1, 100*level.Share))
		}
		rows = append(rows, row)
		if r.Note.En != "" {
			text += w.heading(r.Entrant) + entrants.Note(r.Note, r.Faults, w.language) + "\n"
		}
	}
	terms := g.Terms()
	if s.ASCII {
		terms = strings.NewReplacer(" ·", ",", "×", "x", "\u00a0", " ").Replace(terms)
	}
	return text + s.Paragraph(terms) + s.Columns("", rows)
}
