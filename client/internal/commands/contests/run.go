package contests

import (
	"cmp"
	"context"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/destination"
	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var looksLikeSize = regexp.MustCompile(`^\d+([xX]\d+)?$`)

func (g *group) runCommand() *cli.Command {
	return &cli.Command{
		Name:    "run",
		Args:    []cli.Arg{cli.GameArg, entrants.Arg},
		Summary: "hold a contest of programs, from their files to the standings",
		Details: "An entrant is a level, NAME=COMMAND, or a path: a file, a folder, a zip, or a whole class as Moodle or Canvas gives it. " +
			"Each program is built, and runs in a sandbox with no network and none of your files. One that is broken loses, and the report says why. " +
			"Ctrl-C reports the games so far, and contest resume goes on. " + entrants.ProtocolHelp,
		Examples: []string{
			"contest run diamantes class.zip medium --xlsx grades.xlsx --out reports/",
			"contest run diamantes students/* --dry-run",
			"contest run alak mybot.c 'ana=python3 ana.py' easy --deals 5",
			"contest run 2048-random mybot.py --target 2048 --seed 7",
		},
		Flags:   slices.Concat(destination.Flags, []*flags.Flag{flags.DryRun, flags.ContestSeed}, createFlags, entrants.Flags, []*flags.Flag{flags.Wait}),
		RawArgs: true,
		Run:     g.run,
	}
}

func (g *group) run(ctx context.Context, call cli.Call) error {
	size, args := "", call.Args[1:]
	if looksLikeSize.MatchString(args[0]) && !exists(args[0]) { // as in contest new
		size, args = args[0], args[1:]
	}
	request, err := g.createRequest(ctx, call, size)
	if err != nil {
		return err
	}
	// GOMAXPROCS respects both the CPU affinity and a container's quota.
	request.Parallel = cmp.Or(request.Parallel, int32(runtime.GOMAXPROCS(0)))
	seed, err := call.Flags.Seed()
	if err != nil {
		return err
	}
	to, err := destination.Read(call, g.Out)
	if err != nil {
		return err
	}
	run, err := g.findEntrants(ctx, call, request, args)
	if err != nil {
		return err
	}
	defer run.Close()
	if err := entrants.Build(ctx, g.Out, run); err != nil {
		return err
	}
	if call.Flags.Bool(flags.DryRun) {
		return g.dryRun(ctx, run, request)
	}
	request.Judging = run.Judging(seed)
	contest, err := g.createJudged(ctx, run, request, to)
	if err != nil {
		return err
	}
	g.Out.Notice("Contest " + contest.GetId() + " has begun, with " + phrase.Plural(contest.GetEntrantCount(), "entrant", "entrants") +
		" and " + phrase.Plural(contest.GetPairingCount(), "game", "games") + ".")
	return g.judge(ctx, run, judge.Contest{Contest: contest, Parallel: int(request.GetParallel())}, to)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// findEntrants begins a run with the entrants in args, and adds the levels among them to the request.
func (g *group) findEntrants(ctx context.Context, call cli.Call, request *gamesv1.CreateContestRequest, args []string) (*judge.Run, error) {
	game, err := g.API.Games.Find(ctx, request.GetGame())
	if err != nil {
		return nil, err
	}
	run, err := entrants.Find(call, g.Out, g.Server.DataDir(), args, game.GetLevels())
	if err != nil {
		return nil, err
	}
	request.Levels = append(request.Levels, run.Levels...)
	if count := len(request.Levels) + len(run.Entrants); count < int(game.GetSeatCount()) && !call.Flags.Bool(flags.DryRun) {
		run.Close()
		return nil, failure.Errorf(gamesv1.ErrorReason_ERROR_REASON_TOO_FEW_ENTRANTS,
			"a contest of %s needs at least %s, and has %d: add a program, or a level such as easy. A folder is one entrant, and FOLDER/* is one for each of its entries",
			game.GetId(), phrase.Plural(game.GetSeatCount(), "entrant", "entrants"), count)
	}
	return run, nil
}

// createJudged saves a run and creates its contest, in that order, so that whatever contest exists
// can be resumed.
func (g *group) createJudged(ctx context.Context, run *judge.Run, request *gamesv1.CreateContestRequest, to destination.Set) (*gamesv1.Contest, error) {
	if _, err := g.Account.SignIn(ctx); err != nil { // before there is a run to discard
		return nil, err
	}
	if err := run.Save(to); err != nil {
		run.Discard()
		return nil, failure.File("write", g.Server.DataDir(), err)
	}
	created, err := g.API.Contests.CreateContest(ctx, request)
	if err != nil {
		if ctx.Err() == nil && status.Code(err) != codes.Unavailable { // or else the contest may exist
			run.Discard()
		}
		return nil, err
	}
	var unpaired []string
	for _, e := range run.Entrants {
		if !e.CanPlay() {
			unpaired = append(unpaired, e.Player)
		}
	}
	if len(unpaired) > 0 {
		g.Out.Notice("These cannot play, and the report will say why: " + strings.Join(unpaired, ", ") + ".")
	}
	return created.GetContest(), nil
}
