//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/creack/pty"
)

func TestTheCursorPreviewsATakeAndEnterPlaysIt(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "diamantes", "vs", "me", "--from", "4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3"))
	w.expect(`diamantes> `)
	w.press("\r" + down) // an idle Enter plays nothing, and the first arrow only shows the cursor
	w.shows(` 1 \|<4> 3  2  2\n 2 \|\{4\}\{4\} 1  2\n(?s:.*)Enter plays 1,1 and takes 3 cells\.\ndiamantes>$`)
	top := strings.Index(w.screen(), " 1 |")
	w.press(up + left + down + right + right)
	w.shows(` 2 \| 4  4 <1> 2\n(?s:.*)Enter plays 2,3 and takes 1 cell\.`)
	w.press("\r")
	w.shows(` 2 \| 4  4 <2>\{2\}\n(?s:.*)ana \(seat 1\) played 2,3 and took one 1\.\nEnter plays 2,3 and takes 3 cells\.`)
	if screen := w.screen(); strings.Count(screen, " 1 |") != 1 || strings.Index(screen, " 1 |") != top {
		t.Errorf("the board has not stayed in place:\n%s", screen)
	}

	// A command hides the cursor.
	w.press("version\r\r")
	w.shows(`\ndiamantes>\n +1  2  3  4\n(?s:.*)The arrow keys pick a move`)
	if strings.Contains(w.all, "(seat 2) played") {
		t.Errorf("got:\n%s", w.screen())
	}
}

func TestTheCursorPreviewsACapture(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "alak", "vs", "me", "--from", "xxo_x_oo:x"))
	w.expect(`alak> `)
	w.press(right + right)
	w.shows(`  x <x>.o.\{_\} x  _  o  o\n(?s:.*)Enter plays 1-3`)
	w.press(right)
	w.shows(`  x  x \{o\}\{_\}<x> _  o  o\n(?s:.*)Enter plays 4-3 and captures 1 piece \(at 2\)\.`)
}

func TestEachGameIsPlayedToItsEndByArrowsAlone(t *testing.T) {
	for line, keys := range map[string]string{
		"new 2048-random --seed 1":                  left + down + right + up,
		"new diamantes 4 vs hard --seed 1":          right + down + "\r",
		"new alak vs best --seat 2 --seed 1":        right + "\r",
		"new alak vs me --from xxo_x_oo:x --seed 1": right + right + "\r" + left + "\r",
	} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			w := inTerminal(t, gamecli(t, t.TempDir(), strings.Fields(line)...))
			w.expect(`\w> `)
			w.press(strings.Repeat(keys, 300))
			w.press("quit\r")
			w.expect(`Type again for another match(?s:.*)> quit\n`)
			w.exits(0)
		})
	}
}

func TestNewsAndTheClockLeaveAHalfTypedLineAndOneBoard(t *testing.T) {
	s := newSharedServer(t)
	ana := s.prompt("ana")
	id := s.run("ben", "new alak vs ana --clock 59m")
	ana.exchange([2]string{"join " + id + "\r", `Time left for ben`}, [2]string{"10-" + left, `10-`})
	s.run("ben", "0-4")
	ana.shows(`ben \(x\) played 0-4\.\n(?:Type .*\n)?  0  1 .*\n.*\nYour turn \(o\)\.\n.*\nTime left: 58m5\ds\nalak> 10-$`)
	ana.press(right + "6\r")
	ana.shows(`alak> 10-6\nYou played 10-6\.\n  0  1 `)
	if screen := ana.screen(); strings.Count(screen, "  0  1  2") != 1 || strings.Count(screen, "Time left") > 1 {
		t.Errorf("an old board or clock is left:\n%s", screen)
	}
}

func TestTheCursorStaysInSightOnATallBoard(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir()))
	w.expect(`gamecli> `)
	must(t, pty.Setsize(w.tty, &pty.Winsize{Rows: 12, Cols: 80}))
	w.exchange([2]string{"new diamantes 12 vs me\r", `\n  1 \|(?s:.*)\n 12 \|(?s:.*)diamantes> `})
	w.press(down)
	w.shows(`\A +1 +2 +3 .*\n.*\n  1 \|<(?s:.*)Enter plays 1,1 `)
	w.press(strings.Repeat(down, 11))
	w.shows(`\A +1 +2 +3 (?s:.*)\n 12 \|<(?s:.*)Enter plays 12,1 `)
}

func TestJSONAtATerminalIsAsInAPipe(t *testing.T) {
	t.Parallel()
	for game, move := range map[string]string{"2048": "up", "diamantes": "1 1", "alak": "0 4"} {
		data := t.TempDir()
		w := inTerminal(t, gamecli(t, data, "new", game))
		w.expect(`\w> `)
		w.press(move + " --json\r")
		got := w.expect(`(\{"match".*)\n`)
		if want, err := gamecli(t, data, "board", "--json").Output(); got != strings.TrimSpace(string(want)) {
			t.Errorf("got %s, want %s (%v)", got, want, err)
		}
	}
}

func TestHeldArrowsDoNotCrossIntoAContestsNextMatch(t *testing.T) {
	s := newSharedServer(t)
	id := s.run("teacher", "contest new 2048-random --deals 2 --target 8 --with random --clock 1h")
	ana := s.prompt("ana")
	s.run("ana", "contest join "+id)
	s.run("teacher", "contest start "+id)
	ana.expect(`Match (?s:.*)2048-random> `)
	ana.press(strings.Repeat(left+down+right+up, 50))
	ana.expect(`You win(?s:.*)Match (?s:.*)2048-random> `)
	ana.exchange([2]string{"board --json\r", `"moveCount":0`})
}
