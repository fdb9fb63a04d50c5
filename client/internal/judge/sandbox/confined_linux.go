//go:build amd64 || arm64

package sandbox

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/gamesd/gamesd/client/internal/process"
)

const (
	// niceness lets the thread that watches a program have their core whenever it wants, even
	// from a fork bomb. With less, Linux runs each new process first.
	niceness = 5

	// A turn of at least this long ends with a count, since it may have taken much.
	countedTurn = 3 * time.Millisecond

	minFreeMB = 64
)

// What Ask waits for, as indexes into confined.events.
const (
	onStdout = iota
	onStderr
	onStdin
	onSystemCall
	onExit
	eventCount
)

type readBuffer [64 << 10]byte

var readBuffers = sync.Pool{New: func() any { return new(readBuffer) }}

// A confined is a process.Process in the sandbox. All its work is done in plain system calls by
// the caller's thread, which shares a core with it: no other thread wakes for a move.
type confined struct {
	group   int // also the id of the first process
	limits  Limits
	scratch string
	// job stands in for group on a Terminal whose sandbox is off. It is neither paused nor limited.
	job *process.Job

	owned   []int                   // the descriptors to close
	stdin   int                     // not blocking, like the outputs
	events  [eventCount]unix.PollFd // an Fd is negative once nothing more can happen there
	buffer  *readBuffer
	maxWait time.Duration // for an event, before a turn looks again whether it is done

	lastInput bool          // stdin is closed once the input is sent
	output    []byte        // read, and not yet returned
	uncounted time.Duration // that it has run since its usage was counted
	ended     error         // why it is gone, once it is
}

// newConfined returns a confined that has yet to be launched, and must be stopped.
func newConfined(limits Limits, scratch string) *confined {
	p := &confined{limits: limits, scratch: scratch, buffer: readBuffers.Get().(*readBuffer), maxWait: process.LapInterval}
	for event := range p.events {
		p.events[event] = unix.PollFd{Fd: -1, Events: unix.POLLIN}
	}
	p.events[onStdin].Events = unix.POLLOUT
	return p
}

func startConfined(l *launcher, c Command, env []string, limits Limits, scratch string) (process.Process, error) {
	p := newConfined(limits, scratch)
	if err := p.launchOnPipes(l, c, env); err != nil {
		p.Stop()
		return nil, err
	}
	return p, nil
}

func (p *confined) launchOnPipes(l *launcher, c Command, env []string) error {
	var theirs, ours [3]int
	for i := range ours {
		var pipe [2]int
		if err := unix.Pipe2(pipe[:], unix.O_CLOEXEC); err != nil {
			return err
		}
		if ours[i], theirs[i] = pipe[0], pipe[1]; i == unix.Stdin {
			ours[i], theirs[i] = theirs[i], ours[i]
		}
		defer unix.Close(theirs[i])
		p.owned = append(p.owned, ours[i])
		if _, err := unix.FcntlInt(uintptr(ours[i]), unix.F_SETFL, unix.O_NONBLOCK); err != nil {
			return err
		}
	}
	p.stdin, p.events[onStdout].Fd, p.events[onStderr].Fd = ours[0], int32(ours[1]), int32(ours[2])
	return p.launch(l, c, env, theirs)
}

func (p *confined) launch(l *launcher, c Command, env []string, stdio [3]int) error {
	var lifeline [2]int
	if err := unix.Pipe2(lifeline[:], unix.O_CLOEXEC); err != nil {
		return err
	}
	p.owned = append(p.owned, lifeline[:]...)
	pid, pidfd, err := l.launch(c, slices.Concat(c.Env, env), [3]uintptr{uintptr(stdio[0]), uintptr(stdio[1]), uintptr(stdio[2])})
	if err != nil {
		return err
	}
	p.group, p.owned = pid, append(p.owned, pidfd)
	p.events[onSystemCall].Fd, p.events[onExit].Fd = int32(l.listener), int32(pidfd)
	return errors.Join(tieLifeline(lifeline, pid), lowerPriority(pid))
}

func lowerPriority(pid int) error {
	priority, err := unix.Getpriority(unix.PRIO_PROCESS, 0) // the system call gives 20 less the niceness
	if err != nil {
		return err
	}
	return unix.Setpriority(unix.PRIO_PROCESS, pid, 20-priority+niceness)
}

func closeAll(fds ...int) {
	for _, fd := range fds {
		unix.Close(fd)
	}
}

func (p *confined) Ask(ctx context.Context, input []byte, limit time.Duration) (process.Reply, error) {
	reply, err := p.turn(ctx, input, limit, func(unsent int) bool { return p.hasLine() && (unsent == 0 || p.ended != nil) })
	reply.Line = p.takeLine()
	if err == nil && len(reply.Line) == process.MaxLine && reply.Line[process.MaxLine-1] != '\n' {
		err = process.ErrLongLine
	}
	return reply, err
}

func (p *confined) Finish(ctx context.Context, input []byte, limit time.Duration) (process.Transcript, error) {
	p.lastInput = true
	reply, err := p.turn(ctx, input, limit, func(int) bool { return len(p.output) > process.MaxOutput })
	if err == nil {
		err = process.ErrLongOutput
	} else if err = process.IgnoreSuccess(err); err == nil {
		err = p.enforceLimits()
	}
	return process.Transcript{Output: string(p.output), Log: reply.Log}, err
}

