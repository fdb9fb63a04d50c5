package contests

import (
	"cmp"
	"context"
	"errors"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/destination"
	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/retry"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// standingsTimeout bounds the wait for a server that is away when a run has ended early.
const standingsTimeout = 4 * time.Second

func (g *group) resumeCommand() *cli.Command {
	return &cli.Command{
		Name:    "resume",
		Args:    []cli.Arg{g.idArg(func(c *gamesv1.Contest) bool { return c.GetJudged() && isYoursToChange(c) })},
		Summary: "go on with a contest run that was interrupted",
		Details: "It plays the games that are left, with the programs as they were built, and ends as an unbroken run would have. " +
			"It writes the files that contest run was to write, unless you name others.",
		Examples: []string{"contest resume k7m2qx9abc"},
		Flags:    append([]*flags.Flag{flags.Parallel}, destination.Flags...),
		Run:      g.resume,
	}
}

func (g *group) resume(ctx context.Context, call cli.Call) error {
	parallel, err := entrants.ReadParallel(call)
	if err != nil {
		return err
	}
	to, err := destination.Read(call, g.Out)
	if err != nil {
		return err
	}
	contest, err := g.get(ctx, call.Arg(0))
	if err != nil {
		return err
	}
	schedule, err := g.schedule(ctx, contest)
	if err != nil {
		return err
	}
	g.Out.OnSuspend(sandbox.SetSuspended)
	var saved destination.Set
	run, err := judge.Open(g.Server.DataDir(), schedule.GetRunId(), &saved)
	switch {
	case errors.Is(err, judge.ErrNoRun) && isOver(contest):
		return g.report(ctx, contest, to)
	case errors.Is(err, judge.ErrNoRun):
		return failure.Errorf(failure.NotAllowed, "the programs of contest %s are not in %s: resume it on the computer, and with the --data, that began it",
			contest.GetId(), wording.ShellQuote(g.Server.DataDir()))
	case err != nil:
		return err
	}
	defer run.Close()
	if call.Flags.Text(flags.Language) == "" {
		to.Language = saved.Language
	}
	to.XLSX, to.CSV, to.Folder = cmp.Or(to.XLSX, saved.XLSX), cmp.Or(to.CSV, saved.CSV), cmp.Or(to.Folder, saved.Folder)
	if err := to.Prepare(call, g.Out); err != nil {
		return err
	}
	return g.judge(ctx, run, judge.Contest{Contest: contest, Schedule: schedule, Parallel: int(cmp.Or(parallel, contest.GetParallel()))}, to)
}

func (g *group) schedule(ctx context.Context, contest *gamesv1.Contest) (*gamesv1.GetScheduleResponse, error) {
	return retry.Forever(ctx, func() (*gamesv1.GetScheduleResponse, error) {
		return g.API.Contests.GetSchedule(ctx, &gamesv1.GetScheduleRequest{ContestId: contest.GetId()})
	})
}

// judge plays what is left of a judged contest, and reports it as far as it got. The run is kept
// until a finished contest's report has been written.
func (g *group) judge(ctx context.Context, run *judge.Run, left judge.Contest, to destination.Set) error {
	id := left.GetId()
	left.KeepLogs = to.Folder != ""
	playErr := g.play(ctx, run, left)
	if ctx.Err() != nil {
		g.Out.Interrupted()
		ctx = context.WithoutCancel(ctx)
	}
	getting := ctx
	if playErr != nil {
		var cancel context.CancelFunc
		getting, cancel = context.WithTimeout(ctx, standingsTimeout)
		defer cancel()
	}
	contest, err := g.get(getting, id)
	if err == nil {
		err = g.report(ctx, contest, to)
	}
	if err == nil && isOver(contest) {
		run.Discard()
	} else if err != nil || g.Out.JSON() || to.CSV == destination.StandardOutput { // the standings say it too
		g.Out.NoticeCommand(g.Out.Screen(), "Nobody has lost by this. Go on with:", "contest", "resume", id)
	}
	return cmp.Or(playErr, err)
}

// play shows the progress of [judge.Run.Play]. It fetches the schedule if the contest has none.
func (g *group) play(ctx context.Context, run *judge.Run, contest judge.Contest) error {
	c, err := g.Account.SignIn(ctx)
	if err != nil {
		return err
	}
	if contest.Schedule == nil {
		if contest.Schedule, err = g.schedule(ctx, contest.Contest); err != nil {
			return err
		}
	}
	var bar *output.ProgressBar
	defer func() { bar.Erase() }()
	told := codes.OK // the last kind of delay that the user was told of
	total := contest.GetPairingCount()
	contest.Service, contest.Progress = c.Contests, func(left int, delay error) {
		if delay != nil && status.Code(delay) != told {
			bar.Erase()
			bar, told = nil, status.Code(delay)
			g.Out.Notice("Waiting for the server, which costs no program a game: " + failure.Message(delay))
		}
		if bar == nil {
			bar = g.Out.NewProgressBar(output.Progress{Unit: "games", Total: total})
		}
		bar.Set(total-int32(left), total)
	}
	return run.Play(ctx, contest)
}
