//go:build unix

package main

import (
	"os/exec"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAStoppedProgramGoesOn(t *testing.T) {
	t.Parallel()
	const ctrlZ, shellPrompt = "\x1a", `shell\$ `
	// Bash puts its own mode back when a job stops, and dash does not.
	for _, shell := range [][]string{{"bash", "--norc", "--noediting", "+o", "history"}, {"dash", "-i"}} {
		for _, kind := range []string{"xterm-256color", "dumb"} {
			t.Run(shell[0]+" on "+kind, func(t *testing.T) {
				t.Parallel()
				if _, err := exec.LookPath(shell[0]); err != nil {
					t.Skip(err)
				}
				cmd := exec.CommandContext(t.Context(), shell[0], shell[1:]...)
				cmd.Env = gamecli(t, t.TempDir()).Env
				cmd.Env = append(cmd.Env, "TERM="+kind, "PS1=shell$ ")
				w := inTerminal(t, cmd)
				stopAndContinue := func(commands, shown string) {
					t.Helper()
					w.exchange([2]string{ctrlZ, `Stopped(?s:.*)` + shellPrompt})
					w.wantOriginalMode()
					w.exchange([2]string{commands, `fg\n(?s:.*)` + shown})
				}
				w.expect(shellPrompt)
				w.exchange([2]string{"gamecli new 2048 --from " + nearlyLost + "\r", `2048> `})
				stopAndContinue("fg\r", `2048> `)

				w.exchange([2]string{"up\r", `Play it anyway`})
				stopAndContinue("fg\r", `Play it anyway`)
				w.exchange([2]string{"n\r", `Not played(?s:.*)2048> `}, [2]string{"keys\r", `Arrows`})
				stopAndContinue("fg\r", `after 0 moves\nArrows`)
				w.exchange([2]string{left, `after 1 move\nArrows`})
				stopAndContinue("bg; wait; fg\r", `after 1 move\nArrows`)
				w.exchange([2]string{"u", `after 0 moves\nArrows`})

				if job, err := unix.IoctlGetInt(int(w.keyboard.Fd()), unix.TIOCGPGRP); err == nil {
					must(t, syscall.Kill(job, syscall.SIGSTOP))
					w.expect(`Stopped(?s:.*)` + shellPrompt)
					w.exchange([2]string{"fg\n", `after 0 moves\nArrows`}, [2]string{left, `after 1 move\nArrows`})
				}

				w.exchange([2]string{"q", `2048> `}, [2]string{"classic 2048\r", `Ctrl-D`}, [2]string{"[[2,2,0,0],[0,0,0,0],\r", `\.\.\. `})
				stopAndContinue("fg\r", `\.\.\. `)
				w.exchange([2]string{"[0,0,0,0],[0,0,0,0]] left\r", `\[\[4,0,0,0\]`}, [2]string{ctrlD, `2048> `}, [2]string{ctrlD, shellPrompt})
				w.press("exit\r")
				w.exits(0)
			})
		}
	}
}
