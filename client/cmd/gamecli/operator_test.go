//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/gamesd/gamesd/server"
)

// startServer runs a server until the test ends.
func startServer(t *testing.T, config server.Config) *testServer {
	s := &testServer{dir: t.TempDir(), config: config}
	must(t, s.start())
	t.Cleanup(func() { must(t, s.stop()) })
	return s
}

func mustOperate(t *testing.T, s *testServer, args ...string) {
	t.Helper()
	_, err := s.operate(args...)
	must(t, err)
}

func TestARenameAndABanAtAnOpenPrompt(t *testing.T) {
	t.Parallel()
	s, data := startServer(t, server.Config{}), t.TempDir()
	ana := inTerminal(t, gamecli(t, data, "--server", s.address, "new", "alak", "vs", "anyone"))
	guest := inTerminal(t, gamecli(t, data, strings.Fields(ana.expect(`gamecli (--server .*)\n`))...))
	ana.expect(`guest joined(?s:.*)alak> `)

	mustOperate(t, s, "rename", "ana", "anita")
	ana.press("0-4 --name anita\r")
	guest.expect(`played 0-4`)
	mustOperate(t, s, "rename", "anita", "anna")
	ana.press("whoami --name ana\r")
	ana.expect(`name +anna\n(?s:.*)alak> `)
	guest.press("board\r")
	guest.expect(`anna \(x\) played 0-4`)

	// No key is pressed: the match's stream brings the ban.
	mustOperate(t, s, "ban", "anna")
	ana.expect(`error: you are banned.*\n`)
	ana.exits(1)
	guest.expect(`You win by resignation`)

	// The next start says so before it shows a prompt.
	ana = inTerminal(t, gamecli(t, data, "--server", s.address, "--name", "anna"))
	ana.expect(`error: you are banned`)
	ana.exits(1)
}

func TestKeysOutlastAnalysisOffButNotABan(t *testing.T) {
	t.Parallel()
	s := startServer(t, server.Config{Analysis: server.AnalysisOff})
	w := inTerminal(t, gamecli(t, t.TempDir(), "--server", s.address, "new", "2048", "--from", nearlyLost))
	w.expect(`2048> `)
	w.press("keys\r")
	w.expect(`Arrows`)
	w.press("?")
	w.expect(`has turned analysis off`)
	w.press(left)
	w.expect(`after 1 move`)
	mustOperate(t, s, "ban", "ana")
	w.expect(`error: you are banned`)
	w.exits(1)
}
