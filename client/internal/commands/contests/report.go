package contests

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// notes says what went wrong with entrants' programs, by the player's name. A note may
// have several lines, and need not be sanitized.
type notes map[string]string

// of returns an entrant's note, sanitized, or "" if there is none.
func (n notes) of(standing *gamesv1.ContestStanding) string {
	return strings.TrimSpace(wording.SanitizeLines(n[standing.GetPlayer()]))
}

// report writes a contest as a command's result, and to its destinations. The notes may
// be nil. As text, the standings are shown even if a file cannot be written.
func (g *group) report(ctx context.Context, contest *gamesv1.Contest, n notes, to destinations) error {
	wording.SanitizeMessage(contest)
	game, err := g.account.Game(ctx, contest.GetGame())
	if err != nil {
		return err
	}
	if to.sheet == standardOutput {
		g.out.Print(string(sheet(contest, n)))
		_, err := g.writeFiles(ctx, contest, n, destinations{records: to.records})
		return err
	}
	s := g.out.Screen()
	g.out.Print(s.Contest(contest, game) + notesText(s, contest, n))
	written, err := g.writeFiles(ctx, contest, n, to)
	g.out.Print(written)
	if err != nil {
		return err
	}
	encoded, err := contestJSON(contest, n)
	if err != nil {
		return err
	}
	return g.out.Result(output.Fields{"contest": encoded}, "")
}

// writeFiles returns a line for each destination that it has written.
func (g *group) writeFiles(ctx context.Context, contest *gamesv1.Contest, n notes, to destinations) (written string, err error) {
	if to.sheet != "" {
		if err := replaceFile(to.sheet, sheet(contest, n)); err != nil {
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

func notesText(s render.Screen, contest *gamesv1.Contest, n notes) string {
	var b strings.Builder
	for _, standing := range contest.GetStandings() {
		if note := n.of(standing); note != "" {
			b.WriteString("\n" + s.Warning(standing.GetPlayer()) + "\n")
			for line := range strings.SplitSeq(note, "\n") {
				b.WriteString(s.Columns("  ", [][]string{{line}}))
			}
		}
	}
	return b.String()
}

// contestJSON returns a contest in gamecli's JSON form, with each note as the field "note"
// of its entrant's standing.
func contestJSON(contest *gamesv1.Contest, n notes) (any, error) {
	encoded, err := output.MarshalProto(contest)
	if err != nil || len(n) == 0 {
		return encoded, err
	}
	var fields map[string]any
	if err := json.Unmarshal(encoded, &fields); err != nil {
		return nil, err
	}
	for i, standing := range contest.GetStandings() {
		if note := n.of(standing); note != "" {
			fields["standings"].([]any)[i].(map[string]any)["note"] = note
		}
	}
	return fields, nil
}
