//go:build amd64 || arm64

package sandbox

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/gamesd/gamesd/client/internal/process"
)

func TestAProgramReadsOnlyItsOwnFiles(t *testing.T) {
	onEachKernel(t, func(r *rig) {
		r.want("succeeded", "read", "data.txt")
		r.want("succeeded", "read", "/etc/passwd")
		rival := r.write("rival/bot.py", "secret")
		must("", os.Symlink(rival, r.path("own/link")))
		for _, path := range []string{rival, filepath.Dir(rival), r.dir, "link", "hidden/token", "hidden", os.Getenv("HOME"), "/etc", "/proc/self/status"} {
			r.want("failed", "read", path)
		}
		r.want("failed", "watch", filepath.Dir(rival))
		r.want("failed", "link", rival)
		r.want("failed", "symlink", rival)
	})
}

func TestAProgramChangesNoFileOutsideItsScratchFolder(t *testing.T) {
	onEachKernel(t, func(r *rig) {
		for _, path := range []string{r.path("own/data.txt"), r.write("grades.xlsx", "marks")} {
			var before, after unix.Stat_t
			must("", os.Chtimes(path, time.Unix(1, 0), time.Unix(1, 0)))
			must("", unix.Stat(path, &before))
			for _, what := range []string{
				"write", "truncate", "truncate on open", "open for nothing", "delete", "move",
				"chmod", "fchmod", "fchmodat2", "chown", "touch", "setxattr", "chattr", "lease",
			} {
				r.want("failed", what, path)
			}
			if err := unix.Stat(path, &after); err != nil || after != before {
				r.t.Errorf("%s was %+v, and is %+v (%v)", path, before, after, err)
			}
		}
		r.want("failed", "write", r.path("own/new"))
		r.want("failed", "close a folder", "")
	})
}

func TestAProgramOpensNoSocket(t *testing.T) {
	onEachKernel(t, func(r *rig) {
		tcp := must(net.Listen("tcp", "127.0.0.1:0"))
		defer tcp.Close()
		r.want("failed", "tcp", tcp.Addr().(*net.TCPAddr).Port)
		short := must(os.MkdirTemp("", "s")) //nolint:usetesting // the path of a socket must be short
		defer os.RemoveAll(short)
		for _, name := range []string{short + "/socket", "@" + short} {
			defer must(net.ListenPacket("unixgram", name)).Close()
			r.want("failed", "unix", name)
			r.want("failed", "unix by a pair", name)
		}
		r.want("failed", "udp", "")
		r.want("failed", "io_uring", "")
	})
}

func TestAProgramReachesNoOtherProcess(t *testing.T) {
	onEachKernel(t, func(r *rig) {
		// A rival that runs the same command has the most in common with the program.
		rival := must(r.Program(r.command("/bin/cat"), DefaultLimits).Start(nil))
		defer rival.Stop()
		bystander := exec.Command("sleep", "60")
		bystander.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		must("", bystander.Start())
		for _, pid := range []int{bystander.Process.Pid, rival.(*running).Process.(*confined).group} {
			for _, what := range []string{"kill", "kill a group", "tgkill", "sigqueue", "pidfd", "own a pipe", "trace", "peek", "limit", "renice"} {
				r.want("failed", what, pid)
			}
		}
		if reply, err := rival.Ask(r.t.Context(), []byte("well\n"), patience); reply.Line != "well\n" {
			r.t.Errorf("the rival has %+v and %v", reply, err)
		}
		must("", bystander.Process.Kill())
		if err := bystander.Wait(); err.Error() != "signal: killed" {
			r.t.Errorf("the bystander ended with %v", err)
		}
		r.want("failed", "reach the judge", rival.(*running).Process.(*confined).events[onStdout].Fd)
	})
}

