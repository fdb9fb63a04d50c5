package contests

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/runner"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// stopTimeout bounds the wait for a server that is away when a run is interrupted.
const stopTimeout = 4 * time.Second

var looksLikeSize = regexp.MustCompile(`^\d+([xX]\d+)?$`)

func (g *group) runCommand() *cli.Command {
	return &cli.Command{
		Usage:   "contest run GAME ENTRANT...",
		Summary: "hold a contest of programs, from start to standings",
		Details: "An entrant is a level, a program's path, or NAME=COMMAND. A program that is broken loses, and the report says why. " +
			"One match is played for each core, unless you give --parallel. Ctrl-C stops the contest, and reports the games so far. " + protocolHelp,
		Examples: []string{
			"contest run diamantes students/* medium --csv grades.csv --out games/",
			"contest run alak ./mybot 'ana=python3 ana.py' easy --deals 5",
			"contest run 2048-random ./mybot --target 2048",
		},
		MinArgs:  2,
		MaxArgs:  cli.Unlimited,
		Flags:    slices.Concat(createFlags, reportFlags, []*flags.Flag{flags.Wait, flags.Protocol}),
		Complete: completeRun,
		RawArgs:  true,
		Run:      g.run,
	}
}

func completeRun(ctx context.Context, a *account.Account, args []string) []string {
	if len(args) == 0 {
		return complete.Games(ctx, a, args)
	}
	return complete.Files(ctx, a, args)
}

func (g *group) run(ctx context.Context, call cli.Call) error {
	request, entries, err := g.runRequest(ctx, call)
	if err != nil {
		return err
	}
	to, err := g.checkDestinations(call)
	if err != nil {
		return err
	}
	c, err := g.account.SignIn(ctx)
	if err != nil {
		return err
	}
	r, err := runner.New(int(request.GetParallel()))
	if err != nil {
		return err
	}
	defer r.Close()
	created, err := c.Contests.CreateContest(ctx, request)
	if err != nil {
		return err
	}
	h := &hosting{group: g, runner: r, organiser: c, contest: created.GetContest()}
	defer h.disconnect()
	if err := h.enter(ctx, entries); err != nil {
		h.stop(ctx)
		return err
	}
	if err = h.play(ctx); err != nil {
		h.stop(ctx)
		if ctx.Err() == nil {
			return err
		}
	}
	h.addNotes()
	return cmp.Or(h.report(context.WithoutCancel(ctx), h.contest, to), err)
}

// runRequest reads the contest to create, and the programs to enter in it.
func (g *group) runRequest(ctx context.Context, call cli.Call) (*gamesv1.CreateContestRequest, []*entry, error) {
	size, args := "", call.Args[1:]
	if looksLikeSize.MatchString(args[0]) && !exists(args[0]) { // as in contest new
		size, args = args[0], args[1:]
	}
	request, err := g.createRequest(ctx, call, size)
	if err != nil {
		return nil, nil, err
	}
	game, err := g.account.Game(ctx, request.GetGame())
	if err != nil {
		return nil, nil, err
	}
	protocol, err := readProtocol(call)
	if err != nil {
		return nil, nil, err
	}
	l, err := parseLineup(args, game.GetLevels(), protocol)
	if err != nil {
		return nil, nil, err
	}
	request.Levels = append(request.Levels, l.levels...)
	if count := len(request.Levels) + len(l.programs); count < int(game.GetSeatCount()) {
		return nil, nil, failure.Errorf(gamesv1.ErrorReason_ERROR_REASON_TOO_FEW_ENTRANTS, "a contest of %s needs at least %s, and has %d: add a program, or a level such as easy",
			game.GetId(), wording.Plural(game.GetSeatCount(), "entrant", "entrants"), count)
	}
	// GOMAXPROCS respects both the CPU affinity and a container's quota.
	request.Parallel = cmp.Or(request.Parallel, int32(runtime.GOMAXPROCS(0)))
	return request, l.programs, nil
}

