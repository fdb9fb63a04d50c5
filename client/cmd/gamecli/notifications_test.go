//go:build unix

package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// A sharedServer is a running server, with one data directory for all its players.
type sharedServer struct {
	*testServer
	t    *testing.T
	data string
}

func newSharedServer(t *testing.T) sharedServer {
	t.Parallel()
	s := sharedServer{&testServer{dir: t.TempDir()}, t, t.TempDir()}
	must(t, s.start())
	t.Cleanup(func() { _ = s.stop() })
	return s
}

func (s sharedServer) command(name, line string) *exec.Cmd {
	return gamecli(s.t, s.data, append([]string{"--server", s.address, "--name", name}, strings.Fields(line)...)...)
}

var firstID = regexp.MustCompile(`(?m)^(?:Match|Contest) (\w{10})|\z`)

// run runs a command as a player, and returns the id of any match or contest that it shows.
func (s sharedServer) run(name, line string) string {
	s.t.Helper()
	output, err := s.command(name, line).CombinedOutput()
	if err != nil || strings.Contains(string(output), "\a") {
		s.t.Fatalf("%s: %v: %q", line, err, output)
	}
	return firstID.FindStringSubmatch(string(output))[1]
}

// prompt returns a registered player's idle prompt.
func (s sharedServer) prompt(name string) *terminal {
	s.run(name, "whoami")
	w := inTerminal(s.t, s.command(name, ""))
	w.expect(`gamecli> `)
	return w
}

func TestAnIdlePromptIsToldOfOtherMatches(t *testing.T) {
	s := newSharedServer(t)
	ana := s.prompt("ana")
	s.run("ana", "new 2048")
	id := s.run("ben", "new alak vs ana --clock 1h")
	ana.press(ana.expect(`\aben invites you to alak \(1h a move\)\. Accept with: (join `+id+`)\n`) + "\rnew diamantes\r")
	ana.expect(`diamantes> `)
	s.run("ben", "0-4")
	ana.expect(`\aIt is your turn in alak against ben \(1h a move\)\. Open it with: resume\s` + id)

	// The stream outlasts a restart, and a token that is replaced elsewhere.
	must(t, s.stop())
	must(t, s.start())
	s.run("ben", "resign")
	ana.expect(`Match ` + id + `, alak against ben, is over\. You win by resignation!`)
	s.run("ana", "token --rotate")
	ana.press("resign\r")
	ana.expect(`You lose(?s:.*)diamantes> `)
	id = s.run("ben", "new alak vs ana")
	ana.expect(`ben invites you`)
	s.run("ben", "resign")
	ana.expect(`The invitation from ben to match ` + id + ` no longer stands`)

	for range 6 {
		s.run("carla", "new alak vs ana")
	}
	s.run("ben", "new alak vs ana")
	ana.expect(`block carla(?s:.*)ben invites you`)
	if strings.Count(ana.all, "carla invites you") != 5 || strings.Contains(ana.all, "of 2048") {
		t.Errorf("too much was announced:\n%s", ana.all)
	}

	_, err := s.operate("ban", "ana")
	must(t, err)
	ana.expect(`you are banned`)
	ana.exits(1)
}

func TestTwoPeopleMeetByPlayAndPlayAgain(t *testing.T) {
	s := newSharedServer(t)
	ana, ben := s.prompt("ana"), s.prompt("ben")
	ana.press("play diamantes\r")
	ana.expect(`Ctrl-C withdraws`)
	ana.press(ctrlC)
	ana.expect(`gamecli> `)

	ana.press("play alak\r")
	ben.press("play alak\r")
	first, second := ana, ben
	if ana.expect(`\aMatch \w+: (\w+) \(x\)`) == "ben" {
		first, second = ben, ana
	}
	second.expect(`Time left: \w+ \(x\) .*, \w+ \(o\) (?s:.*)alak> `)
	first.press("0 4\r")
	second.expect(`\a\w+ \(x\) played 0-4`)
	second.press("resign\r")
	first.expect(`You win by resignation!\nRatings: \w+ \(x\) \d+\? \(\+\d+\)`)

	ana.press("again\r")
	ben.press("again\r")
	second.expect(`Your turn \(x\)`)
	first.expect(`\(x\) to move`)
}

func TestAContestsMatchesOpenAtThePrompt(t *testing.T) {
	s := newSharedServer(t)
	id := s.run("teacher", "contest new alak --deals 1 --with random --clock 1h")
	ana := s.prompt("ana")
	s.run("ana", "contest join "+id)
	s.run("teacher", "contest start "+id)
	for range 2 {
		ana.expect(`\aMatch \w+: .*, contest ` + id + `(?s:.*)Your turn(?s:.*)alak> `)
		ana.press("resign\r")
		ana.expect(`You lose by resignation`)
	}
	ana.press("again\r")
	ana.expect(`Match \w+: [^,]*, 1h a move\n`)
}
