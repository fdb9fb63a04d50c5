package sheet

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var (
	changedBySpreadsheets = []string{
		"=1+1", "+34", "-ana", "@ana", "\tana", "\rana", " =1", "＝1", "'tis", "007", "０７", "1e5", "1E-5", "1.50", "123456789012",
		"3-4", "1/2", "10:30", "5 pm", "50%", "$5", "(5)", "sept2", "March 2026", "2026-03-01T10:00", "true", "FALSE",
	}
	keptBySpreadsheets = []string{"", "ana", "José", "李小龙", "a=b", "may", "marco1", "bot2", "4B", "20231234", "Class 4", `say "hi", twice`, "true-blue"}
)

func TestTextStaysText(t *testing.T) {
	for _, text := range changedBySpreadsheets {
		if got := textCell(text); got != "'"+text {
			t.Errorf("%q: got %q, want it after an apostrophe", text, got)
		}
	}
	for _, text := range keptBySpreadsheets {
		if got := textCell(text); got != text {
			t.Errorf("%q: got %q, want it unchanged", text, got)
		}
	}
}

func TestSemicolonsAreQuoted(t *testing.T) {
	if got, want := string(encodeRow([]string{"a;=1", "", "b,c", "d"})), `"a;=1",,"b,c",d`+"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzCSV reads a sheet as a script would: with no care for the byte-order mark, and by the
// names of its columns.
func FuzzCSV(f *testing.F) {
	for _, text := range append(changedBySpreadsheets, keptBySpreadsheets...) {
		f.Add(text, "it answered:\n"+text)
	}
	f.Fuzz(func(t *testing.T, text, note string) {
		contest := &gamesv1.Contest{Title: text, Standings: []*gamesv1.ContestStanding{{Rank: 1, Player: text, Points: 2.5, Program: text, Note: note}}}
		data := contestForScripts(contest, English).CSV()
		text = strings.ReplaceAll(Text(text).printable(), "\n", " ")
		rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
		if err != nil || len(rows) != 2 || bytes.Count(data, []byte("\n")) != 2 {
			t.Fatalf("%q is not two rows on two lines: %v", data, err)
		}
		cells := map[string]string{}
		for i, cell := range rows[1] {
			if strings.IndexAny(cell, "=+-@\t\r") == 0 {
				t.Errorf("a spreadsheet may run %q", cell)
			}
			cells[rows[0][i]] = strings.TrimPrefix(cell, "'")
		}
		if cells["rank"] != "1" || cells["points"] != "2.5" || cells["player"] != text || cells["title"] != text {
			t.Errorf("%q reads back as %q", text, cells)
		}
	})
}
