//go:build unix

package main

import (
	"bytes"
	"strings"
	"testing"
)

func TestPlayTellsOfOtherPoolsWithACommandThatLeadsThere(t *testing.T) {
	s := newSharedServer(t)
	var stdout, stderr bytes.Buffer
	piped := s.command("ana", "play diamantes --clock 90s")
	piped.Stdout, piped.Stderr = &stdout, &stderr
	must(t, piped.Start())

	ben := s.prompt("ben")
	ben.press("play alak\r")
	command := ben.expect(`1 player waits for diamantes at 1m30s a move\.(?s:.*?)(play diamantes --clock \S+)\n`)
	ben.exchange([2]string{ctrlC, `gamecli> `}, [2]string{command + "\r", `Match \w+: (ana vs ben|ben vs ana), rated`})

	must(t, piped.Wait())
	if all := stdout.String() + stderr.String(); strings.Contains(all, "waits for alak") {
		t.Errorf("advice went into a pipe:\n%s", all)
	}
}

func TestPlayNamesTheNearestMachineAndGoesOnWaiting(t *testing.T) {
	s := newSharedServer(t)
	ana, ben := s.prompt("ana"), s.prompt("ben")
	ana.press("play alak\r")
	ana.expect(`Nobody has come yet(?s:.*)new alak vs medium\n`)

	ben.press("play diamantes\r")
	ana.expect(`1 player waits for diamantes at 5m\+3s\. You were first(?s:.*)play diamantes --clock 5m\+3s\n`)
	ben.expect(`1 player waits for alak at 5m\+3s\. To play that`)
	s.run("carla", "play alak")
	ana.expect(`\aMatch \w+: `)
}
