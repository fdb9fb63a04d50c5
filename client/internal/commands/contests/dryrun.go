package contests

import (
	"context"
	"fmt"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A triedEntrant is an element of the JSON of --dry-run.
type triedEntrant struct {
	Player   string `json:"player"`
	Name     string `json:"name"`
	ID       string `json:"id"`
	Program  string `json:"program"`
	Language string `json:"language"`
	File     string `json:"file"`
	Move     string `json:"move"`
	Note     string `json:"note"`
}

// dryRun lists a run's entrants, with how each answers when it is asked for one move.
func (g *group) dryRun(ctx context.Context, run *judge.Run, request *gamesv1.CreateContestRequest) error {
	answers, err := run.AskFirstMoves(ctx, judge.Series{
		Game: request.GetGame(), Options: request.GetOptions(), Clock: request.GetClock(), Bank: request.GetBank(), Parallel: int(request.GetParallel()),
	})
	if err != nil {
		return err
	}
	s, tried, moved := g.Out.Screen(), []triedEntrant{}, 0
	rows := [][]string{{"ENTRANT", "LANGUAGE", "FILE", "FIRST MOVE", "FROM"}}
	var notes strings.Builder
	for i, e := range run.Entrants {
		answer, result := answers[i], s.Warning("none")
		tried = append(tried, triedEntrant{e.Player, e.Name, e.ID, e.Source, e.Language, e.Main, answer.Move, answer.Note})
		if answer.Note == "" {
			result, moved = fmt.Sprintf("%s in %d ms", answer.Move, answer.Time.Milliseconds()), moved+1
		} else {
			notes.WriteString("\n" + s.Warning(e.Player) + "\n" + entrants.Indent(answer.Note))
		}
		rows = append(rows, []string{s.Bold(e.Player), e.Language, wording.Sanitize(e.Main), result, wording.Sanitize(entrants.Owner(e.Name, e.ID, e.Source))})
	}
	summary := fmt.Sprintf("%d of %s made a move. Without --dry-run, the contest is played.", moved, phrase.Plural(len(tried), "program", "programs"))
	return g.Out.Result(output.Fields{"entrants": tried}, s.Columns("", rows)+notes.String()+"\n"+s.Paragraph(summary))
}
