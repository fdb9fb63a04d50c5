//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestALostMatchIsReviewedSteppedThroughAndRetried(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "alak", "vs", "best", "--seed", "1"))
	w.expect(`alak> `)
	w.exchange([][2]string{
		{"3-4\r4-3\r0-4\r", `You lose\.(?s:.*)alak> `},
		{"review\r", `with: replay\nTry move 3 again with: retry 3\n(?s:.*)alak> `},
		{"replay\r", `The start, before 6 moves`},
		{left + right + " ", `Move 1 of 6(?s:.*)Move 2 of 6`},
		{"\x1b[F" + right, `Move 6 of 6(?s:.*)You lose\.`},
		{down, `No later move is marked`},
		{"\x1b[H" + down, `Move 3 of 6(?s:.*)4-3 \?\?: loses in 24; better was 0-3`},
		{"ф", `That key does nothing`},
		{"q", `alak> `},
		{"replay\r\x1b[Fr", `Back to just before move 5 of(?s:.*)Your turn`},
		{"replay\r\x1b[F" + up + "r", `Back to just before move 3 of match \w+\.(?s:.*)  x  x  x  _  x  _ \[o\] o \(_\) o  o\nYour turn`},
		{"0-3\r", `You played 0-3`},
	}...)
	w.press(ctrlD)
	w.exits(0)
}

func TestAReplayOfAFileShortensALongLogUntilItIsLeft(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	record := "gamesd-record 1 game alak seat 1 player lopez seat 2 player ruiz start xxxx___oooo:x\n1. 3-4 # 2ms\n#> first\n" +
		strings.Repeat("#> more\n", 50) + "result resigned win loss\n#> NameError\n"
	if err := os.WriteFile(filepath.Join(dir, "game.txt"), []byte(record), 0o600); err != nil {
		t.Fatal(err)
	}
	w := inTerminal(t, gamecli(t, t.TempDir()))
	w.expect(`gamecli> `)
	w.exchange([][2]string{
		{"replay " + filepath.Join(dir, "ga") + "\t\r", `The start, before 1 move`},
		{right, `Time: 2\.0ms(?s:.*)\(49 earlier lines\)(?s:.*)failed to make move 2(?s:.*)NameError(?s:.*)with the whole log`},
		{"q", `> first(?s:.*)gamecli> `},
	}...)
	w.press(ctrlD)
	w.exits(0)
}

func TestRetryKeepsToTheReviewedMatchWhenAnOpponentMovesInTheOpenOne(t *testing.T) {
	s := newSharedServer(t)
	reviewed := s.run("ana", "new alak vs me")
	s.run("ana", "3-4")
	s.run("ana", "resign")
	ana := s.prompt("ana")
	ana.press("join " + s.run("ben", "new alak vs ana") + "\rreview " + reviewed + "\r")
	ana.expect(`Step through the match with:(?s:.*)alak> `)
	s.run("ben", "0-4")
	ana.expect(`ben \(x\) played 0-4(?s:.*)alak> `)
	ana.press("retry 1\r")
	if retried := ana.expect(`Back to just before move 1 of match (\w+)\.`); retried != reviewed {
		t.Errorf("retried match %s, want %s", retried, reviewed)
	}
}

func TestAPuzzleIsFailedAndThenSolvedAtThePrompt(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir()))
	w.expect(`new 2048-random (?s:.*)new 2048 (?s:.*)puzzle alak +today's puzzle(?s:.*)gamecli> `)
	w.exchange([][2]string{
		{"puz\td\t--level e\t--seed 1\r", `Puzzle 1: diamantes, easy(?s:.*)Find the one move`},
		{"5 1\r", `Not solved.*\nType again to start over`},
		{"again\r", `Find the one move`},
		{"5 2\r", `Right so far`},
	}...)
	for range 2 {
		w.press("hint\r")
		w.press(w.expect(`Try (\S+): ends 1 ahead\. It takes 1`) + "\r")
		w.expect(`Right so far`)
	}
	w.press("hint\r")
	w.press(w.expect(`Try (\S+):`) + "\r")
	w.press(w.expect(`Solved!\nFor another, type: (.*)\n`) + "\r")
	w.expect(`Puzzle 2: diamantes, easy`)
	w.press(ctrlD)
	w.exits(0)
}

func TestAWon2048OffersToContinueAndTheArrowsGoOnWorking(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "2048-random", "--from", "4,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0:0:8"))
	w.expect(`Push with the arrow keys(?s:.*)2048-random> `)
	w.exchange([][2]string{
		{left, `You win!\nType continue to go on to 16,`},
		{"continue\r", `Target: 16\nScore: 8 after 0 moves(?s:.*)2048-random> `},
		{right, `Score: 8 after 1 move`},
	}...)
	w.press(ctrlD)
	w.exits(0)
}

func TestTheCommandForABoardThatIsTooWideWorksAsPrinted(t *testing.T) {
	t.Parallel()
	cmd := gamecli(t, t.TempDir(), "new", "diamantes", "60", "vs", "me")
	w := inTerminal(t, cmd)
	w.exchange([2]string{"60 1\r", `played 60,1`}, [2]string{"board --at 0\r", `The start`})
	shell := exec.CommandContext(t.Context(), "sh", "-c", w.expect(`your\sshell:\n +(.*) \| less -S\n`))
	shell.Env = cmd.Env
	if output, err := shell.Output(); err != nil || !strings.HasPrefix(string(output), "The start") || !strings.Contains(string(output), "59  60\n") {
		t.Errorf("%v wrote (%v):\n%s", shell, err, output)
	}
	w.press(ctrlD)
	w.exits(0)
}