func TestAProgramInheritsNoDescriptorAndNoVariable(t *testing.T) {
	t.Setenv("COURSE_PASSWORD", "secret")
	inherited := must(unix.FcntlInt(os.Stdout.Fd(), unix.F_DUPFD, 200))
	defer unix.Close(inherited)
	r := newRig(t, 0)
	c := r.command("/bin/sh", "-c", `test -e /dev/fd/`+strconv.Itoa(inherited)+` && echo inherited; echo $COURSE_PASSWORD $LANG $A`)
	c.Env = []string{"A=1", "LANG=C"}
	if reply, err := r.ask(c, DefaultLimits); reply.Line != "C 1\n" {
		t.Errorf("got %+v and %v", reply, err)
	}
}

func TestAProgramCannotCallOurs(t *testing.T) {
	onEachKernel(t, func(r *rig) {
		// The folder is to the program as /usr is, with its /usr/local/bin.
		probe := string(must(os.ReadFile(r.path("own/probe"))))
		for _, name := range []string{"gamecli", "gamesd", "other"} {
			must("", os.Chmod(r.write("own/local/bin/"+name, probe), 0o755))
		}
		r.want("succeeded", "execute", "local/bin/other")
		for _, path := range []string{"local/bin/gamecli", "local/bin/gamesd", must(os.Executable())} {
			r.want("failed", "execute", path)
			r.want("failed", "read", path)
		}
		named := r.probe("read", r.path("own/local/bin/gamecli"))
		named.Read = append(named.Read, named.Args[2])
		if reply, err := r.ask(named, DefaultLimits); reply.Line != "failed\n" {
			r.t.Errorf("with gamecli named in the command, got %+v and %v", reply, err)
		}
	})
}

func TestAProgramCannotSlipItsLimits(t *testing.T) {
	onEachKernel(t, func(r *rig) {
		for _, what := range []string{
			"leave the group", "leave the session", "change cores", "continue", "continue by a timer",
			"hide from /proc", "new namespace", "shared memory", "memory at once", "memfd", "System V memory",
		} {
			r.want("failed", what, "")
		}
	})
}

func TestAProgramThatGoesPastALimitIsKilled(t *testing.T) {
	limits := Limits{MemoryMB: 64, ScratchMB: 8, Tasks: 64}
	_, _, kcmpRefusal := unix.Syscall(unix.SYS_KCMP, uintptr(os.Getpid()), uintptr(os.Getpid()), kcmpVM)
	onEachKernel(t, func(r *rig) {
		for _, test := range []struct {
			what   string
			amount int
			want   error
		}{
			{"memory", 48, nil}, {"threads", 60, nil}, {"one file", 7, nil},
			{"memory shared with a child", 48, nil}, {"memory lent by vfork", 48, nil},
			{"memory", 1024, &LimitError{Memory, 64}},
			{"memory in children", 512, &LimitError{Memory, 64}},
			{"memory after the first thread", 0, &LimitError{Memory, 64}},
			{"fork bomb", 10, &LimitError{Tasks, 64}},
			{"threads", 500, &LimitError{Tasks, 64}},
			{"open files", 500, &LimitError{OpenFiles, 1024}},
			{"one file", 200, &LimitError{Scratch, 8}},
			{"many files", 10_000, &LimitError{Scratch, 8}},
			{"deleted files", 100, &LimitError{Scratch, 8}},
			{"mapped files", 100, &LimitError{Scratch, 8}},
		} {
			if test.what == "memory lent by vfork" && kcmpRefusal != 0 {
				continue
			}
			err := OnCores(r.t.Context(), 1, func(context.Context) error {
				_, err := r.ask(r.probe(test.what, test.amount), limits)
				return err
			})
			if fmt.Sprint(err) != fmt.Sprint(test.want) {
				r.t.Errorf("%s %d: got %v, want %v", test.what, test.amount, err, test.want)
			}
			if left, _ := filepath.Glob(r.path("scratch*/*")); len(left) > 0 || len(processesIn(r.dir)) > 0 {
				r.t.Errorf("%s %d leaves the files %v and the processes %v", test.what, test.amount, left, processesIn(r.dir))
			}
		}
	})
}

func TestAllOfAProgramIsPausedBetweenItsTurns(t *testing.T) {
	onEachKernel(t, func(r *rig) {
		p := must(r.Program(r.probe("spin in a child", ""), DefaultLimits).Start(nil))
		defer p.Stop()
		child := must(strconv.Atoi(strings.TrimSpace(must(p.Ask(r.t.Context(), nil, patience)).Line)))
		r.await("the child to stop", func() bool { return isHeld(child) })
	})
}

