//go:build amd64 || arm64

package sandbox

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
	"github.com/gamesd/gamesd/client/internal/process"
)

// patience is far longer than anything here takes.
const patience = 50 * time.Second

func TestMain(m *testing.M) {
	if dir := os.Getenv(doomedVariable); dir != "" {
		runUntilKilled(dir)
	}
	denyUserNamespaces()
	m.Run()
}

// denyUserNamespaces does to this process what Ubuntu 24.04 does to all.
func denyUserNamespaces() {
	newUser := bits(0, unix.CLONE_NEWUSER, unix.CLONE_NEWUSER)
	filter := assemble(slices.Concat(when(unix.SYS_UNSHARE, refuse, newUser), when(unix.SYS_CLONE, refuse, newUser), always(unknown, unix.SYS_CLONE3)))
	filter[len(filter)-1].K = allow
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	done := make(chan unix.Errno)
	goOnOwnThread(func() {
		_ = unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
		_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_TSYNC, uintptr(unsafe.Pointer(&program)))
		done <- errno
	})
	if errno := <-done; errno != 0 {
		panic(errno)
	}
}

func TestAsAnOrdinaryUser(t *testing.T) {
	t.Parallel()
	sandboxtest.RerunAsOrdinaryUser(t, ".")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A rig is a Sandbox, and a folder with a program's own files in own/.
type rig struct {
	*Sandbox
	t   *testing.T
	dir string
}

// onEachKernel calls test with a rig for each of the kernels, whose own/probe is testdata/probe.c.
func onEachKernel(t *testing.T, test func(*rig)) {
	t.Parallel()
	sandboxtest.Require(t, "cc")
	for name, abi := range sandboxtest.Kernels {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, abi)
			if output, err := exec.Command("cc", "-pthread", "-o", r.path("own/probe"), "testdata/probe.c").CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
			test(r)
		})
	}
}

// onAndOff calls test with a rig that confines programs, and with one that does not.
func onAndOff(t *testing.T, test func(*rig)) {
	t.Run("confined", func(t *testing.T) { test(newRig(t, 0)) })
	t.Run("off", func(t *testing.T) {
		r := newRig(t, 0)
		r.Sandbox = must(New(Config{Dir: r.dir, Off: true}))
		t.Cleanup(r.Close)
		test(r)
	})
}

func newRig(t *testing.T, abi int) *rig {
	r := &rig{t: t, dir: t.TempDir()}
	r.write("own/data.txt", "own")
	r.write("own/hidden/token", "secret")
	var err error
	r.Sandbox, err = New(Config{Dir: r.dir, MaxLandlockABI: abi, Hidden: []string{r.path("own/hidden")}})
	sandboxtest.SkipIfUnsupported(t, err)
	t.Cleanup(r.Close)
	return r
}

func (r *rig) path(name string) string { return filepath.Join(r.dir, name) }

func (r *rig) write(name, text string) string {
	must("", os.MkdirAll(filepath.Dir(r.path(name)), 0o755))
	must("", os.WriteFile(r.path(name), []byte(text), 0o644))
	return r.path(name)
}

func (r *rig) command(args ...string) Command {
	return Command{Args: args, Dir: r.path("own"), Read: []string{r.path("own")}}
}

func (r *rig) probe(what string, target any) Command {
	return r.command(r.path("own/probe"), what, fmt.Sprint(target))
}

// ask starts a command, and returns its first line.
func (r *rig) ask(c Command, limits Limits) (process.Reply, error) {
	p := must(r.Program(c, limits).Start(nil))
	defer p.Stop()
	return p.Ask(r.t.Context(), nil, patience)
}

func (r *rig) want(outcome, what string, target any) {
	r.t.Helper()
	if reply, err := r.ask(r.probe(what, target), DefaultLimits); reply.Line != outcome+"\n" {
		r.t.Errorf("%s %v: got %+v and %v, want %q", what, target, reply, err, outcome)
	}
}

// await waits for something of which no event tells.
func (r *rig) await(what string, happened func() bool) {
	for start := time.Now(); !happened(); time.Sleep(time.Millisecond) {
		if time.Since(start) > patience {
			r.t.Errorf("gave up waiting for %s", what)
			return
		}
	}
}

// isHeld tells whether a process is stopped, or waits in vfork for a child that is.
func isHeld(pid int) bool {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)))
	return bytes.Contains(status, []byte("(stopped)")) || bytes.Contains(status, []byte("(disk sleep)"))
}

// processesIn returns the live processes whose program is below dir.
func processesIn(dir string) (pids []int) {
	for _, entry := range must(os.ReadDir("/proc")) {
		if command, _ := os.ReadFile("/proc/" + entry.Name() + "/cmdline"); bytes.HasPrefix(command, []byte(dir+"/")) {
			pids = append(pids, must(strconv.Atoi(entry.Name())))
		}
	}
	return pids
}
