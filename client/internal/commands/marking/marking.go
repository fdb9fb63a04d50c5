// Package marking has the commands that mark programs and compare them: the group
// "Marking programs" of the help page. They run the judge, and need no server.
package marking

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"

	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/destination"
	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// maxChosenSeed keeps a seed that nobody gave short enough to type again.
const maxChosenSeed = 999_999_999

type group struct{ cli.Dependencies }

// Commands returns the group's commands, in the order of the help page.
func Commands(d cli.Dependencies) []*cli.Command {
	g := &group{Dependencies: d}
	return []*cli.Command{g.checkCommand(), g.gradeCommand(), g.compareCommand()}
}

// seriesFlags are the flags that readSeries reads.
var seriesFlags = []*flags.Flag{flags.ContestSeed, flags.ContestClock, flags.Size, flags.ContestKomi, flags.Target, flags.Option, flags.Parallel}

// readSeries reads the game from a call's first argument, and the rest from seriesFlags.
func readSeries(call cli.Call) (s judge.Series, levels []string, err error) {
	game, err := api.GameAmong(judge.Games(), call.Arg(0))
	if err != nil {
		return s, nil, err
	}
	s.Game = game.GetId()
	var errs [4]error
	var seed *int64
	s.Options, errs[0] = call.Flags.GameOptions(game, call.Flags.Text(flags.Size))
	s.Clock, s.Bank, errs[1] = call.Flags.Clock()
	s.Parallel, errs[2] = readParallel(call)
	seed, errs[3] = call.Flags.Seed()
	s.Seed = *cmp.Or(seed, new(1+rand.Int64N(maxChosenSeed)))
	return s, game.GetLevels(), cmp.Or(errs[:]...)
}

func readParallel(call cli.Call) (int, error) {
	parallel, err := entrants.ReadParallel(call)
	return cmp.Or(int(parallel), runtime.GOMAXPROCS(0)), err
}

// A marksReport is what can be written of checks and of grades.
type marksReport interface {
	Sheet(gamesv1.SheetFormat) ([]byte, error)
	Page(ctx context.Context, index int) ([]byte, error)
}

// report writes marks as a command's result, and to their destinations. The result is shown even if
// a file cannot be written.
func (g *group) report(ctx context.Context, to destination.Set, marks marksReport, programs []judge.Entrant, fields output.Fields, text string) error {
	if to.CSV != destination.StandardOutput {
		if err := g.Out.Result(fields, text); err != nil {
			return err
		}
	}
	written, err := to.WriteSheets(g.Out, marks.Sheet)
	if err == nil && to.Folder != "" {
		var players []string
		for _, e := range programs {
			players = append(players, e.Player)
		}
		var count int
		if count, err = to.WritePages(ctx, g.Out, players, marks.Page); err == nil {
			written += "Wrote " + phrase.Plural(count, "page", "pages") + " to " + destination.ShortPath(to.Folder) + "\n"
		}
	}
	if written != "" && to.CSV != destination.StandardOutput {
		g.Out.Print("\n" + written)
	}
	return err
}

// A student is the part of a JSON result that says whose it is.
type student struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	ID     string `json:"id"`
}

func studentOf(e judge.Entrant) student { return student{e.Player, e.Name, e.ID} }
