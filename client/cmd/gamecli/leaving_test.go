//go:build unix

package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/server"
)

// inShell runs a command line in a terminal, for someone whose login name is login.
func inShell(t *testing.T, data, line string) *terminal {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", "exec "+line)
	cmd.Env = slices.DeleteFunc(gamecli(t, data).Env, func(v string) bool { return strings.HasPrefix(v, "GAMECLI_NAME=") })
	cmd.Env = append(cmd.Env, "USER=login")
	return inTerminal(t, cmd)
}

// quitAndTakeAdvice leaves the prompt, and returns the command that is suggested then.
func (w *terminal) quitAndTakeAdvice() string {
	w.t.Helper()
	w.press("quit\r")
	defer w.exits(0)
	return w.expect(`quit(?s:.*)with:\s+(gamecli .*)\n`)
}

func TestTheCommandOnLeavingThePromptWorksInAShell(t *testing.T) {
	t.Parallel()
	s, data := startServer(t, server.Config{}), t.TempDir()
	ana := inTerminal(t, gamecli(t, t.TempDir(), "--server", s.address, "new", "alak", "vs", "anyone", "--seat", "2"))
	id := ana.expect(`Match (\w+)`)
	guest := inShell(t, data, ana.expect(`(gamecli --server .*)\n`))
	guest.expect(`alak> `)
	guest = inShell(t, data, guest.quitAndTakeAdvice())
	guest.expect(`Your turn(?s:.*)alak> `)

	// The bare command works too, and then the advice has what gamecli found.
	guest = inShell(t, data, "gamecli resume "+id)
	guest.expect(`Your turn(?s:.*)alak> `)
	if got, want := guest.quitAndTakeAdvice(), "gamecli --server "+s.address+" --name guest resume "+id; got != want {
		t.Errorf("the advice is %q, want %q", got, want)
	}

	// A name that a question settled is in it, and someone with no seat is told to watch.
	other := inShell(t, t.TempDir(), "gamecli --server "+s.address+" --name ana resume "+id)
	other.expect(`Another name`)
	other.press("anabel\r")
	other.expect(`alak> `)
	if got, want := other.quitAndTakeAdvice(), "gamecli --server "+s.address+" --name anabel watch "+id; got != want {
		t.Errorf("the advice is %q, want %q", got, want)
	}
}
