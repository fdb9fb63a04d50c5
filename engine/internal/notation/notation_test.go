package notation_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine/internal/notation"
)

func TestFields(t *testing.T) {
	for text, want := range map[string][]string{
		"":        {""},
		"Ab :\tC": {"ab", "c"},
		"a:":      {"a", ""},
		"a:b:c":   nil,
	} {
		if got, ok := notation.Fields(text, 2); !slices.Equal(got, want) || ok != (want != nil) {
			t.Errorf("Fields(%q) = %q, %t, want %q", text, got, ok, want)
		}
	}
}

func TestParseNumber(t *testing.T) {
	huge := strings.Repeat("9", 50)
	for text, want := range map[string]int{"7": 7, "\t+7\n": 7, "007": 7, "-7": -7, huge: math.MaxInt, "-" + huge: math.MinInt} {
		if got, ok := notation.ParseNumber(text); !ok || got.Value != want {
			t.Errorf("ParseNumber(%q) = %d, %t, want %d", text, got.Value, ok, want)
		}
	}
	for _, text := range []string{"", "-", "1.0", "1e3", "0x10", "1_000", "1 2", huge + "x", huge + "x9"} {
		if got, ok := notation.ParseNumber(text); ok {
			t.Errorf("ParseNumber(%q) = %d, want no number", text, got.Value)
		}
	}
	if got, _ := notation.ParseNumber(huge); !strings.HasPrefix(got.String(), huge[:40]) || len(got.String()) >= len(huge) {
		t.Errorf("a huge number is shown as %s", got)
	}
}

func TestPair(t *testing.T) {
	for want, texts := range map[[2]int][]string{
		{14, 2}:  {"14,2", "14 2", "14\t2", "14;2", "14-2", "14- 2", "14 - 2", "14\t-\t2", " ( 14 , 2 ) ", "+14 +2"},
		{14, -2}: {"14 -2", "14,-2", "14--2"},
		{-1, 2}:  {"-1 2", "-1-2"},
	} {
		for _, text := range texts {
			if first, second, ok := notation.Pair(text); !ok || [2]int{first.Value, second.Value} != want {
				t.Errorf("Pair(%q) = %v, %v, %t, want %v", text, first, second, ok, want)
			}
		}
	}
	for _, text := range []string{"", "4", "42", "4,", ",2", "4 -", "4,,2", "4,2,1", "4 2 1", "(4,2", "4,2)", "4x2", "4+2", "a,2", "é,2", "4.5,2"} {
		if first, second, ok := notation.Pair(text); ok {
			t.Errorf("Pair(%q) = %v, %v, want no pair", text, first, second)
		}
	}
}

func TestGrid(t *testing.T) {
	for _, text := range []string{"1,2/3", " 1 , 2 / 3 ", "[[1,2],[3]]", "[ [1, 2] ,\r\n [3], ]"} {
		if grid, err := notation.Grid(text, 2); fmt.Sprint(grid) != "[[1 2] [3]]" {
			t.Errorf("Grid(%q) = %v, %v", text, grid, err)
		}
	}
	for text, cause := range map[string]string{
		" ":             "the board is missing",
		"1/2/3":         "more than 2 rows",
		"[[1],[2],[3]]": "more than 2 rows",
		"1/1,2,3":       "row 2 has 3 cells",
		"1/2,x":         `row 2 holds "x"`,
		"1,2/":          `row 2 holds ""`,
		"[1,2]":         "list of lists",
		"[[1,2]":        "list of lists",
	} {
		if _, err := notation.Grid(text, 2); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Grid(%q) = %v, want an error with %q", text, err, cause)
		}
	}
}
