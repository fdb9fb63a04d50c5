//go:build unix

package console

import (
	"fmt"
	"os"
	"os/signal"

	"github.com/charmbracelet/x/ansi"
	"github.com/peterh/liner"
	"golang.org/x/sys/unix"
)

type settings = unix.Termios

const hasLiner = true

func supportsEscapes(f *os.File) bool { return isTerminal(f) && liner.TerminalSupported() }

// inForeground is true too on a terminal that has no job control.
func inForeground() bool {
	foreground, err := unix.IoctlGetInt(unix.Stdin, unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0)
	return err != nil || foreground == own
}

// apply needs t.mu held.
func (t *terminal) apply(m mode) {
	if t.original == nil {
		original, err := unix.IoctlGetTermios(unix.Stdin, getTermios)
		if err != nil {
			return
		}
		t.original = original
	}
	s := *t.original
	if m != lineMode {
		s.Iflag &^= unix.ICRNL | unix.ISTRIP | unix.IXON
		s.Lflag &^= unix.ECHO | unix.ICANON | unix.IEXTEN
		s.Cc[unix.VMIN], s.Cc[unix.VTIME] = 1, 0
	}
	if m == editMode {
		s.Lflag &^= unix.ISIG
	}
	_ = unix.IoctlSetTermios(unix.Stdin, setTermios, &s)
	if (m == lineMode) != (t.applied == lineMode) && supportsEscapes(os.Stdout) {
		if m == lineMode {
			fmt.Print(ansi.ResetModeBracketedPaste)
		} else {
			fmt.Print(ansi.SetModeBracketedPaste)
		}
	}
	// When liner scrolls a line it takes wide characters for narrow ones, and would spill into the next row.
	if m == editMode {
		fmt.Print(ansi.ResetModeAutoWrap)
	} else if t.applied == editMode {
		fmt.Print(ansi.SetModeAutoWrap)
	}
	t.applied = m
}

// hasInput tells whether a read of standard input would return at once.
func hasInput() bool {
	var stdin unix.FdSet
	stdin.Set(unix.Stdin)
	ready, err := unix.Select(unix.Stdin+1, &stdin, nil, nil, &unix.Timeval{}) // macOS cannot poll a terminal
	return ready > 0 && err == nil
}

// assumeWidth gives a width to a terminal that has none, since liner would not edit there.
func (t *terminal) assumeWidth() {
	if width, height := size(); width == 0 {
		t.widthIsAssumed = unix.IoctlSetWinsize(unix.Stdout, unix.TIOCSWINSZ, &unix.Winsize{Col: assumedWidth, Row: uint16(height)}) == nil
	}
}

// forgetWidth undoes assumeWidth, unless the terminal has told of another since.
func (t *terminal) forgetWidth() {
	if width, height := size(); t.widthIsAssumed && width == assumedWidth {
		_ = unix.IoctlSetWinsize(unix.Stdout, unix.TIOCSWINSZ, &unix.Winsize{Row: uint16(height)})
	}
}

// watchSignals handles stops, continuations and resizes for the rest of the run, since Go
// cannot give SIGTSTP its default action back.
func (t *terminal) watchSignals() {
	t.watching.Do(func() {
		signals := make(chan os.Signal, 16)
		signal.Notify(signals, unix.SIGTSTP, unix.SIGCONT, unix.SIGWINCH)
		go func() {
			for s := range signals {
				switch s {
				case unix.SIGTSTP:
					t.stop(os.Getpid())
				case unix.SIGCONT:
					t.resume()
				default:
					t.announceChange()
				}
			}
		}()
	})
}

// suspend stops the whole job, as Ctrl-Z does outside editMode.
func (t *terminal) suspend() {
	t.stop(0)
	t.resumeCount() // the signal takes a moment, in which the mode must not change
}

// stop gives the shell its terminal back, and stops pid as kill(2) reads it. In the session
// leader's process group it does nothing, as no shell is there to continue the program.
func (t *terminal) stop(pid int) {
	group, _ := unix.Getpgid(0)
	if session, _ := unix.Getsid(0); session == group {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.applied != lineMode && inForeground() {
		t.apply(lineMode)
	}
	if t.onSuspend != nil {
		t.onSuspend(true)
	}
	if unix.Kill(pid, unix.SIGSTOP) == nil && t.resumed == nil {
		t.resumed = make(chan struct{})
	}
}

// resume sets the mode again, whatever the shell has done to it. In the background the next
// read stops the program, so fg brings another SIGCONT.
func (t *terminal) resume() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.onSuspend != nil {
		t.onSuspend(false)
	}
	t.resumes++
	if t.resumed != nil {
		close(t.resumed)
		t.resumed = nil
	}
	if t.applied = lineMode; !inForeground() {
		return
	}
	if t.original != nil || t.wanted != lineMode {
		t.apply(t.wanted)
	}
	t.announceChange()
}

func (t *terminal) announceChange() {
	select {
	case t.changed <- struct{}{}:
	default:
	}
}
