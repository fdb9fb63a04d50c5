//go:build unix

package runner

import (
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/protocol"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server"
)

// firstMove is a whole program.
const firstMove = `while read -r position first rest; do echo "$first"; done`

// shortClock is for programs that should run out of time.
var shortClock = durationpb.New(time.Second)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A fixture is a real server, a Runner, and the player ana.
type fixture struct {
	*Runner
	t    *testing.T
	ctx  context.Context
	dir  string
	dial func(context.Context) (net.Conn, error)
	ana  *client.Client
}

func newFixture(t *testing.T) *fixture {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	f := &fixture{Runner: must(New()), t: t, ctx: ctx, dir: t.TempDir()}
	embedded := server.Embed(filepath.Join(f.dir, "server"), nil)
	t.Cleanup(func() {
		cancel()
		f.Close()
		embedded.Close()
	})
	f.dial = embedded.Dial
	f.ana = f.register("ana")
	return f
}

func (f *fixture) register(name string) *client.Client {
	c := must(client.Dial(f.ctx, "test", client.WithDialer(f.dial)))
	f.t.Cleanup(func() { c.Close() })
	must(c.Register(f.ctx, name, client.NewToken(), ""))
	return c
}

// shell returns a program that runs a script in the fixture's directory.
func (f *fixture) shell(script string) Program {
	return Program{Command: []string{"sh", "-c", `cd "$0"; ` + script, f.dir}}
}

func (f *fixture) create(c *client.Client, request *gamesv1.CreateMatchRequest) string {
	return must(c.Matches.CreateMatch(f.ctx, request)).GetMatch().GetId()
}

// play has a program play a new match as ana.
func (f *fixture) play(program Program, request *gamesv1.CreateMatchRequest) Result {
	return must(f.Play(f.ctx, f.ana, program, f.create(f.ana, request)))
}

func diamantes(size int32) *gamesv1.CreateMatchRequest {
	return &gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "random", Options: &gamesv1.GameOptions{Size: &size}}
}

func (f *fixture) read(name string) string {
	return string(must(os.ReadFile(filepath.Join(f.dir, name))))
}

func (f *fixture) wantPlayedOut(result Result) {
	f.t.Helper()
	if outcome := result.Match.GetOutcome(); outcome.GetReason() != gamesv1.OutcomeReason_OUTCOME_REASON_PLAYED_OUT || result.Fault != nil {
		f.t.Errorf("the match ended with %v and the fault %+v", outcome, result.Fault)
	}
}

// wantGone checks the processes whose ids a program has written to the file pids.
func (f *fixture) wantGone() {
	f.t.Helper()
	for field := range strings.FieldsSeq(f.read("pids")) {
		if pid := must(strconv.Atoi(field)); !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
			f.t.Errorf("the process %d is left", pid)
		}
	}
}

func wantPhrases(t *testing.T, fault *protocol.Fault, phrases ...string) {
	t.Helper()
	if fault == nil {
		t.Fatal("there is no fault")
	}
	report := fault.Note("it").En + "\n"
	for _, phrase := range phrases {
		if !strings.Contains(report, phrase) {
			t.Errorf("the report lacks %q:\n%s", phrase, report)
		}
	}
	if len(report) > 3000 || strings.ContainsAny(report, "\x1b\r\a") {
		t.Errorf("the report is not fit for a terminal: %q", report)
	}
}

// fifo makes a named pipe, and returns a channel that is closed once a program has written to it.
func (f *fixture) fifo(name string) <-chan struct{} {
	if err := syscall.Mkfifo(filepath.Join(f.dir, name), 0o600); err != nil {
		f.t.Fatal(err)
	}
	written := make(chan struct{})
	go func() {
		defer close(written)
		f.read(name)
	}()
	return written
}
