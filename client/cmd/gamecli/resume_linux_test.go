package main

import (
	"bufio"
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sys/unix"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server"
)

// A brokenRun is a contest run that is to be broken off, with how an unbroken one ends.
type brokenRun struct {
	classroom
	server []string // the flags that name it
	want   *gamesv1.Contest

	cmd     *exec.Cmd
	id      string
	output  bytes.Buffer
	notices *bufio.Reader
}

// runArguments enter programs that play, that fail now and then, and that never move. In seat 2,
// "waits" makes no move while the file gate/closed exists, and has a child that ignores all signals.
var runArguments = []string{
	"contest", "run", "diamantes", "4", "medium", "random", "first.sh", "waits=sh gate/waits.sh gate", "moody.sh", "quits.sh",
	"--seed", "7", "--clock", "1h", "--deals", "3", "--parallel", "3", "--csv", "grades.csv",
}

func newBrokenRun(t *testing.T) *brokenRun {
	r := &brokenRun{classroom: newClassroom(t)}
	r.write("first.sh", firstInShell)
	r.write("moody.sh", `while read -r position first rest; do case $position in 1,*) echo no >&2; exit 1;; 0,0,2*) echo pass;; *) echo $first;; esac; done`)
	r.write("quits.sh", "exit 3")
	r.write("gate/waits.sh", `if [ $SEAT = 2 ] && [ -e $1/closed ]; then trap '' INT TERM HUP; sleep 60 & while [ -e $1/closed ]; do sleep 0.02; done; fi; `+firstInShell)
	r.want = r.contest(slices.Concat(runArguments, []string{"--parallel", "1", "--csv", "unbroken.csv"})...)
	return r
}

var begunNotice = regexp.MustCompile(`^Contest (\w+) has begun`)

// start returns once the contest exists.
func (r *brokenRun) start() {
	r.cmd = r.gamecli(slices.Concat(runArguments, r.server, []string{"--json"})...)
	notices, err := r.cmd.StderrPipe()
	must(r.t, err)
	r.cmd.Stdout, r.notices = &r.output, bufio.NewReader(notices)
	must(r.t, r.cmd.Start())
	r.id = r.awaitNotice(begunNotice)[1]
}

func (r *brokenRun) awaitNotice(pattern *regexp.Regexp) []string {
	defer time.AfterFunc(2*waitTimeout, func() { _ = r.cmd.Process.Kill() }).Stop()
	for seen := ""; ; {
		line, err := r.notices.ReadString('\n')
		if found := pattern.FindStringSubmatch(line); found != nil {
			return found
		} else if seen += line; err != nil {
			r.t.Fatalf("no notice matches %s in:\n%s", pattern, seen)
		}
	}
}

// startUntilHeldUp returns once some games are decided on a server, and the rest wait for the gate.
func (r *brokenRun) startUntilHeldUp(s *testServer) {
	r.server = []string{"--server", s.address}
	r.write("gate/closed", "")
	r.start()
	c, err := client.Dial(r.t.Context(), s.address)
	must(r.t, err)
	defer c.Close()
	for update, err := range c.WatchContest(r.t.Context(), r.id) {
		if must(r.t, err); update.Contest.GetDecidedCount() > 0 {
			return
		}
	}
}

func (r *brokenRun) openGate() { must(r.t, os.Remove(r.path("gate/closed"))) }

// wait returns the exit status, and the rest of the notices.
func (r *brokenRun) wait() (int, string) {
	notices, _ := io.ReadAll(r.notices)
	_ = r.cmd.Wait()
	for start := time.Now(); len(r.processes()) > 0; time.Sleep(time.Millisecond) { // they have been sent SIGKILL, and no event tells of their end
		if time.Since(start) > waitTimeout {
			r.t.Fatalf("these processes are left: %q", r.processes())
		}
	}
	return r.cmd.ProcessState.ExitCode(), string(notices)
}

// resume wants the contest to end as the unbroken one did, though a student's file is gone.
func (r *brokenRun) resume() {
	must(r.t, os.Remove(r.path("first.sh")))
	r.wantUnbroken(r.contest(append([]string{"contest", "resume", r.id}, r.server...)...))
}

