//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A launcher is a thread that has confined itself for good, and starts processes, which inherit
// that. It lasts from game to game, since confining costs more than starting does.
type launcher struct {
	thread   int
	listener int // on which the filter asks about a system call
	cpus     unix.CPUSet

	requests chan func()
}

func startLauncher(ruleset int, filter []unix.SockFilter) (*launcher, error) {
	l, confined := &launcher{requests: make(chan func())}, make(chan error)
	goOnOwnThread(func() {
		err := l.confine(ruleset, filter)
		confined <- err
		if err == nil {
			for request := range l.requests {
				request()
			}
		}
	})
	return l, <-confined
}

// goOnOwnThread calls f on a thread that ends with it. That is not the main thread, which
// stands for the whole process and never ends.
func goOnOwnThread(f func()) {
	locked := make(chan struct{})
	go func() {
		runtime.LockOSThread()
		if unix.Gettid() != unix.Getpid() {
			close(locked)
			f()
			return
		}
		goOnOwnThread(f)
		close(locked)
		runtime.UnlockOSThread()
	}()
	<-locked
}

// confine takes from the calling thread what programs must not have.
func (l *launcher) confine(ruleset int, filter []unix.SockFilter) error {
	var noCapabilities [2]unix.CapUserData
	err := errors.Join(
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), // so that root gets none back from an exec
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]))
	if err != nil {
		return &UnsupportedError{fmt.Sprintf("it does not let a thread give up its privileges (%v)", err)}
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, uintptr(ruleset), 0, 0); errno != 0 {
		return fmt.Errorf("cannot apply the Landlock rules: %w", errno)
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	// Without SPEC_ALLOW, kernels before 5.16 slow a filtered thread with mitigations that protect only itself.
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW
	listener, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	switch errno {
	case 0:
		l.thread, l.listener = unix.Gettid(), int(listener)
		return nil
	case unix.EMFILE, unix.ENFILE, unix.ENOMEM:
		return errno
	}
	return &UnsupportedError{fmt.Sprintf("it refuses a seccomp filter (%v)", errno)}
}

// launch starts a process on the caller's CPUs, stopped, as the leader of a new group.
func (l *launcher) launch(c Command, env []string, stdio [3]uintptr) (pid, pidfd int, err error) {
	var cpus unix.CPUSet
	if unix.SchedGetaffinity(0, &cpus) == nil && cpus != l.cpus && unix.SchedSetaffinity(l.thread, &cpus) == nil {
		l.cpus = cpus
	}
	attributes := &syscall.ProcAttr{Dir: c.Dir, Env: env, Files: stdio[:], Sys: &syscall.SysProcAttr{
		PidFD:   &pidfd,
		Setpgid: true, Pgid: int(launcherKey &^ math.MaxUint32), // to the kernel it is 0, which makes a new group
		Pdeathsig: syscall.SIGKILL, // covers the moment before the group has a lifeline
	}}
	done := make(chan struct{})
	l.requests <- func() {
		defer close(done)
		if pid, err = syscall.ForkExec(c.Args[0], c.Args, attributes); err == nil {
			_, _, _ = unix.RawSyscall(unix.SYS_KILL, uintptr(-pid), uintptr(unix.SIGSTOP), uintptr(launcherKey)) // the group exists until it is waited for
		}
	}
	<-done
	return pid, pidfd, err
}

func (l *launcher) close() {
	close(l.requests)
	unix.Close(l.listener)
}
