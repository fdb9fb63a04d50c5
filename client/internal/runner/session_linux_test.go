package runner

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// leaveChildren starts a child, a grandchild and a child in its own session, which all
// hold the pipes open, and waits until that session exists.
const leaveChildren = `mkfifo detached; echo $$ >pids; sleep 600 & echo $! >>pids; (sleep 600 & echo $! >>pids)
	setsid sh -c 'sleep 600 & echo $$ $! >>pids; echo >detached; wait' & read l <detached; `

func TestNoProcessIsLeft(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{"after a match": firstMove, "after a crash": "exit 1"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, 0)
			f.play(f.shell(leaveChildren+script), diamantes(4))
			f.wantGone()
		})
	}
}

func TestNoProcessIsLeftAfterAnInterrupt(t *testing.T) {
	t.Parallel()
	f := newFixture(t, 0)
	ctx, interrupt := context.WithCancel(f.ctx)
	thinking, id := f.fifo("thinking"), f.create(f.ana, diamantes(4))
	go func() { <-thinking; interrupt() }()
	if _, err := f.Play(ctx, f.ana, f.shell(leaveChildren+"echo >thinking; wait"), id); status.Code(err) != codes.Canceled {
		t.Errorf("Play returned %v", err)
	}
	f.wantGone()
	f.wantPlayedOut(must(f.Play(f.ctx, f.ana, f.shell(firstMove), id)))
}

func TestOneProgramsEndSparesAnothersChildren(t *testing.T) {
	t.Parallel()
	f := newFixture(t, 0)
	thinking := f.fifo("thinking")
	go func() {
		<-thinking
		f.play(f.shell("echo >go"), diamantes(4))
	}()
	f.wantPlayedOut(f.play(f.shell(`mkfifo go; (sleep 600 & echo $! >orphan); echo >thinking; read l <go
		while read p m r; do kill -0 $(cat orphan) && echo $m; done`), diamantes(4)))
}

func TestAProgramIsPausedOnItsOpponentsTime(t *testing.T) {
	t.Parallel()
	f := newFixture(t, 0)
	ben := f.register("ben")
	id := f.create(f.ana, &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben"})
	must(ben.Matches.JoinMatch(f.ctx, &gamesv1.JoinMatchRequest{MatchId: id}))
	var playing errgroup.Group
	playing.Go(func() error {
		_, err := f.Play(f.ctx, f.ana, f.shell(`while :; do :; done & echo $$ $! >pids; `+firstMove), id)
		return err
	})
	must(ben.Matches.GetMatch(f.ctx, &gamesv1.GetMatchRequest{MatchId: id, WaitForTurn: true}))
	for pid := range strings.FieldsSeq(f.read("pids")) {
		// The signal has been sent, and takes effect when the process next has a CPU.
		for !strings.Contains(string(must(os.ReadFile("/proc/"+pid+"/status"))), "(stopped)") {
			if f.ctx.Err() != nil {
				t.Fatalf("the process %s runs on", pid)
			}
			time.Sleep(time.Millisecond)
		}
	}
	must(ben.Matches.Act(f.ctx, &gamesv1.ActRequest{MatchId: id, Action: turn{fault: &Fault{}}.action()}))
	if err := playing.Wait(); err != nil {
		t.Fatal(err)
	}
	f.wantGone()
}

func TestEachMatchHasItsOwnCPU(t *testing.T) {
	t.Parallel()
	if len(allowedCPUs()) < 2 {
		t.Skip("there is one CPU")
	}
	f := newFixture(t, 2)
	ben := f.register("ben")
	var playing errgroup.Group
	must("", os.Mkdir(f.dir+"/cpus", 0o700))
	// The pipe keeps both matches under way until both have begun.
	for i, meet := range []string{"echo >meet", "read l <meet"} {
		request := diamantes(4)
		request.Opponent = "ben"
		id := f.create(f.ana, request)
		must(ben.Matches.JoinMatch(f.ctx, &gamesv1.JoinMatchRequest{MatchId: id}))
		record := fmt.Sprintf(`grep Cpus_allowed_list /proc/self/status | cut -f 2 >>cpus/%d; `, i)
		playing.Go(func() error {
			_, err := f.Play(f.ctx, f.ana, f.shell(record+"mkfifo meet; "+meet+"; "+firstMove), id)
			return err
		})
		playing.Go(func() error {
			_, err := f.Play(f.ctx, ben, f.shell(record+firstMove), id)
			return err
		})
	}
	if err := playing.Wait(); err != nil {
		t.Fatal(err)
	}
	one, other := slices.Compact(strings.Fields(f.read("cpus/0"))), slices.Compact(strings.Fields(f.read("cpus/1")))
	if len(one) != 1 || len(other) != 1 || one[0] == other[0] || strings.ContainsAny(one[0]+other[0], ",-") {
		t.Errorf("the matches ran on the CPUs %v and %v", one, other)
	}
}
