//go:build amd64 || arm64

package sandbox

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// longestPause tells a program's own timers from those of its runtime, such as the one with
	// which Node collects garbage. An event loop shows only how soon the next is due.
	longestPause = 3 * time.Second

	// maxThreads bounds the threads that are looked at in a process, which may have no Limits.
	maxThreads = 1024
	// maxPolled is the most descriptors of one call among which the terminal is looked for. It also tells
	// a restarted poll from a restarted futex, whose second argument is greater.
	maxPolled = 64
)

// A thread is what /proc shows of one that is blocked.
type thread struct {
	dir        string
	call       int
	arguments  [4]uint64
	switches   string // how often it has left a CPU
	callHidden bool   // the system does not show its call
}

// sleepingThreads returns the living threads of a process group, or none if any of them will go on by itself.
func sleepingThreads(group int) (threads []thread, err error) {
	pending, err := rootProcesses(group)
	for ; len(pending) > 0 && err == nil; pending = pending[1:] {
		var ids []int
		ids, err = readNumbered(fmt.Sprintf("/proc/%d/task", pending[0]), maxThreads)
		for _, id := range ids {
			th, state, err := readThread(pending[0], id)
			if state == 'Z' {
				continue
			} else if state != 'S' || th.pauses() {
				return nil, shortageOnly(err)
			}
			children, err := readChildren(pending[0], id)
			if err != nil {
				return nil, shortageOnly(err)
			}
			threads, pending = append(threads, th), append(pending, children...)
		}
	}
	if err != nil {
		return nil, shortageOnly(err)
	}
	return threads, nil
}

// shortageOnly drops the errors that come of a process's ending while it is looked at.
func shortageOnly(err error) error {
	if isShortage(err) {
		return err
	}
	return nil
}

// readThread also returns the letter of the thread's state, or 0 if that is unknown. It reads the
// switches last, so that they include the one that began the sleep.
func readThread(pid, id int) (th thread, state byte, err error) {
	th.dir = fmt.Sprintf("/proc/%d/task/%d/", pid, id)
	call, callErr := readProc(th.dir + "syscall")
	if call == "running\n" {
		return th, 'R', nil
	}
	th.call, th.arguments = parseCall(call)
	th.callHidden = errors.Is(callErr, unix.EPERM) || errors.Is(callErr, unix.ENOENT)
	status, err := readProc(th.dir + "status")
	_, rest, found := strings.Cut(status, "\nState:\t")
	if !found || callErr != nil && !th.callHidden && rest[0] != 'Z' {
		return th, 0, errors.Join(callErr, err)
	}
	_, th.switches, _ = strings.Cut(rest, "\nvoluntary_ctxt_switches:")
	return th, rest[0], nil
}

// parseCall reads a thread's file "syscall". The call is -1 if it is in none.
func parseCall(line string) (call int, arguments [4]uint64) {
	fields := strings.Fields(line)
	if len(fields) <= len(arguments) {
		return -1, arguments
	}
	call, _ = strconv.Atoi(fields[0]) // the kernel wrote it
	for i := range arguments {
		arguments[i], _ = strconv.ParseUint(fields[1+i], 0, 64)
	}
	return cmp.Or(newerCalls[call], call), arguments
}

// pauses tells whether the thread sleeps for a time. A Go program's scheduler sleeps so before it runs
// the goroutines that were queued behind a read. Other waits with a time limit do not count: the JVM always has some, as have servers in Go.
func (th thread) pauses() bool {
	return th.call == unix.SYS_NANOSLEEP || th.call == unix.SYS_CLOCK_NANOSLEEP
}

// reads tells whether the thread waits for input from a device.
func (th thread) reads(device uint64) bool {
	for _, fd := range th.awaitedInputs() {
		var info unix.Stat_t
		if unix.Stat(th.dir+"fd/"+strconv.Itoa(fd), &info) == nil && info.Mode&unix.S_IFMT == unix.S_IFCHR && info.Rdev == device {
			return true
		}
	}
	return false
}

// awaitedInputs returns the descriptors from which the thread waits to read. An event loop, which
// listens all the time, has none while a timer is soon due.
func (th thread) awaitedInputs() (fds []int) {
	first := int(int32(th.arguments[0]))
	switch th.call {
	case unix.SYS_READ, unix.SYS_READV:
		return []int{first}
	case unix.SYS_PSELECT6:
		set := th.memory(th.arguments[1], maxPolled/8)
		for fd := range min(first, 8*len(set)) {
			if set[fd/8]>>(fd%8)&1 != 0 {
				fds = append(fds, fd)
			}
		}
	case unix.SYS_PPOLL:
		if count := uint32(th.arguments[1]); count <= maxPolled {
			polled := make([]unix.PollFd, count)
			_, _ = binary.Decode(th.memory(th.arguments[0], binary.Size(polled)), binary.NativeEndian, polled) // if it fails, none has events
			for _, p := range polled {
				if p.Events&unix.POLLIN != 0 {
					fds = append(fds, int(p.Fd))
				}
			}
		}
	case unix.SYS_EPOLL_PWAIT:
		if timeout := time.Duration(int32(th.arguments[3])) * time.Millisecond; timeout >= 0 && timeout <= longestPause {
			return nil
		}
		info, _ := readProc(th.dir + "fdinfo/" + strconv.Itoa(first)) // if it fails, the thread has gone
		for line := range strings.Lines(info) {
			var fd, events int
			if n, _ := fmt.Sscanf(line, "tfd: %d events: %x", &fd, &events); n == 2 && events&unix.EPOLLIN != 0 {
				fds = append(fds, fd)
			}
			if len(fds) == maxPolled {
				break
			}
		}
	}
	return fds
}

// memory returns as many of the bytes at an address as can be read.
func (th thread) memory(address uint64, size int) []byte {
	file, err := os.Open(th.dir + "mem")
	if err != nil {
		return nil
	}
	defer file.Close()
	bytes := make([]byte, size)
	n, _ := file.ReadAt(bytes, int64(address))
	return bytes[:n]
}
