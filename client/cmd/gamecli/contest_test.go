//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/gamesd/gamesd/server"
)

func TestAPersonPlaysAContestFromItsInvitation(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	ana := inTerminal(t, gamecli(t, data))
	ana.expect(`gamecli> `)
	ana.press("conte\tNE\tal\t--deals 1 --clock 5m --with ea\t\r")
	invitation := ana.expect(`gamecli (--data .* contest join .*)\n`)
	id := invitation[strings.LastIndexByte(invitation, ' ')+1:]
	ana.expect(`gamecli> `)

	guest := inTerminal(t, gamecli(t, t.TempDir(), strings.Fields(invitation)...))
	guest.expect(`You have entered(?s:.*)gamecli> `)
	ana.press("contest sta\t\t\r")
	ana.expect(`Running(?s:.*)gamecli> `)

	// Ctrl-C ends the wait, and not the contest.
	ana.press("contest sh\t\t--wait\r")
	ana.expect(`games .*0/2`)
	ana.press(ctrlC)
	ana.expect(`gamecli> `)
	ana.press(up + "\r")

	// An Enter that was typed before the result does not begin the next match. One after it does.
	guest.expect(`Match \w+: (?s:.*)alak> `)
	guest.exchange([2]string{"resign\r\r", `Press Enter to go on(?s:.*)alak> `})
	if shown := mustRun(t, data, "", "--json", "contest", "show", id); !strings.Contains(shown, `"unacknowledgedMatchId":"`+matchID.FindStringSubmatch(ansi.Strip(guest.all))[1]) {
		t.Errorf("the result was acknowledged: %s", shown)
	}
	guest.exchange([2]string{"\r", `Match \w+: (?s:.*)alak> `})
	guest.press("resign\r")
	ana.expect(`guest +0 +0-0-2 (?s:.*)First place: easy`)
	guest.expect(`Contest \w+ is over. You are ranked 2 of 2(?s:.*)alak> `)
	guest.press(ctrlD)
	guest.exits(0)
}

func TestAnEntrantOfAnArenaIsToldWhereTheyStand(t *testing.T) {
	t.Parallel()
	s, data := startServer(t, server.Config{}), t.TempDir()
	organise := func(args ...string) string {
		return mustRun(t, data, "", append([]string{"--server", s.address, "--name", "host", "contest"}, args...)...)
	}
	prompt := func(name string, args ...string) *terminal {
		return inTerminalOfWidth(t, gamecli(t, data, append([]string{"--server", s.address, "--name", name}, args...)...), 200)
	}
	id := strings.Fields(organise("new", "alak", "--arena", "1h", "--clock", "5m"))[1]
	ana := prompt("ana", "contest", "join", id)
	ana.expect(`Waiting for the organiser`)
	organise("start", id)
	ana.expect(`Waiting for an opponent`)
	host := prompt("host", "contest", "show", id, "--wait")
	host.expect(`(59m\w*|1h) left`)

	// A latecomer resigns without a move, and is paused.
	ben := prompt("ben", "contest", "join", id)
	ben.expect(`Match \w+: (?s:.*)alak> `)
	ben.exchange([2]string{"resign\r", `0 points, and are ranked 2 of 2.*\nYou are paused, since .* contest join ` + id})
	ana.expect(`Match \w+: (?s:.*)You have 2 points, and are ranked 1 of 2, with \w+ left.\nPress Enter for your next game`)
	ana.exchange([2]string{"\r", `Waiting for an opponent`})

	// Whoever quits between games is paused, and is told so at the next prompt too.
	ana.exchange([2]string{ctrlD, `You are paused in the arena.* contest join ` + id})
	ana.exits(0)
	ana = prompt("ana")
	ana.expect(`You are paused, and keep your points(?s:.*)gamecli> `)
	ben.exchange([2]string{"contest join " + id + "\r", `Waiting for an opponent`})
	ana.exchange([2]string{"contest join " + id + "\r", `Match \w+: (?s:.*)alak> `}, [2]string{"contest pause " + id + "\r", `Your game goes on`})

	organise("stop", id)
	ana.expect(`is over. You are ranked 1 of 2`)
	ben.expect(`is over. You are ranked 2 of 2`)
	host.expect(`First place: ana`)
}

func TestAnArenasGameInterruptsOnlyAMatchThatCanWait(t *testing.T) {
	t.Parallel()
	s, data := startServer(t, server.Config{}), t.TempDir()
	organise := func(args ...string) string {
		return mustRun(t, data, "", append([]string{"--server", s.address, "--name", "host", "contest"}, args...)...)
	}
	id := strings.Fields(organise("new", "alak", "--arena", "1h", "--clock", "5m"))[1]
	waitIn := func(name, match string) *terminal {
		w := inTerminalOfWidth(t, gamecli(t, data, "--server", s.address, "--name", name, "contest", "join", id), 200)
		w.expect(`Waiting for the organiser`)
		w.exchange([2]string{match + "\r", `Match \w+: (?s:.*)diamantes> `})
		return w
	}
	idle, clocked := waitIn("ana", "new diamantes"), waitIn("ben", "new diamantes --clock 5m")
	typing, _ := waitIn("carla", "new diamantes"), waitIn("dan", "new diamantes")
	typing.exchange([2]string{"boa", `boa`})
	organise("start", id)
	idle.expect(`comes first.* resume \w+(?s:.*)Match \w+: (?s:.*)alak> `)

	// The others are told of the game. A line that was begun goes to the match that it was meant for.
	typing.expect(`resume \w+`)
	typing.exchange([2]string{"rd --json\r", `"game":"diamantes"(?s:.*)comes first(?s:.*)alak> `})
	clocked.expect(`resume \w+`)
	clocked.exchange([2]string{"board --json\r", `"game":"diamantes"(?s:.*)diamantes> `})
}
