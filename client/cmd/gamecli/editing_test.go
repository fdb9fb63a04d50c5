//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// unknownSequences are the Linux console's F1, a key of rxvt, Alt-a, Alt-Up, a terminal's
// reply, a mouse report and a paste marker.
const unknownSequences = "\x1b[[A\x1b[23$\x1ba\x1b\x1b[A\x1b]11;rgb:aa/dd/00\a\x1b[M ad\x1b[200~"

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
		{"\x0b1h\r", `--clock 1h\nerror: .*Александр`},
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
	for _, columns := range []uint16{0, 4, 15} {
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
		{board, `Match (?s:.*)diamantes> `},
		{up + "\x01\x0b" + "\x19\r", `Match (?s:.*)4 \| 3  3  2  3(?s:.*)diamantes> `},
	}...)
	w.press(ctrlD)
	w.exits(0)
	if strings.Contains(w.all, "error") {
		t.Errorf("a line failed:\n%s", w.all)
	}
}