// A hosting is one contest whose programs all run here.
type hosting struct {
	*group
	runner    *runner.Runner
	organiser *client.Client
	contest   *gamesv1.Contest // as last heard of
	players   []*programPlayer
}

// A programPlayer is an entry that has signed in.
type programPlayer struct {
	*entry
	name   string
	client *client.Client
	err    error // why it could not play on, as when it was banned
}

// enter makes each program a player, and an entrant. Names that the user gave come first.
func (h *hosting) enter(ctx context.Context, entries []*entry) error {
	inUse := map[string]bool{}
	named := slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return e.isFile })
	files := slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !e.isFile })
	for _, e := range slices.Concat(named, files) {
		c, name, err := h.account.SignInProgram(ctx, e.wantedName, inUse)
		if err == nil {
			inUse[name] = true
			h.players = append(h.players, &programPlayer{entry: e, name: name, client: c})
			_, err = c.Contests.JoinContest(ctx, &gamesv1.JoinContestRequest{ContestId: h.contest.GetId()})
		}
		if err != nil {
			return h.entryError(e, err)
		}
		if fault := e.Check(); fault != nil {
			h.out.Notice(e.headline(fault) + " It is entered, and will lose.")
		}
	}
	return nil
}

func (h *hosting) entryError(e *entry, err error) error {
	var advice string
	switch reason := failure.Reason(err); {
	case reason == failure.InviteRequired:
		advice = "Each program is a player, so give --invite-code with a code that can be used many times"
	case reason == failure.LimitExceeded && h.account.Address() != "":
		advice = "Programs that have been registered stay so; without --server, registering has no limit"
	default:
		return err
	}
	return failure.Errorf(failure.Reason(err), "cannot enter %s: %s. %s", e.label, failure.Message(err), advice)
}

func (h *hosting) disconnect() {
	for _, p := range h.players {
		p.client.Close()
	}
}

// play starts the contest, and runs the programs until it is over or ctx ends.
func (h *hosting) play(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	id, over := h.contest.GetId(), make(chan struct{})
	var playing sync.WaitGroup
	defer playing.Wait()
	defer cancel()
	for _, p := range h.players {
		playing.Go(func() {
			err := h.runner.PlayContest(ctx, p.client, p.Program, id, over, func(result runner.Result) { p.record(result.Fault) })
			if ctx.Err() == nil {
				p.err = err
			}
		})
	}
	started, err := h.organiser.Contests.StartContest(ctx, &gamesv1.StartContestRequest{ContestId: id})
	if err != nil {
		return err
	}
	h.out.Notice(fmt.Sprintf("Contest %s has begun, with %s and %s.", wording.Sanitize(id),
		wording.Plural(started.GetContest().GetEntrantCount(), "entrant", "entrants"), wording.Plural(started.GetContest().GetPairingCount(), "game", "games")))
	if h.contest, err = h.follow(ctx, started.GetContest()); err != nil {
		return err
	}
	close(over)
	playing.Wait()
	return nil
}

// stop ends the contest early, even if ctx has ended. Left alone it would go on, and every
// program would lose on time.
func (h *hosting) stop(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
	defer cancel()
	stopped, err := h.organiser.Contests.StopContest(ctx, &gamesv1.StopContestRequest{ContestId: h.contest.GetId()})
	if err != nil {
		h.out.NoticeCommand(h.out.Screen(), "The contest could not be stopped ("+failure.Message(err)+"). Stop it with:", "contest", "stop", h.contest.GetId())
		return
	}
	h.contest = stopped.GetContest()
}

func (h *hosting) addNotes() {
	for _, p := range h.players {
		note := p.note()
		if p.err != nil {
			note += "\n" + p.label + " could not play on: " + failure.Message(p.err)
		}
		for _, standing := range h.contest.GetStandings() {
			if standing.GetPlayer() == p.name {
				standing.Program, standing.Note = p.label, note
			}
		}
	}
}
