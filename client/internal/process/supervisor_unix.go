//go:build unix

package process

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"sync"
	"syscall"
)

// watchdogScript kills the process groups on the last line of its input. The input
// ends when this process does, even by SIGKILL.
const watchdogScript = `while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups`

// A Supervisor starts programs, and sees that none of their processes outlives it. It is safe
// for concurrent use.
//
// Each program is a session and process group of its own. That keeps it from the terminal, and
// lets one signal reach all its processes. On Linux a Supervisor adopts the orphans among this
// process's descendants, and kills those in a session that it does not know.
type Supervisor struct {
	watchdog *exec.Cmd
	// starts are run on one thread, which lasts until Close: on Linux a program dies with the thread that started it.
	starts chan func()

	mu         sync.Mutex
	toWatchdog io.WriteCloser
	groups     map[*group]bool
}

// RestoreSIGPIPE keeps programs from inheriting an ignored SIGPIPE, with which their pipelines
// would not end. To this process, a caught one is the same.
func RestoreSIGPIPE() {
	if signal.Ignored(syscall.SIGPIPE) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	}
}

// NewSupervisor returns a Supervisor, which the caller must close.
func NewSupervisor() (*Supervisor, error) {
	RestoreSIGPIPE()
	s := &Supervisor{watchdog: exec.Command("/bin/sh", "-c", watchdogScript), groups: map[*group]bool{}}
	s.watchdog.Env, s.watchdog.SysProcAttr = []string{}, &syscall.SysProcAttr{Setsid: true}
	var err error
	if s.toWatchdog, err = s.watchdog.StdinPipe(); err != nil {
		return nil, err
	}
	if err := startSession(s.watchdog); err != nil {
		return nil, err
	}
	s.starts = make(chan func())
	go func() {
		runtime.LockOSThread() // for good, since it takes on other threads' CPUs
		for start := range s.starts {
			start()
		}
	}()
	return s, nil
}

// Close frees the Supervisor, once its processes have been stopped.
func (s *Supervisor) Close() {
	close(s.starts)
	s.toWatchdog.Close()
	_ = s.watchdog.Wait() // it has nothing left to kill
	endSession(s.watchdog.Process.Pid)
}

// A group is the processes of one program.
type group struct {
	supervisor *Supervisor
	id         int
}

func (s *Supervisor) start(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = programAttributes()
	useCPUs, started := callersCPUs(), make(chan error)
	s.starts <- func() {
		useCPUs()
		started <- startSession(cmd)
	}
	if err := <-started; err != nil {
		return nil, err
	}
	g := &group{supervisor: s, id: cmd.Process.Pid}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.groups[g] = true
	s.tellWatchdog()
	return g, nil
}

// tellWatchdog sends the list of groups. The caller holds the lock.
func (s *Supervisor) tellWatchdog() {
	var line strings.Builder
	for g := range s.groups {
		fmt.Fprintf(&line, "-%d ", g.id)
	}
	fmt.Fprintln(s.toWatchdog, line.String())
}

func (g *group) pause()  { g.signal(syscall.SIGSTOP) }
func (g *group) resume() { g.signal(syscall.SIGCONT) }
func (g *group) kill()   { g.signal(syscall.SIGKILL) }

// signal does nothing after release, when the id may be another's.
func (g *group) signal(number syscall.Signal) {
	g.supervisor.mu.Lock()
	defer g.supervisor.mu.Unlock()
	if g.supervisor.groups[g] {
		_ = syscall.Kill(-g.id, number) // fails if all have exited
	}
}

// release kills what is left of the group, once its leader has been waited for.
func (g *group) release() {
	g.kill()
	s := g.supervisor
	s.mu.Lock()
	delete(s.groups, g)
	s.tellWatchdog()
	s.mu.Unlock()
	endSession(g.id)
}