func (r *brokenRun) wantUnbroken(got *gamesv1.Contest) {
	r.t.Helper()
	if diff := cmp.Diff(r.want.GetStandings(), got.GetStandings(), protocmp.Transform()); diff != "" || got.GetState() != gamesv1.ContestState_CONTEST_STATE_OVER {
		r.t.Errorf("the contest is %v, and its standings differ by:\n%s", got.GetState(), diff)
	}
	unbroken, _ := os.ReadFile(r.path("unbroken.csv"))
	sheet, _ := os.ReadFile(r.path("grades.csv"))
	left, _ := os.ReadDir(r.path("data/judge"))
	// An id that a spreadsheet could take for a number or a date has an apostrophe.
	withoutID := strings.NewReplacer("'"+r.id, "", r.id, "", "'"+r.want.GetId(), "", r.want.GetId(), "").Replace
	if withoutID(string(sheet)) != withoutID(string(unbroken)) || bytes.Count(sheet, []byte("It was sent")) < 2 || len(left) > 0 {
		r.t.Errorf("the judge leaves %v, and the sheet:\n%s\nin place of:\n%s", left, sheet, unbroken)
	}
}

func TestTheJudgeResumesAfterASignal(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			r := newBrokenRun(t)
			r.startUntilHeldUp(startServer(t, server.Config{}))
			if output, _ := r.gamecli(append([]string{"contest", "resume", r.id}, r.server...)...).CombinedOutput(); !bytes.Contains(output, []byte("another gamecli is running")) {
				t.Errorf("a second judge wrote:\n%s", output)
			}
			must(t, r.cmd.Process.Signal(signal))
			if status, notices := r.wait(); signal != syscall.SIGKILL {
				sheet, _ := os.ReadFile(r.path("grades.csv"))
				if status != 128+int(signal) || !strings.Contains(notices, "contest resume "+r.id) || r.parse(r.output.Bytes()).GetDecidedCount() == 0 || bytes.Count(sheet, []byte(",running,")) != 6 {
					t.Errorf("gamecli ended with %d and:\n%s%s\nand the sheet:\n%s", status, notices, &r.output, sheet)
				}
			}
			r.openGate()
			r.resume()
		})
	}
}

// The embedded server dies with each run.
func TestTheJudgeResumesAfterKillsAtAnyPoint(t *testing.T) {
	r, rng := newBrokenRun(t), rand.New(rand.NewPCG(1, 2))
	r.write("gate/closed", "") // so that the first kills come in the middle
	r.start()
	for kills := range 8 {
		if kills == 4 {
			r.openGate()
		}
		running := r.cmd.Process
		kill := time.AfterFunc(time.Duration(kills*rng.IntN(100))*time.Millisecond, func() { _ = running.Kill() })
		if status, notices := r.wait(); kill.Stop() && status != 0 {
			t.Fatalf("gamecli ended with %d and:\n%s", status, notices)
		}
		if state := r.contest("contest", "show", r.id).GetState(); kills < 4 && state != gamesv1.ContestState_CONTEST_STATE_RUNNING {
			t.Fatalf("after a kill the contest is %v", state)
		}
		r.cmd, r.notices = r.gamecli("contest", "resume", r.id), bufio.NewReader(&bytes.Buffer{})
		must(t, r.cmd.Start())
	}
	r.wait()
	r.resume()
}

func TestTheJudgeBlamesNobodyForALackOfDescriptors(t *testing.T) {
	r := newBrokenRun(t)
	r.startUntilHeldUp(startServer(t, server.Config{}))
	must(t, unix.Prlimit(r.cmd.Process.Pid, unix.RLIMIT_NOFILE, &unix.Rlimit{Cur: 8, Max: 8}, nil))
	r.openGate()
	if status, notices := r.wait(); status != 1 || !strings.Contains(r.output.String(), "ulimit -n") || !strings.Contains(notices, "contest resume "+r.id) {
		t.Errorf("gamecli ended with %d and:\n%s%s", status, notices, &r.output)
	}
	r.resume()
}

func TestTheJudgeWaitsForAServerThatIsAway(t *testing.T) {
	r, s := newBrokenRun(t), startServer(t, server.Config{})
	r.startUntilHeldUp(s)
	must(t, s.stop())
	r.openGate()
	r.awaitNotice(regexp.MustCompile("^Waiting for the server"))
	must(t, s.start())
	if status, notices := r.wait(); status != 0 {
		t.Fatalf("gamecli ended with %d and:\n%s", status, notices)
	}
	r.wantUnbroken(r.parse(r.output.Bytes()))
}

func TestTheJudgeEndsWhenItsContestIsStopped(t *testing.T) {
	r := newBrokenRun(t)
	r.startUntilHeldUp(startServer(t, server.Config{}))
	r.contest(append([]string{"contest", "stop", r.id}, r.server...)...)
	r.openGate()
	status, notices := r.wait()
	if left, _ := os.ReadDir(r.path("data/judge")); status != 0 || !r.parse(r.output.Bytes()).GetStopped() || len(left) > 0 {
		t.Errorf("gamecli left %v, and ended with %d and:\n%s%s", left, status, notices, &r.output)
	}
}
