package contests

import (
	"cmp"
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/guest"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/destination"
	"github.com/gamesd/gamesd/client/internal/cli/entrants"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/runner"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func (g *group) botCommand() *cli.Command {
	return &cli.Command{
		Name:    "bot",
		Args:    []cli.Arg{{Name: "-- COMMAND", Repeated: true, Complete: complete.Files}},
		Summary: "let a program in any language play as you",
		Details: "With --contest or --match it joins that if need be, and ends with it. It joins an arena at any time, and Ctrl-C pauses its entry. With neither it accepts every invitation until Ctrl-C, " +
			"and plays all your matches in contests and against other players. It outlasts a restart of the server. The program runs with your own rights. " + entrants.ProtocolHelp,
		Examples: []string{"bot --contest k7m2qx9abc -- python3 mybot.py", "bot --match k7m2qx9abc -- ./mybot", "bot --name mybot -- ./mybot"},
		Flags:    []*flags.Flag{flags.Contest, flags.Protocol},
		RawArgs:  true,
		Run:      g.bot,
	}
}

// A bot is a program that plays as the user.
type bot struct {
	*group
	program runner.Program
	runner  *runner.Runner
	client  *client.Client
}

func (g *group) bot(ctx context.Context, call cli.Call) error {
	contestID, matchID := call.Flags.Text(flags.Contest), call.Flags.Text(flags.Match)
	if contestID != "" && matchID != "" {
		return call.UsageErrorf("give --contest or --match, not both")
	}
	protocol, err := entrants.ReadProtocol(call)
	if err != nil {
		return err
	}
	command := append([]string{cli.ExpandHome(call.Args[0])}, call.Args[1:]...)
	b := &bot{group: g, program: runner.Program{Command: command, Protocol: protocol}}
	if fault := b.program.Check(); fault != nil {
		return failure.Errorf(failure.InvalidRequest, "%s %s. %s", wording.ShellQuote(command[0]), fault.Cause.En, fault.Advice.En)
	}
	if b.client, err = g.Account.SignIn(ctx); err != nil {
		return err
	}
	if b.runner, err = runner.New(); err != nil {
		return err
	}
	defer b.runner.Close()
	switch matchID = cmp.Or(matchID, g.Selection.DefaultID); {
	case contestID != "":
		return b.playContest(ctx, contestID)
	case matchID != "":
		return b.playMatch(ctx, matchID)
	}
	return b.playInvitations(ctx)
}

func (b *bot) playMatch(ctx context.Context, id string) error {
	joined, err := b.API.Matches.JoinMatch(ctx, &gamesv1.JoinMatchRequest{MatchId: id})
	if err != nil {
		return err
	}
	m := joined.GetMatch()
	b.Out.Notice("Playing match " + m.GetId() + " as " + b.Account.Player().GetName() + ".")
	result, err := b.runner.Play(ctx, b.client, b.program, m.GetId())
	if err != nil {
		return err
	}
	return b.showResult(result)
}

func (b *bot) playInvitations(ctx context.Context) error {
	name := b.Account.Player().GetName()
	screen := b.guestScreen(ctx, guest.AccessFor(ctx, b.Account), "guest")
	b.Out.NoticeCommand(screen, "Playing as "+name+" until Ctrl-C. Others can invite the program with:", "new", "alak", "vs", name)
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var printing sync.Mutex
	err := b.runner.PlayInvitations(ctx, b.client, b.program, func(result runner.Result) {
		printing.Lock()
		defer printing.Unlock()
		if err := b.showResult(result); err != nil {
			fail(err)
		}
	})
	return cmp.Or(context.Cause(ctx), err)
}

// showResult writes how a match ended: as JSON, {"match":…} with any "fault".
func (b *bot) showResult(result runner.Result) error {
	wording.SanitizeMessage(result.Match)
	fields, text := output.Fields{"match": result.Match}, b.Out.Screen().BotResult(result.Match)
	if f := result.Fault; f != nil {
		fields["fault"] = faultJSON{result.Match.GetId(), f.Cause.En, f.Advice.En, f.Sent, f.Answer, f.Stderr}
		text += f.Note(botName).En + "\n"
	}
	return b.Out.Result(fields, text)
}

func (b *bot) playContest(ctx context.Context, id string) error {
	contest, err := b.enter(ctx, id)
	if err != nil {
		return err
	}
	id = contest.GetId()
	over := make(chan struct{})
	var faults botFaults
	tasks, tasksCtx := errgroup.WithContext(ctx)
	tasks.Go(func() error {
		return b.runner.PlayContest(tasksCtx, b.client, b.program, id, over, func(result runner.Result) {
			if faults.record(result) {
				b.Out.Notice("\n" + result.Fault.Headline(botName).En + " The standings will say more; Ctrl-C shows them now.")
			}
		})
	})
	entry := &arenaEntry{bot: b, before: b.standing(contest)}
	tasks.Go(func() (err error) {
		if contest, err = b.follow(tasksCtx, contest, func(c *gamesv1.Contest) bool { return entry.stayIn(tasksCtx, c) }); err == nil {
			close(over)
		}
		return err
	})
	if err = tasks.Wait(); err != nil && ctx.Err() == nil {
		return err
	}
	if err != nil {
		b.Out.Interrupted()
		state := "You are still entered, and your clock runs."
		if takesLatecomers(contest) && b.View.PauseOnExit(ctx, id) {
			state = "You are paused, and get no further game. The clock of one that is under way runs."
		}
		b.Out.Notice(state + " Give the same command to play on.")
	}
	if standing := b.standing(contest); standing != nil {
		standing.Note, standing.Faults = faults.note(), faults.count
	}
	err = cmp.Or(b.report(context.WithoutCancel(ctx), contest, destination.Set{}), err, entry.err)
	if faults.count > 0 {
		b.Out.Print(b.Out.Screen().Suggest("  For the moves of the first, type:", "export", wording.Sanitize(faults.examples[0].Match.GetId())))
	}
	return err
}

// enter returns a contest in which the user is an entrant, joining it if need be.
func (b *bot) enter(ctx context.Context, id string) (*gamesv1.Contest, error) {
	contest, err := b.get(ctx, id)
	if err != nil {
		return nil, err
	}
	// The report needs the game, and may come when the server is away.
	if _, err := b.API.Games.Find(ctx, contest.GetGame()); err != nil {
		return nil, err
	}
	name := b.Account.Player().GetName()
	switch standing := b.standing(contest); {
	case standing != nil && isOver(contest):
		return contest, nil
	case contest.GetYouPlay() && render.TimeIsUp(contest): // its last game may be under way
	case standing == nil, contest.GetYouPlay(), takesLatecomers(contest): // joining again ends any pause, and a person's waits between games
		if _, err := b.API.Contests.JoinContest(ctx, &gamesv1.JoinContestRequest{ContestId: id}); err != nil {
			return nil, err
		}
	default:
		return nil, withdrawnError(contest, standing)
	}
	notice := "Playing contest " + contest.GetId() + " as " + name + "."
	if isOpen(contest) {
		notice += " Waiting for the organiser to start it."
	}
	b.Out.Notice(notice)
	return contest, nil
}

func withdrawnError(c *gamesv1.Contest, standing *gamesv1.ContestStanding) error {
	err := failure.Errorf(failure.NotAllowed, "you are out of that contest (%s)", render.WithdrawalReason(standing))
	return failure.Suggest(err, "Follow it with:", "contest", "show", c.GetId(), "--wait")
}