// turn lets the program run until it is done, given how much of the input it has yet to be sent.
func (p *confined) turn(ctx context.Context, input []byte, limit time.Duration, done func(unsent int) bool) (reply process.Reply, err error) {
	var log process.Log
	var lastOpen time.Duration // when its output was last seen open
	input = p.send(input)
	p.resume()
	stopwatch := process.StartStopwatch()
	for err == nil && !done(len(input)) {
		switch timeIsUp := reply.Time > limit || ctx.Err() != nil; {
		case p.ended != nil:
			err = p.ended
		case len(input) > 0 && (timeIsUp || len(p.output) > len(p.buffer) && !p.lastInput):
			err = process.ErrNotReading
		case timeIsUp:
			err = process.ErrTimeout
		case reply.Time-lastOpen > process.PipeGrace:
			err = process.ErrClosedOutput
		case suspended.Load():
			p.pause()
			p.resume()
		case p.uncounted >= process.LapInterval:
			err = p.enforceLimits()
		default:
			input, err = p.await(input, &log)
			now := stopwatch.Lap()
			p.uncounted += now - reply.Time
			reply.Time = now
			if p.events[onStdout].Fd >= 0 {
				lastOpen = now
			}
		}
	}
	p.pause()
	if err == nil && (reply.Time >= countedTurn || p.uncounted >= process.LapInterval) {
		err = p.enforceLimits()
	}
	reply.Log = log.String()
	return reply, err
}

// resume waits while this process is being suspended.
func (p *confined) resume() {
	watching.RLock()
	p.signal(unix.SIGCONT)
}

func (p *confined) pause() {
	p.signal(unix.SIGSTOP)
	watching.RUnlock()
}

func (p *confined) hasLine() bool {
	last := p.ended != nil || p.events[onStdout].Fd < 0
	return bytes.IndexByte(p.output, '\n') >= 0 || len(p.output) >= process.MaxLine || last && len(p.output) > 0
}

func (p *confined) takeLine() string {
	line := p.output[:min(len(p.output), process.MaxLine)]
	if end := bytes.IndexByte(line, '\n'); end >= 0 {
		line = line[:end+1]
	}
	defer func() { p.output = p.output[:copy(p.output, p.output[len(line):])] }()
	return string(line)
}

// send writes as much of the input as the pipe takes, and returns the rest. A program that has
// closed its input may answer all the same.
func (p *confined) send(input []byte) []byte {
	n, err := unix.Write(p.stdin, input)
	n = max(n, 0)
	if n == len(input) || errors.Is(err, unix.EPIPE) {
		p.events[onStdin].Fd = -1
		if p.lastInput {
			p.owned = slices.DeleteFunc(p.owned, func(fd int) bool { return fd == p.stdin })
			closeAll(p.stdin)
			p.stdin = -1 // its number may soon be another file's
		}
		return nil
	}
	p.events[onStdin].Fd = int32(p.stdin)
	return input[n:]
}

// await deals with what the program does next, if that comes within maxWait. It returns the input
// that is still to be sent.
func (p *confined) await(input []byte, log *process.Log) ([]byte, error) {
	timeout := unix.NsecToTimespec(p.maxWait.Nanoseconds())
	if _, err := unix.Ppoll(p.events[:], &timeout, nil); errors.Is(err, unix.EINTR) {
		return input, nil
	} else if err != nil {
		return input, err
	}
	if p.events[onSystemCall].Revents != 0 {
		answer(int(p.events[onSystemCall].Fd), p.group)
	}
	if p.events[onStdin].Revents != 0 {
		input = p.send(input)
	}
	exited := p.events[onExit].Revents != 0
	if exited {
		p.ended = p.exitError(p.kill())
	}
	if exited || p.events[onStdout].Revents != 0 {
		p.output = append(p.output, p.read(onStdout)...)
	}
	if exited || p.events[onStderr].Revents != 0 {
		log.Add(p.read(onStderr))
	}
	return input, nil
}

// exitError is the program's, unless it failed on a disk that may have been too full for it.
func (p *confined) exitError(status syscall.WaitStatus) error {
	var disk unix.Statfs_t
	if status.ExitStatus() != 0 && unix.Statfs(p.scratch, &disk) == nil && int64(disk.Bavail)*disk.Bsize < minFreeMB<<20 {
		return fmt.Errorf("the disk of %s has less than %d MB free", p.scratch, minFreeMB)
	}
	return &process.ExitError{Status: status}
}

// read returns all that one of the outputs holds.
func (p *confined) read(output int) []byte {
	n, _ := unix.Read(int(p.events[output].Fd), p.buffer[:]) // it fails only if there is nothing yet
	if n == 0 {
		p.events[output].Fd = -1
	}
	return p.buffer[:max(n, 0)]
}

// signal does nothing once the group is gone, when its id may be another's.
func (p *confined) signal(number unix.Signal) {
	if p.group != 0 {
		_ = unix.Kill(-p.group, number) // the group exists until it is waited for
	}
}

// enforceLimits kills a program that has gone past a limit.
func (p *confined) enforceLimits() error {
	p.uncounted = 0
	if p.job != nil {
		return nil
	} else if p.group == 0 {
		return checkScratch(p.scratch, 0, p.limits)
	}
	err := checkUsage(p.group, p.scratch, p.limits)
	if err != nil {
		p.kill()
		p.ended = err
	}
	return err
}

// kill ends every process of the program, and returns how the first one ended.
func (p *confined) kill() (first syscall.WaitStatus) {
	if p.job != nil {
		return p.job.Kill()
	}
	p.signal(unix.SIGKILL)
	for p.group != 0 {
		var status syscall.WaitStatus
		switch pid, err := syscall.Wait4(-p.group, &status, unix.WALL, nil); {
		case pid == p.group:
			first = status
		case errors.Is(err, unix.ECHILD):
			p.group = 0
		}
	}
	return first
}

func (p *confined) Stop() {
	p.kill()
	closeAll(p.owned...)
	readBuffers.Put(p.buffer)
}
