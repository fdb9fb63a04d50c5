package runner

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/protocol"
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
			f := newFixture(t)
			f.play(f.shell(leaveChildren+script), diamantes(4))
			f.wantGone()
		})
	}
}

func TestNoProcessIsLeftAfterAnInterrupt(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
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
	f := newFixture(t)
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
	f := newFixture(t)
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
	must(ben.Matches.Act(f.ctx, &gamesv1.ActRequest{MatchId: id, Action: turn{fault: &protocol.Fault{}}.action()}))
	if err := playing.Wait(); err != nil {
		t.Fatal(err)
	}
	f.wantGone()
}
