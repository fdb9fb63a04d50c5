//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestAPersonPlaysAContestFromItsInvitation(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	ana := inTerminal(t, gamecli(t, data))
	ana.expect(`gamecli> `)
	ana.press("conte\tNE\tal\t--deals 1 --clock 5m --with ea\t\r")
	invitation := ana.expect(`gamecli (--data .* contest join .*)\n`)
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

	for range 2 {
		guest.expect(`Match \w+: (?s:.*)alak> `)
		guest.press("resign\r")
	}
	ana.expect(`guest +0 +0-0-2 (?s:.*)First place: easy`)
	guest.expect(`Contest \w+ is over. You are ranked 2 of 2(?s:.*)alak> `)
	guest.press(ctrlD)
	guest.exits(0)
}
