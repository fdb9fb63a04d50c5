//go:build unix

package main

import (
	"fmt"
	"strconv"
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

	// In another match it starts from the corner.
	w.press("new diamantes 4\r" + down)
	w.shows(`Enter plays 1,1 .*\ndiamantes>$`)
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
	const end = `Type again for another match`
	for line, keys := range map[string]string{
		"new 2048-random --seed 1":                  strings.Repeat(left+down+right+up, 300),
		"new diamantes 4 vs hard --seed 1":          right + down + "\r",
		"new alak vs best --seat 2 --seed 1":        right + "\r",
		"new alak vs me --from xxo_x_oo:x --seed 1": right + right + "\r",
	} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			w := inTerminal(t, gamecli(t, t.TempDir(), strings.Fields(line)...))
			w.expect(`\w> `)
			// The typed line shows when the move and its reply have been drawn.
			for w.press(keys + "version\r"); w.expect(end+`|> version\n`) != end; {
				w.expect(`\w> `)
				w.press(keys + "version\r")
			}
			w.press("quit\r")
			w.expect(`> quit\n`)
			w.exits(0)
		})
	}
}

func TestKeysPressedBeforeTheReplyIsDrawnPlayNothing(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{right + "\r\r" + right + "\r", "keys\r\r\rd\rq"} {
		w := inTerminal(t, gamecli(t, t.TempDir(), "new", "diamantes", "10", "vs", "easy"))
		w.expect(`diamantes> `)
		w.press(keys + "board --json\r")
		if got := w.expect(`"moveCount":(\d+),`); got != "2" {
			t.Errorf("%q made %s moves, want one and its reply", keys, got)
		}
	}
}

func TestTheBoardStaysAfterAResignation(t *testing.T) {
	s := newSharedServer(t)
	ana := s.prompt("ana")
	id := s.run("ben", "new alak vs ana")
	ana.exchange([2]string{"join " + id + "\r", `alak> `})
	s.run("ben", "0-4")
	ana.expect(`Your turn`)
	s.run("ben", "resign")
	ana.shows(`  0  1  2 .*\n \(_\) x .*\nYou win by resignation`)
}

func TestNoClockRunsWithoutAConnection(t *testing.T) {
	s := newSharedServer(t)
	ana := s.prompt("ana")
	ana.exchange([2]string{"new alak --clock 59m\r", `Time left`})
	must(t, s.stop())
	ana.shows(`Connection lost(?s:.*)\nYour turn \(x\)\.\n.*plays it\.\nalak>$`)
	must(t, s.start())
	ana.shows(`Reconnected(?s:.*)\nTime left: .*\nalak>$`)
}

func TestALineOfWideCharactersKeepsToItsRow(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "alak"))
	w.expect(`alak> `)
	w.press(strings.Repeat("日本語", 15) + "\x01" + right + right + "x")
	w.shows(`\nalak> 日本x`)
	if screen := w.screen(); strings.Count(screen, "alak> ") != 1 {
		t.Errorf("got:\n%s", screen)
	}
}

func TestNarrowingUnderAHalfTypedLineBeginsTheScreenAnew(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "alak"))
	w.expect(`alak> `)
	w.exchange([2]string{strings.Repeat("x", 60) + "y", `xy`})
	w.resize(40)
	w.shows(`\A +0  1  2 (?s:.*)\nalak> .*xy$`)
}

func TestCtrlLKeepsTheBoardAndTheLine(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "alak"))
	w.expect(`alak> `)
	w.press("0 \f4")
	w.shows(`\A +0  1  2 (?s:.*)\nalak> 0 4$`)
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

func TestTheCursorStaysInSightOnAWideBoard(t *testing.T) {
	t.Parallel()
	for _, size := range []int{30, 40} { // with letters for the values, and with digits
		w := inTerminal(t, gamecli(t, t.TempDir(), "new", "diamantes", strconv.Itoa(size), "vs", "me"))
		w.expect(`diamantes> `)
		for column := 1; column <= size; column++ {
			w.press(right)
			w.shows(fmt.Sprintf(`\n 1[^\n]*<\w+[>{](?s:.*)Enter plays 1,%d .*\ndiamantes>$`, column))
		}
	}
}

func TestAShortTerminalShowsAllOf2048(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir()))
	w.expect(`gamecli> `)
	must(t, pty.Setsize(w.tty, &pty.Winsize{Rows: 10, Cols: 80}))
	w.exchange([2]string{"new 2048-random\r", `2048-random> `})
	w.press(left + right)
	w.shows(`\n1\|.*\n2\|.*\n3\|.*\n4\|.*\nTarget`)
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
