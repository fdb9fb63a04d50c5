package check2048

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/wording"
)

var sample = board{0: 4, 6: 1024, 15: 2}

var outputs = map[string][]board{
	"[[4,0,0,0],[0,0,1024,0],[0,0,0,0],[0,0,0,2]]":                                               {sample},
	"Case 1: ((4, 0, 0, 0), (0, 0, 1024, 0), (0, 0, 0, 0), (0, 0, 0, 2)) score 4\n":              {sample},
	"> 7 [[4. 0. 0. 0.]\n [0. 0. 1024. 0.]\n [0. 0. 0. 0.]\n [0. 0. 0. 2.]] 7":                   {sample},
	"4,0,0,0/0,0,1024,0/0,0,0,0/0,0,0,2:0:2048":                                                  {sample},
	"Score: 12\r\n+---+\r\n\x1b[1;32m4\x1b[0m . . .\r\n. . 1024 .\r\n\r\n. . . .\r\n. . . 2\r\n": {sample},
	"[1, 2, 3, 4]\n4 0 0 0 0 0 1024 0 0 0 0 0 0 0 0 2":                                           {sample},
	"[u'UWIN', u'UWIN', u'UWIN', u'UWIN'] GAME OVER\n" + sample.String():                         {won, sample},
	lost.String() + "\n" + lost.list():                                                           {lost, lost},
	"4 0 0 0\n0 0 1024 0\n0 0 0\n0 0 0 2 0":                                                      nil,
	"4 0 0 0\n0 0 1024 0\noops\n0 0 0 0\n0 0 0 2":                                                nil,
}

func TestFindBoards(t *testing.T) {
	for output, want := range outputs {
		if got := findBoards(output); !slices.Equal(got, want) {
			t.Errorf("%q holds %v, not %v", output, want, got)
		}
	}
}

func FuzzAnswers(f *testing.F) {
	for output := range outputs {
		f.Add(output)
	}
	f.Add(`{"cells": [-27, -85, 2]}` + "\n" + `{"raised": "\u001b[2J"}`)
	f.Fuzz(func(t *testing.T, output string) {
		if boards := findBoards(output + "\nthen\n" + sample.list()); !strings.Contains(output, "\x1b") && utf8.ValidString(output) && !slices.Contains(boards, sample) {
			t.Errorf("%q hides the board after it", output)
		}
		for _, form := range []form{function{}, filter{}} {
			for _, pushes := range [][]push{{{}}, {{}, {}}} {
				answers := form.answers(pushes, output, nil)
				if len(answers) > len(pushes) {
					t.Errorf("%d pushes have %d answers", len(pushes), len(answers))
				}
				for _, a := range answers {
					if text := a.text().En; text != wording.SanitizeLines(text) || len(text) > 4000 {
						t.Errorf("%q is not fit for a report", text)
					}
				}
			}
		}
	})
}
