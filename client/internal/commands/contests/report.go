package contests

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/runner"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A programReport is what only the gamecli that ran an entrant's program knows of it.
type programReport struct {
	program string // its file or command
	note    string // what went wrong with it, in any number of lines
	renamed bool   // its player has another name than one would expect
}

// programReports are by the player's name, and need not be sanitized.
type programReports map[string]programReport

// of returns an entrant's report, sanitized. It is empty if there is none.
func (reports programReports) of(standing *gamesv1.ContestStanding) programReport {
	r := reports[standing.GetPlayer()]
	r.program, r.note = wording.Sanitize(r.program), strings.TrimSpace(wording.SanitizeLines(r.note))
	return r
}

// report writes a contest as a command's result, and to its destinations. The programs may
// be nil. As text, the standings are shown even if a file cannot be written.
func (g *group) report(ctx context.Context, contest *gamesv1.Contest, programs programReports, to destinations) error {
	wording.SanitizeMessage(contest)
	game, err := g.account.Game(ctx, contest.GetGame())
	if err != nil {
		return err
	}
	if to.sheet == standardOutput {
		g.out.Print(string(sheet(contest, programs)))
		_, err := g.writeFiles(ctx, contest, programs, destinations{records: to.records})
		return err
	}
	s := g.out.Screen()
	g.out.Print(s.Contest(contest, game) + programsText(s, contest, programs))
	written, err := g.writeFiles(ctx, contest, programs, to)
	if written != "" {
		g.out.Print("\n" + written)
	}
	if err != nil || !g.out.JSON() {
		return err
	}
	encoded, err := contestJSON(contest, programs)
	if err != nil {
		return err
	}
	return g.out.Result(output.Fields{"contest": encoded}, "")
}

// writeFiles returns a line for each destination that it has written.
func (g *group) writeFiles(ctx context.Context, contest *gamesv1.Contest, programs programReports, to destinations) (written string, err error) {
	if to.sheet != "" {
		if err := replaceFile(to.sheet, sheet(contest, programs)); err != nil {
			return "", failure.File("write", to.sheet, err)
		}
		written = "Wrote " + wording.Sanitize(to.sheet) + "\n"
	}
	if to.records != "" {
		count, err := g.writeRecords(ctx, contest.GetId(), to.records)
		if err != nil {
			return written, err
		}
		written += fmt.Sprintf("Wrote %s to %s\n", wording.Plural(count, "game record", "game records"), wording.Sanitize(to.records))
	}
	return written, nil
}

// programsText names the programs that went wrong, or that their players' names do not tell.
func programsText(s render.Screen, contest *gamesv1.Contest, programs programReports) string {
	var b strings.Builder
	for _, standing := range contest.GetStandings() {
		if r := programs.of(standing); r.note != "" || r.renamed {
			b.WriteString("\n" + s.Warning(standing.GetPlayer()) + "\n")
			for line := range strings.SplitSeq(cmp.Or(r.note, "is the name given to "+r.program), "\n") {
				b.WriteString(noteLine(s, line))
			}
		}
	}
	return b.String()
}

// noteLine indents a line of a program's note. What is there to be copied is not wrapped.
func noteLine(s render.Screen, line string) string {
	switch losses, command, found := strings.Cut(line, exportLead); {
	case strings.HasPrefix(line, runner.SentLabel):
		return "  " + line + "\n"
	case found && !strings.HasPrefix(line, " "): // what the program itself wrote is indented
		return s.Suggest("  "+losses+exportLead, strings.Fields(command)...)
	}
	return s.Columns("  ", [][]string{{line}})
}

// contestJSON returns a contest in gamecli's JSON form, with each report as the fields
// "program" and "note" of its entrant's standing.
func contestJSON(contest *gamesv1.Contest, programs programReports) (any, error) {
	encoded, err := output.MarshalProto(contest)
	if err != nil || len(programs) == 0 {
		return encoded, err
	}
	var fields map[string]any
	if err := json.Unmarshal(encoded, &fields); err != nil {
		return nil, err
	}
	for i, standing := range contest.GetStandings() {
		r := programs.of(standing)
		for name, text := range map[string]string{"program": r.program, "note": r.note} {
			if text != "" {
				fields["standings"].([]any)[i].(map[string]any)[name] = text
			}
		}
	}
	return fields, nil
}
