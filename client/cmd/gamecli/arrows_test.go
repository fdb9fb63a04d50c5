//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestArrowsPushOnAnEmptyLine(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	w := inTerminal(t, gamecli(t, data, "new", "2048"))
	w.expect(`2048> `)
	w.exchange([][2]string{
		{left + left + "board\r", `after 1 move(?s:.*)after 2 moves(?s:.*)2048> board\n(?s:.*)after 2 moves`},
		{"bord" + left + left + "a\r", `2048> board\n(?s:.*)after 2 moves`},
		{"x" + ctrlC + up, `after 3 moves`},
		{"\x10\r", `2048> board\n(?s:.*)after 3 moves`},
		{"new 2048-random --from 2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0\r" + left, `after 0 moves(?s:.*)left moves nothing`},
		{"new 2048 --from " + nearlyLost + "\r" + up, `Play it anyway`},
		{"n", `Not played`},
		{up + "y" + strings.Repeat(up, 20) + "again\r", `You lose(?s:.*)2048> again\n(?s:.*)after 0 moves`},
		{left, `after 1 move`},
	}...)
	w.press(ctrlD)
	w.exits(0)
	if history, _ := os.ReadFile(filepath.Join(data, "history")); !regexp.MustCompile(`\Aboard\n(new .*\n){2}again\n\z`).Match(history) {
		t.Errorf("the history is %q", history)
	}
}

func TestEachArrowRedrawsTheBoardInPlace(t *testing.T) {
	t.Parallel()
	cursorToTopOfBoard := regexp.MustCompile(`\x1b\[1\dA`)
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "2048"))
	w.expect(`2048> `)
	for range 2 {
		before := len(w.all)
		w.exchange([2]string{left, `after \d move(?s:.*)2048> `})
		if !cursorToTopOfBoard.MatchString(w.all[before:]) {
			t.Errorf("the board was drawn below the last:\n%q", w.all[before:])
		}
	}
}

func TestKeysThatDoNothing(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "2048"))
	w.expect(`2048> `)
	w.exchange([2]string{"keys\r", `Arrows`}, [2]string{unknownSequences + "ф", `after 0 moves\nThat key does nothing. The arrows work`})
	w.resize(50)
	w.expect(`after 0 moves\nThat key does nothing. The arrows work in any\n`)
	w.press("q" + ctrlD)
	w.exits(0)
}

func TestACommandTypedAsKeysEndsArrivesWhole(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"xterm-256color", "dumb"} {
		cmd := gamecli(t, t.TempDir(), "new", "2048", "--from", nearlyLost)
		cmd.Env = append(cmd.Env, "TERM="+kind)
		w := inTerminal(t, cmd)
		w.expect(`2048> `)
		w.exchange([][2]string{
			{"keys\r", `Arrows`}, {"wy", `You lose`}, {"aaaa" + left + "aaagain\r", `2048> again\nMatch (?s:.*)2048> `},
			{"keys\r", `Arrows`}, {"wys", `You lose(?s:.*)2048> `}, {"again\r", `\bagain\nMatch (?s:.*)2048> `},
		}...)
		w.press("quit\r")
		w.exits(0)
	}
}
