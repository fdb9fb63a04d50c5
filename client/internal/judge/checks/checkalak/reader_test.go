package checkalak

import (
	"strings"
	"testing"
	"unicode/utf8"
)

const afterFirstMove = "xxx_x__oooo"

var drawings = []string{
	"xxxx___ooooxxx_x__ooooINVALID",
	"Turno de xxxx_x__ooooo to move:",
	"XXX.X..OOOO\r\n",
	"move: xxx x  oooo\n",
	"0 1 2 3 4 5 6 7 8 9 10\nx x x - x - - o o o o\n",
	"| x | x | x |   | x |   |   | o | o | o | o |",
	"[x][x][x][ ][x][ ][ ][o][o][o][o]",
	"['x', 'x', 'x', '', 'x', '', '', 'o', 'o', 'o', 'o']",
	"[1, 1, 1, 0, 1, 0, 0, -1, -1, -1, -1]",
	"0:x 1:x 2:x 3:_ 4:x 5:_ 6:_ 7:o 8:o 9:o 10:o",
	"x x x 3 x 5 6 o o o o",
	"x\nx\nx\n_\nx\n_\n_\no\no\no\no\n",
	"\x1b[31mxxx\x1b[0m_\x1b[1;31mX\x1b[0m__\x1b[34moooo\x1b[0m",
	"●●●·●··○○○○",
}

func summarize(output string) string {
	summary, _ := newReader(findLayout(plain(output), afterFirstMove)).read(plain(output))
	return summary
}

func TestABoardIsReadInAnyLayout(t *testing.T) {
	for _, drawing := range drawings {
		if summary := summarize(drawing); !strings.Contains(summary, afterFirstMove) {
			t.Errorf("%q is read as %q", drawing, summary)
		}
	}
}

func TestOnlyTheFixedWordsAreRead(t *testing.T) {
	if summary := summarize("Invalid. xxx_x__ooooINVALIDP2 WINS p1 wins, P3 WINS, xx_oo, P1 WINS"); summary != "xxx_x__oooo I21" {
		t.Errorf("the summary is %q", summary)
	}
}

func FuzzReader(f *testing.F) {
	for _, drawing := range drawings {
		f.Add(drawing, uint8(len(drawing)))
	}
	g := opening()
	g = g.then(illegalMoves[0].steps(g.position())[0])
	f.Fuzz(func(t *testing.T, output string, cut uint8) {
		output = plain(output)
		s := style{reader: newReader(findLayout(output, afterFirstMove)), banner: int(cut / 4), wordsOnQuit: int(cut % 4)}
		if summary := s.answers(output); strings.Trim(summary, slotLetters+allMarks+" ") != "" {
			t.Errorf("the summary is %q", summary)
		}
		if a := s.compare(g, result{output: output}); a.right > len(g) || a.ok && !strings.Contains(output, "INVALID") {
			t.Errorf("the attempt is %+v", a)
		}
		got := result{output: output}.describe(output[:min(len(output), int(cut))]).En
		if !utf8.ValidString(got) || strings.Contains(got, "\x1b") || len(got) > 600 {
			t.Errorf("the output is described as %q", got)
		}
	})
}