// It is not parallel, since it pauses every program.
func TestNoProgramRunsWhileTheJudgeIsSuspended(t *testing.T) {
	r := newRig(t, 0)
	p := must(r.Program(r.command("/bin/sh", "-c", `: >$TMPDIR/begun; until [ -e done ]; do sleep 0.01; done; echo done`), DefaultLimits).Start(nil)).(*running)
	defer p.Stop()
	group, answered := p.Process.(*confined).group, make(chan process.Reply)
	go func() { answered <- must(p.Ask(t.Context(), nil, patience)) }()
	r.await("the program to begin", func() bool { return len(must(os.ReadDir(p.slot.scratch))) > 0 })
	SetSuspended(true)
	r.await("the program to stop", func() bool { return isHeld(group) })
	r.write("own/done", "")
	SetSuspended(false)
	if reply := <-answered; reply.Line != "done\n" {
		t.Errorf("the program wrote %q", reply.Line)
	}
}

func TestAFullDiskIsNoProgramsFault(t *testing.T) {
	t.Parallel()
	p := confined{scratch: "/proc"} // which has no room
	if _, blamed := errors.AsType[*process.ExitError](p.exitError(1 << 8)); blamed {
		t.Error("a program that failed on a full disk is blamed")
	}
}

// doomedVariable names a rig's folder, in which the test binary then starts a program, and waits.
const doomedVariable = "SANDBOX_TEST_DOOMED"

func runUntilKilled(dir string) {
	r := &rig{Sandbox: must(New(Config{Dir: dir})), dir: dir}
	fmt.Print(must(must(r.Program(r.probe("spin in a child", ""), DefaultLimits).Start(nil)).Ask(context.Background(), nil, patience)).Line)
	time.Sleep(patience)
	os.Exit(1)
}

func TestNoProgramOutlivesAKilledJudge(t *testing.T) {
	onEachKernel(t, func(r *rig) {
		judge := exec.Command(must(os.Executable()))
		judge.Env = append(os.Environ(), doomedVariable+"="+r.dir)
		output := must(judge.StdoutPipe())
		must("", judge.Start())
		must(bufio.NewReader(output).ReadString('\n'))
		var exits []unix.PollFd
		for _, pid := range processesIn(r.dir) {
			exits = append(exits, unix.PollFd{Fd: int32(must(unix.PidfdOpen(pid, 0))), Events: unix.POLLIN})
			// The kernel hangs up on a stopped group that is orphaned, which would hide a failure.
			must("", unix.Kill(pid, unix.SIGCONT))
		}
		if len(exits) != 2 {
			r.t.Errorf("the program has %d processes", len(exits))
		}
		must("", judge.Process.Kill())
		_ = judge.Wait()
		for i := range exits {
			n, err := unix.Poll(exits[i:i+1], 20_000)
			for errors.Is(err, unix.EINTR) {
				n, err = unix.Poll(exits[i:i+1], 20_000)
			}
			if unix.Close(int(exits[i].Fd)); n != 1 {
				r.t.Errorf("a process is left: %v", processesIn(r.dir))
			}
		}
	})
}

func TestOrdinaryShellWorks(t *testing.T) {
	onEachKernel(t, func(r *rig) {
		const script = `cd $TMPDIR && mkdir -p a/b && echo one >a/b/f && mv a/b/f g && touch g && cp g h && rm -r a &&
			for i in $(seq 50); do echo $i | cat | cut -c 1 >/dev/null || exit; done &&
			for i in $(seq 100); do (: &) | cat; done && { timeout 0.01 sleep 60; [ $? = 124 ]; } && { sleep 60 & kill $!; } && echo ok >/dev/stderr && cat h`
		if reply, err := r.ask(r.command("/bin/sh", "-c", script), DefaultLimits); reply.Line != "one\n" || !strings.HasSuffix(reply.Log, "ok\n") {
			r.t.Errorf("got %+v and %v", reply, err)
		}
		if _, err := r.ask(r.probe("abort", ""), DefaultLimits); fmt.Sprint(err) != "crashed (aborted)" {
			r.t.Errorf("abort ends with %v", err)
		}
	})
}

