package console

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

func TestAViewFitsAndShowsTheCursor(t *testing.T) {
	for _, line := range []string{"new alak vs Александр --clock 30s", "new alak vs 王小明王小明王小明 --clock 30s", strings.Repeat("e\u0301", 30)} {
		for at := range line {
			for columns := 3; columns < 50; columns++ {
				text, cursor := draft{line[:at], line[at:]}.view(columns)
				if width := ansi.StringWidth(text); width > columns || cursor > width || !utf8.ValidString(text) {
					t.Fatalf("%q at %d in %d columns: %q, with the cursor at %d", line, at, columns, text, cursor)
				}
			}
		}
	}
	if text, cursor := (draft{"vs 王小明", " --clock"}).view(10); text != "{小明 --c}" || cursor != 5 {
		t.Errorf("got %q, with the cursor at %d", text, cursor)
	}
}

func TestSearch(t *testing.T) {
	past := []string{"new alak vs Александр --clock 30s", "block Jose\u0301", "new alak vs 王小明 --clock 30s", "board"}
	for keys, want := range map[string]string{
		"30s":                        "new alak vs 王小明 --clock |30s",
		"30s" + ctrlR:                "new alak vs Александр --clock |30s",
		"30s" + ctrlR + ctrlR:        "new alak vs Александр --clock |30s",
		"30s" + ctrlR + ctrlS:        "new alak vs 王小明 --clock |30s",
		"сан":                        "new alak vs Алек|сандр --clock 30s",
		"小я" + backspace + "明":       "new alak vs 王|小明 --clock 30s",
		"e\u0301" + backspace + "bo": "|board",
		"b" + backspace + backspace:  "half|",
		"я":                          "half|",
	} {
		line := draft{before: "half"}
		s := newSearch(past, line)
		for _, key := range keys {
			line, _ = s.press(string(key), line)
		}
		if got := line.before + "|" + line.after; got != want || s.failed != (keys == "я") {
			t.Errorf("%q: got %q (failed: %v), want %q", keys, got, s.failed, want)
		}
	}
}

func TestCompletionKeepsWholeCharacters(t *testing.T) {
	for want, candidates := range map[string][]string{
		"block Алекс":  {"Александр", "Алексей"},
		"block Алла ":  {"Алла"},
		"block Ал":     {"Алла", "АЛИК"},
		"block Алjos":  {"Алjose\u0301", "Алjosa"},
		"block Алjose": {"Алjose", "Алjosep"},
	} {
		if got := (draft{"block Ал", "!"}).completed(candidates); got != (draft{want, "!"}) {
			t.Errorf("%q: got %q, want %q", candidates, got, want)
		}
	}
}

func TestCandidatesAreListedInColumns(t *testing.T) {
	if got, want := listCandidates([]string{"王小明", "ana", "Алла"}, 16), "王小明  Алла\nana\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	var many []string
	for i := range maxListed + 7 {
		many = append(many, fmt.Sprint(i))
	}
	if got := listCandidates(many, 1); !strings.HasSuffix(got, "\n99\nand 7 more\n") {
		t.Errorf("got %q", got)
	}
}
