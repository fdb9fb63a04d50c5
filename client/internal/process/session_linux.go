package process

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// A process can leave its group, as a daemon does. So this process is a subreaper:
// a descendant whose parent dies becomes its child, and can be found and killed.

var (
	sessionsMu sync.Mutex
	// liveSessions are those whose orphans are left alone.
	liveSessions = map[int]bool{}

	// reapMu lets one goroutine at a time kill and wait for orphans.
	reapMu sync.Mutex
)

var becomeSubreaper = sync.OnceFunc(func() {
	inherited, err := children()
	if err != nil {
		return // orphans could not be found, and would stay as zombies
	}
	// A shell that ran this process by exec may have left it children.
	for _, pid := range append(inherited, os.Getpid()) {
		if session, err := unix.Getsid(pid); err == nil {
			liveSessions[session] = true
		}
	}
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, groups are still killed
})

func programAttributes() *syscall.SysProcAttr {
	// Pdeathsig covers the moment before the watchdog has heard of the program.
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
}

// callersCPUs returns a function that gives its thread the CPUs that the calling thread may use.
func callersCPUs() (use func()) {
	var cpus unix.CPUSet
	if unix.SchedGetaffinity(0, &cpus) != nil { // there are more than a CPUSet holds
		return func() {}
	}
	return func() { _ = unix.SchedSetaffinity(0, &cpus) } // they were allowed a moment ago
}

// startSession starts a command that leads a new session.
func startSession(cmd *exec.Cmd) error {
	sessionsMu.Lock()
	defer sessionsMu.Unlock()
	becomeSubreaper()
	if err := cmd.Start(); err != nil {
		return err
	}
	liveSessions[cmd.Process.Pid] = true
	return nil
}

// endSession kills and waits for the processes of a session whose leader is gone,
// and for any orphan that has left its session. Each death may make more orphans.
func endSession(leader int) {
	sessionsMu.Lock()
	delete(liveSessions, leader)
	sessionsMu.Unlock()

	reapMu.Lock()
	defer reapMu.Unlock()
	for killed := killOrphans(); len(killed) > 0; killed = killOrphans() {
		for _, pid := range killed {
			_, _ = unix.Wait4(pid, nil, 0, nil) // if interrupted, it is listed again
		}
	}
}

func killOrphans() (killed []int) {
	sessionsMu.Lock()
	defer sessionsMu.Unlock()
	pids, _ := children()
	for _, pid := range pids {
		if session, err := unix.Getsid(pid); err == nil && !liveSessions[session] && unix.Kill(pid, unix.SIGKILL) == nil {
			killed = append(killed, pid)
		}
	}
	return killed
}

// children lists those of the main thread, to which the kernel gives every orphan.
func children() (pids []int, err error) {
	list, err := os.ReadFile(fmt.Sprintf("/proc/self/task/%d/children", os.Getpid()))
	for field := range strings.FieldsSeq(string(list)) {
		if pid, err := strconv.Atoi(field); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids, err
}
