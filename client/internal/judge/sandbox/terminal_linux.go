//go:build amd64 || arm64

package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/gamesd/gamesd/client/internal/process"
)

const (
	terminalColumns, terminalRows = 200, 100

	// No event tells that a program has begun to wait. Type looks ever less often, within these bounds.
	minLookInterval, maxLookInterval = 100 * time.Microsecond, 2 * time.Millisecond
)

// A Terminal is a running program with a pseudo-terminal of its own. That is not its controlling
// terminal, so no key sends a signal. It is for one goroutine at a time.
type Terminal struct {
	program  *confined
	group    int
	launcher *launcher // nil if the sandbox is off
	slave    *os.File  // the program's side
	device   uint64    // the number of the slave
}

// OpenTerminal starts a command on a terminal, which the caller must close. The folder must exist.
// It is the program's scratch folder and working directory, in place of c.Dir, and keeps its files.
// See [Program.Start] for the program's CPUs.
func (s *Sandbox) OpenTerminal(c Command, limits Limits, folder string) (_ *Terminal, err error) {
	if c.Dir, err = filepath.Abs(folder); err != nil {
		return nil, err
	}
	c.Env = append(slices.Clip(c.Env), "TERM=xterm")
	t := &Terminal{program: newConfined(limits, c.Dir)}
	if err = t.open(); err != nil {
		err = fmt.Errorf("cannot open a terminal: %w", err)
	} else if s.confiner != nil {
		err = t.startConfined(s.confiner, c)
	} else {
		err = t.startUnconfined(s.supervisor, c)
	}
	if err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// open makes a terminal that echoes nothing, and passes output on as it is.
func (t *Terminal) open() error {
	const flags = unix.O_RDWR | unix.O_NOCTTY | unix.O_CLOEXEC
	master, err := unix.Open("/dev/ptmx", flags|unix.O_NONBLOCK, 0)
	if err != nil {
		return err
	}
	p := t.program
	p.owned, p.stdin, p.events[onStdout].Fd = []int{master}, master, int32(master)
	number, err := unix.IoctlGetUint32(master, unix.TIOCGPTN)
	if err = errors.Join(err, unix.IoctlSetPointerInt(master, unix.TIOCSPTLCK, 0)); err != nil {
		return err
	}
	name := fmt.Sprint("/dev/pts/", number)
	slave, err := unix.Open(name, flags, 0)
	if err != nil {
		return err
	}
	t.slave = os.NewFile(uintptr(slave), name)
	var info unix.Stat_t
	settings, err := unix.IoctlGetTermios(slave, unix.TCGETS)
	if err = errors.Join(err, unix.Fstat(slave, &info)); err != nil {
		return err
	}
	t.device = info.Rdev
	settings.Lflag &^= unix.ECHO
	settings.Oflag &^= unix.OPOST
	return errors.Join(unix.IoctlSetTermios(slave, unix.TCSETS, settings),
		unix.IoctlSetWinsize(slave, unix.TIOCSWINSZ, &unix.Winsize{Col: terminalColumns, Row: terminalRows}))
}

func (t *Terminal) startConfined(confiner *confiner, c Command) error {
	l, err := confiner.newLauncher(c, terminalRules(), c.Dir, t.slave.Name())
	if err != nil {
		return err
	}
	t.launcher, c.Env = l, confinedEnv(c.Env, c.Dir)
	slave := int(t.slave.Fd())
	if err := t.program.launch(l, c, nil, [3]int{slave, slave, slave}); err != nil {
		return startError(err)
	}
	t.group = t.program.group
	return nil
}

func (t *Terminal) startUnconfined(supervisor *process.Supervisor, c Command) error {
	job, err := supervisor.StartOn(t.slave, c.Args, c.Dir, append([]string{"HOME=" + c.Dir, "TMPDIR=" + c.Dir}, c.Env...))
	if err != nil {
		return startError(err)
	}
	p := t.program
	p.job, t.group = job, job.Group
	pidfd, err := unix.PidfdOpen(job.Group, 0)
	if err != nil {
		return fmt.Errorf("cannot watch a program: %w", err)
	}
	p.owned, p.events[onExit].Fd = append(p.owned, pidfd), int32(pidfd)
	return nil
}

// Type types text, which may be empty, and returns all that the program writes until it next waits
// for input. That has "\n" for line ends and no plain echo of the text, and is otherwise raw.
// With an error it returns as much as there was. A program that has exited, even with success,
// gives a [process.ExitError]; see [BlamesProgram] for the others.
//
// A program waits when none of its threads runs or pauses, and one reads the terminal. Java's and
// Go's pauses look like idleness, so one of those ends the turn if another thread reads ahead.
func (t *Terminal) Type(ctx context.Context, text string, limit time.Duration) (string, error) {
	p := t.program
	p.output, p.maxWait = p.output[:0], minLookInterval
	var failure error
	_, err := p.turn(ctx, []byte(text), limit, func(unsent int) (done bool) {
		if unsent == 0 && p.ended == nil {
			done, failure = t.waitsForInput()
		}
		p.maxWait = min(p.maxWait+p.maxWait/8, maxLookInterval)
		return done || failure != nil || len(p.output) > process.MaxOutput
	})
	if p.ended != nil {
		t.drain()
		err = cmp.Or(p.enforceLimits(), err)
	}
	if len(p.output) > process.MaxOutput {
		err = process.ErrLongOutput
	}
	// A line editor, such as Node's, echoes by itself, and ends the line as a raw terminal needs.
	output := string(p.output)
	if strings.HasSuffix(text, "\n") {
		output = strings.TrimPrefix(output, strings.ReplaceAll(text, "\n", "\r\n"))
	}
	return strings.ReplaceAll(output, "\r\n", "\n"), cmp.Or(failure, err)
}

// drain reads the last words of a program, which a terminal gives a page at a time.
func (t *Terminal) drain() {
	for p := t.program; len(p.output) <= process.MaxOutput; {
		more := p.read(onStdout)
		if len(more) == 0 {
			return
		}
		p.output = append(p.output, more...)
	}
}

// waitsForInput tells whether the program can do nothing until more is typed. Threads are seen one
// at a time, so it looks twice: if none has run in between, there was a moment when all slept.
func (t *Terminal) waitsForInput() (bool, error) {
	if !t.isQuiet() {
		return false, nil
	}
	before, err := sleepingThreads(t.group)
	if !slices.ContainsFunc(before, func(th thread) bool { return th.callHidden || th.reads(t.device) }) {
		return false, err
	}
	after, err := sleepingThreads(t.group)
	switch {
	case !slices.Equal(before, after):
		return false, err
	case slices.ContainsFunc(after, func(th thread) bool { return th.callHidden }):
		return false, &UnsupportedError{"this system does not show when a program waits for input, as happens if kernel.yama.ptrace_scope is above 1"}
	}
	return t.isQuiet(), nil
}

// isQuiet tells whether nothing is unread on either side of the terminal, and no system call awaits
// an answer. A kernel thread carries the bytes across, and poll waits for it before it says no.
func (t *Terminal) isQuiet() bool {
	events := append(t.program.events[:], unix.PollFd{Fd: int32(t.slave.Fd()), Events: unix.POLLIN})
	n, err := unix.Poll(events, 0)
	return n == 0 && err == nil
}

// Close ends the program, and every process that it has started.
func (t *Terminal) Close() {
	t.program.Stop()
	t.slave.Close()
	if t.launcher != nil {
		t.launcher.close()
	}
}