func TestEachStartHasAnEmptyScratchFolder(t *testing.T) {
	t.Parallel()
	r := newRig(t, 0)
	program := r.Program(r.command("/bin/sh", "-c", `echo $(ls $TMPDIR); mkdir $TMPDIR/memo && echo made`), DefaultLimits)
	for range 2 {
		var both []process.Process
		for range 2 {
			p := must(program.Start(nil))
			both = append(both, p)
			if found, made := must(p.Ask(t.Context(), nil, patience)), must(p.Ask(t.Context(), nil, patience)); found.Line != "\n" || made.Line != "made\n" {
				t.Errorf("the program wrote %q and %q", found.Line, made.Line)
			}
		}
		both[0].Stop()
		both[1].Stop()
	}
}

func TestALogNamesNoFolderOfTheJudges(t *testing.T) {
	t.Parallel()
	r := newRig(t, 0)
	if reply, err := r.ask(r.command("/bin/sh", "-c", `echo $PWD/./bot.py $PWD/data $TMPDIR/f >&2; echo`), DefaultLimits); reply.Log != "bot.py data $TMPDIR/f\n" {
		t.Errorf("got %+v and %v", reply, err)
	}
}

func TestAProgramHasItsStartersCore(t *testing.T) {
	t.Parallel()
	r := newRig(t, 0)
	program := r.Program(r.command("/bin/cat"), DefaultLimits)
	var all unix.CPUSet
	var used sync.Map
	must("", unix.SchedGetaffinity(0, &all))
	must("", OnCores(t.Context(), all.Count(), func(context.Context) error {
		p := must(program.Start(nil))
		defer p.Stop()
		var its unix.CPUSet
		err := unix.SchedGetaffinity(p.(*running).Process.(*confined).group, &its)
		if _, shared := used.Swap(its, true); shared || its.Count() != 1 {
			t.Errorf("a program has %d cores; another has the same: %v", its.Count(), shared)
		}
		return err
	}))
}

func TestAProgramOutlivesTheThreadThatStartedIt(t *testing.T) {
	t.Parallel()
	onAndOff(t, func(r *rig) {
		var p process.Process
		thread := make(chan int)
		goOnOwnThread(func() {
			bindToCore(0)
			p = r.startShell("read x; nproc")
			thread <- unix.Gettid()
		})
		task := fmt.Sprint("/proc/self/task/", <-thread)
		r.await("the thread to end", func() bool { return unix.Access(task, unix.F_OK) != nil })
		if reply, err := p.Ask(t.Context(), []byte("\n"), patience); reply.Line != "1\n" {
			r.t.Errorf("got %+v and %v, want the thread's one core", reply, err)
		}
	})
}

func TestRunTellsHowACommandEnded(t *testing.T) {
	t.Parallel()
	runtime.LockOSThread() // as OnCores does
	defer runtime.UnlockOSThread()
	for _, off := range []bool{false, true} {
		r := newRig(t, 0)
		if off {
			r.Sandbox = must(New(Config{Dir: r.dir, Off: true}))
			defer r.Close()
		}
		for script, want := range map[string]string{
			`echo out; echo kept >$TMPDIR/f`: "out\n<nil>",
			`echo why >&2; exit 3`:           "why\nexited with status 3",
			`echo stuck >&2; sleep 60`:       "stuck\nran out of time",
			`yes '' | head -c 1000000000`:    "wrote over 4 MB",
		} {
			scratch := t.TempDir()
			output, err := r.Run(t.Context(), r.command("/bin/sh", "-c", script), DefaultLimits, scratch, 2*time.Second)
			if _, missing := os.Stat(scratch + "/f"); strings.Trim(fmt.Sprint(output, err), "\n.") != want || (missing == nil) != (err == nil) {
				t.Errorf("%s: got %.200q and %v, want %q; its file: %v", script, output, err, want, missing)
			}
		}
	}
}
