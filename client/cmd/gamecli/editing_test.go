//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"
)

// unknownSequences are the Linux console's F1, a key of rxvt, Alt-a, Alt-Up, a terminal's
// reply and a mouse report.
const unknownSequences = "\x1b[[A\x1b[23$\x1ba\x1b\x1b[A\x1b]11;rgb:aa/dd/00\a\x1b[M ad"

func TestEditingTextThatIsNotASCII(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	past := "new alak vs Александр --clock 30s\nrules 王小明王小明王小明\nrules Jose\u0301\n"
	must(t, os.WriteFile(filepath.Join(data, "history"), []byte(past), 0o600))
	w := inTerminalOfWidth(t, gamecli(t, data), 60)
	w.expect(`gamecli> `)
	w.exchange([][2]string{
		{"rules a b\x17\x17\x19\x7f\x7fx\r", `error: .*"ax"`},
		{ctrlR + "30s", `30s': new alak vs Александр --clock 30s`},
		{"\x05\x171h\r", `--clock 1h\nerror: .*Александр`},
		{"rules 王" + up + left + "\x7f\r", `error: .*"王小明王小明王明"`},
		{ctrlR + "Joя\x7fs\x05\x7f\r", `error: .*"Jos"`},
		{"ёж rules \x01\x1bd\x05\x19\r", `error: .*"ёж"`},
		{"ver" + unknownSequences + "sion\r", `gamecli> version\ngamecli \S+\n`},
	}...)
	w.press(ctrlD)
	w.exits(0)
}

func TestASearchOutlastsAnOpponentsMove(t *testing.T) {
	s := newSharedServer(t)
	ana := s.prompt("ana")
	s.run("ben", "whoami")
	ana.press("rules alak # правила\rnew alak vs ben --seat 2\r")
	s.run("ben", "join "+ana.expect(`Match (\w{10})`))
	ana.exchange([2]string{ctrlR + "пра", `пра': rules alak`})
	s.run("ben", "0-4")
	ana.expect(`played 0-4(?s:.*)пра': rules alak`)
	ana.exchange([2]string{"в", `прав': rules alak`})
}

func TestEditingWorksAtAnyWidth(t *testing.T) {
	t.Parallel()
	for _, columns := range []uint16{12, 15} {
		w := inTerminalOfWidth(t, gamecli(t, t.TempDir()), columns)
		w.expect(`everything(?s:.*)> `)
		w.press("junk\x15more \x17verx\x7f")
		for _, width := range []uint16{80, columns, 80} {
			w.resize(width)
			w.exchange([2]string{"\t\r", `\ngamecli \S+\n`}, [2]string{up + "\r", `\ngamecli \S+\n`})
			w.press("ver")
		}
		w.exchange([2]string{"on" + left + left + "si\r", `\ngamecli \S+\n`})
		w.press(ctrlD)
		w.exits(0)
	}
}

func TestATerminalWithoutASizeEditsAndIsLeftWithoutOne(t *testing.T) {
	t.Parallel()
	w := inTerminalOfWidth(t, gamecli(t, t.TempDir(), "new", "2048"), 0)
	w.expect(`2048> `)
	w.exchange([2]string{left, `after 1 move`}, [2]string{"ver\t\r", `\ngamecli \S+\n`})
	w.press(ctrlD)
	w.exits(0)
	if _, columns, err := pty.Getsize(w.keyboard); columns != 0 || err != nil {
		t.Errorf("the terminal was left %d columns wide: %v", columns, err)
	}
}

func TestATerminalTooNarrowForLinerDoesTheEditing(t *testing.T) {
	t.Parallel()
	w := inTerminalOfWidth(t, gamecli(t, t.TempDir()), 4)
	w.expect(`everything(?s:.*)> `)
	w.exchange([2]string{"junk\x15more \x17verx\x7fsion\r", `\ngamecli \S+\n(?s:.*)> `})
	w.press(ctrlD)
	w.exits(0)
}

func TestASecondTabListsBelowTheBoard(t *testing.T) {
	t.Parallel()
	w := inTerminal(t, gamecli(t, t.TempDir(), "new", "alak", "vs", "me"))
	w.expect(`alak> `)
	w.press("move \t\t")
	w.shows(`to move\.\n.*\nalak> move\n0-4 1-4 2-4 3-4\nalak> move$`)
	w.press("2\t\r")
	w.shows(`0-4 1-4 2-4 3-4\nalak> move 2-4\nana \(x\) played 2-4\.\n  0  1 `)
	w.press("new diamantes 11 vs me\rmove \t\t")
	w.shows(`9,9 \(and 21 more\)`)
}

func TestABoardIsPastedOverLines(t *testing.T) {
	t.Parallel()
	const board = "new diamantes vs me --from [[4, 3, 2, 2],\r\n\t[4, 4, 1, 2], # two\r\n [1, 4, 4, 4],\r\n [3, 3, 2, 3]]\r\n"
	got, err := runPiped(t, board+"4 2\n"+strings.Replace(board, "3]]", "9, 9]]", 1)+"new diamantes --from [[1,\n")
	if strings.Count(got, "error: ") != 2 || !strings.Contains(got, "played 4,2") || !strings.Contains(got, "error: line 6: ") ||
		!strings.Contains(got, "error: line 10: the board's [ is never closed") {
		t.Errorf("%v:\n%s", err, got)
	}

	w := inTerminal(t, gamecli(t, t.TempDir()))
	w.expect(`gamecli> `)
	w.exchange([][2]string{
		{"new diamantes --from [[1, 2],\r", `\n\.\.\. `},
		{ctrlC, `gamecli> `},
		{pasted(board), `Match (?s:.*)diamantes> `},
		{"\x10\x01\x0b" + "\x19\r", `Match (?s:.*)4 \| 3  3  2  3(?s:.*)diamantes> `},
	}...)
	w.press(ctrlD)
	w.exits(0)
	if strings.Contains(w.all, "error") {
		t.Errorf("a line failed:\n%s", w.all)
	}
}
