//go:build unix

package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// A terminal is a pseudo-terminal with gamecli running in it.
type terminal struct {
	t        *testing.T
	cmd      *exec.Cmd
	keyboard *os.File
	tty      *os.File
	before   *term.State
	output   chan string
	all      string // everything written so far
	seen     int    // how much of it, without escapes, expect has consumed
	emulator *vt.Emulator
	emulated int // how much of it the emulator has been given
}

func inTerminal(t *testing.T, cmd *exec.Cmd) *terminal {
	t.Helper()
	return inTerminalOfWidth(t, cmd, 80)
}

func inTerminalOfWidth(t *testing.T, cmd *exec.Cmd, columns uint16) *terminal {
	t.Helper()
	keyboard, tty, err := pty.Open()
	must(t, err)
	w := &terminal{t: t, cmd: cmd, keyboard: keyboard, tty: tty, output: make(chan string, 1<<16)}
	w.resize(columns)
	w.before, err = term.GetState(int(tty.Fd()))
	must(t, err)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Wait() // the end of the test's context kills it
		tty.Close()
		keyboard.Close()
	})
	go func() {
		for buffer := make([]byte, 4096); ; {
			n, err := keyboard.Read(buffer)
			if err != nil {
				return
			}
			w.output <- string(buffer[:n])
		}
	}()
	return w
}

// screen returns the rows that a terminal would show after the output that has been received.
func (w *terminal) screen() string {
	if w.emulator == nil {
		rows, columns, err := pty.Getsize(w.keyboard)
		must(w.t, err)
		w.emulator = vt.NewEmulator(columns, rows)
	}
	_, err := w.emulator.WriteString(w.all[w.emulated:])
	must(w.t, err)
	w.emulated = len(w.all)
	return strings.TrimRight(regexp.MustCompile(` *\r?\n`).ReplaceAllString(w.emulator.String(), "\n"), "\n ")
}

// shows waits until the screen matches a pattern.
func (w *terminal) shows(pattern string) {
	w.t.Helper()
	for deadline := time.After(waitTimeout); !regexp.MustCompile(pattern).MatchString(w.screen()); {
		if !w.receive(deadline) {
			w.t.Fatalf("no %#q on the screen:\n%s", pattern, w.screen())
		}
	}
}

// receive waits for output, and takes all that has come. liner writes for each key, so a search
// after each write would take time with the square of a paste's length.
func (w *terminal) receive(deadline <-chan time.Time) (inTime bool) {
	select {
	case <-deadline:
		return false
	case first := <-w.output:
		writes := []string{w.all, first}
		for range len(w.output) {
			writes = append(writes, <-w.output)
		}
		w.all = strings.Join(writes, "")
		return true
	}
}

// pasted is text as a terminal sends it for a paste.
func pasted(text string) string { return ansi.BracketedPasteStart + text + ansi.BracketedPasteEnd }

func (w *terminal) resize(columns uint16) {
	w.t.Helper()
	must(w.t, pty.Setsize(w.tty, &pty.Winsize{Rows: 50, Cols: columns}))
}

// exchange presses each step's keys, and expects its pattern.
func (w *terminal) exchange(steps ...[2]string) {
	w.t.Helper()
	for _, step := range steps {
		w.press(step[0])
		w.expect(step[1])
	}
}

func (w *terminal) press(keys string) {
	w.t.Helper()
	_, err := w.keyboard.WriteString(keys)
	must(w.t, err)
}

// expect waits for a pattern in the output after the previous match, and returns
// its last group.
func (w *terminal) expect(pattern string) string {
	w.t.Helper()
	deadline, wanted := time.After(waitTimeout), regexp.MustCompile(pattern)
	for {
		text := strings.ReplaceAll(ansi.Strip(w.all), "\r", "")
		if at := wanted.FindStringSubmatchIndex(text[min(w.seen, len(text)):]); at != nil {
			group := text[w.seen:][at[len(at)-2]:at[len(at)-1]]
			w.seen += at[1]
			return group
		}
		if !w.receive(deadline) {
			w.t.Fatalf("no %#q after byte %d of:\n%s", pattern, w.seen, text)
		}
	}
}

// exits waits for the end, and checks its status and that the terminal is as it was.
func (w *terminal) exits(status int) {
	w.t.Helper()
	overdue := time.AfterFunc(waitTimeout, func() { _ = w.cmd.Process.Kill() })
	defer overdue.Stop()
	if err := w.cmd.Wait(); w.cmd.ProcessState.ExitCode() != status {
		w.t.Errorf("gamecli ended with %v, want the status %d", err, status)
	}
	w.wantOriginalMode()
}

func (w *terminal) wantOriginalMode() {
	w.t.Helper()
	if after, err := term.GetState(int(w.keyboard.Fd())); err != nil || *after != *w.before {
		w.t.Errorf("the terminal was left as %+v (%v), want %+v", after, err, w.before)
	}
}
