package render

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var colorDepths = map[string]Screen{
	"no":  {},
	"8":   {Colors: colorprofile.ANSI},
	"256": {Colors: colorprofile.ANSI256},
}

const largeTiles = `g2048 {target: 32768
	rows {cells: [16384, 16384, 16384, 32768]} rows {cells: [1024, 2048, 4096, 8192]}
	rows {cells: [128, 256, 512, 64]} rows {cells: [0, 8, 16, 2]}}`

// gemBoard has every value in every row.
func gemBoard(size int) *gamesv1.Position {
	board := &gamesv1.DiamantesBoard{}
	for r := range size {
		board.Rows = append(board.Rows, &gamesv1.DiamantesRow{})
		for c := range size {
			board.Rows[r].Cells = append(board.Rows[r].Cells, int32((r+c)%size+1))
		}
	}
	return &gamesv1.Position{Board: &gamesv1.Position_Diamantes{Diamantes: board}}
}

func TestBoardsFitNarrowScreens(t *testing.T) {
	position := func(text string) *gamesv1.Position { return parseText(t, &gamesv1.Position{}, text) }
	slots := func(count int) *gamesv1.Position {
		return position("alak {slots: [0, " + strings.Repeat("1, ", count-2) + "2]}")
	}
	for _, c := range []struct {
		game     string
		position *gamesv1.Position
		last     string
		from     int    // the least width
		want     string // a pattern for every width from that
	}{
		{"2048", position(largeTiles), "g2048 {appeared {row: 4 column: 4}}", 15, `(?s)32(768|k).*128.*\[2\]`},
		{"2048", position(largeTiles), "g2048 {appeared {row: 4 column: 4}}", 19, `(?s)1024.*8192.*128.*\[2\]`},
		{"2048", position(largeTiles), "", 23, `16384.*16384.*16384.*32768`},
		{"alak", slots(11), "move {alak {from_slot: 0 to_slot: 10}}", 4, `(?s)\(_\).*\[o\]`},
		{"alak", slots(11), "", 24, `0 +1 .* 9 10\n`},
		{"alak", slots(32), "move {alak {from_slot: 0 to_slot: 31}}", 4, `(?s)\(_\).*\[o\]`},
		{"diamantes", gemBoard(6), "move {diamantes {row: 1 column: 6}}", 14, `\[6\]`},
		{"diamantes", gemBoard(9), "move {diamantes {row: 1 column: 1}}", 20, `\[1\] *2`},
		{"diamantes", gemBoard(12), "move {diamantes {row: 1 column: 12}}", 30, `(?s)\[12\]|\[c\].*c=12`},
	} {
		for depth, s := range colorDepths {
			for s.Width = c.from; s.Width <= 100; s.Width++ {
				board := ansi.Strip(s.Board(c.game, c.position, parseText(t, &gamesv1.Moved{}, c.last)))
				if !s.fits(strings.Split(board, "\n")) || strings.Contains(board, ">") || !regexp.MustCompile(c.want).MatchString(board) {
					t.Fatalf("in %d columns and %s colours, want %#q, uncut:\n%s", s.Width, depth, c.want, board)
				}
			}
		}
	}
}

func TestABoardIsNeverCutInsideAValue(t *testing.T) {
	values := regexp.MustCompile(`\w+`)
	for game, p := range map[string]*gamesv1.Position{"2048": parseText(t, &gamesv1.Position{}, largeTiles), "diamantes": gemBoard(40)} {
		for depth, s := range colorDepths {
			for s.Width = 1; s.Width < 15; s.Width++ {
				whole, board := gameViews[game].board(s, p, nil), ansi.Strip(s.Board(game, p, nil))
				if !strings.Contains(board, "Widen") {
					t.Fatalf("there is no notice in:\n%s", board)
				}
				for i, line := range strings.Split(board, "\n")[:len(whole)] {
					got, want := values.FindAllString(line, -1), values.FindAllString(ansi.Strip(whole[i]), -1)
					if len(line) > s.Width || !slices.Equal(got, want[:len(got)]) {
						t.Errorf("in %d columns and %s colours, %q was cut to %q", s.Width, depth, want, line)
					}
				}
			}
		}
	}
}

func TestCellsCanBeToldApart(t *testing.T) {
	for depth, s := range colorDepths {
		tiles := []colorPair{s.tileColor(0)}
		for value := int32(2); value <= 32768; value *= 2 {
			tiles = append(tiles, s.tileColor(value))
			if background := s.tileColor(value).background; background == s.gridColor() || background == tiles[0].background {
				t.Errorf("in %s colours, %d looks like no tile", depth, value)
			}
		}
		for _, pairs := range [][]colorPair{tiles[1:], s.colorPairs(gemColors)} {
			for i, pair := range pairs {
				if slices.Index(pairs, pair) < i || i > 0 && pair.background == pairs[i-1].background {
					t.Errorf("in %s colours, %v is like an earlier cell", depth, pair)
				}
				if s.Colors == colorprofile.ANSI && pair.background >= brightBlack {
					t.Errorf("8 colours do not have %v", pair)
				}
				if ratio := contrast(pair); ratio < 2.9 {
					t.Errorf("in %s colours, %v has a contrast of %.1f", depth, pair, ratio)
				}
			}
		}
	}
}

// contrast returns WCAG's ratio for a pair, with the basic colours as xterm has them.
func contrast(pair colorPair) float64 {
	xterm := []ansi.HexColor{
		"#000000", "#cd0000", "#00cd00", "#cdcd00", "#0000ee", "#cd00cd", "#00cdcd", "#e5e5e5",
		"#7f7f7f", "#ff0000", "#00ff00", "#ffff00", "#5c5cff", "#ff00ff", "#00ffff", "#ffffff",
	}
	luminance := func(c color) float64 {
		r, g, b, _ := c.RGBA()
		if int(c) < len(xterm) {
			r, g, b, _ = xterm[c].RGBA()
		}
		linear := func(v uint32) float64 { return math.Pow(float64(v)/0xffff, 2.2) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	text, background := luminance(pair.text), luminance(pair.background)
	return max(text, background) / min(text, background)
}

func TestTextColorsStayApart(t *testing.T) {
	for _, depth := range []string{"8", "16"} {
		seen := map[string]bool{}
		for _, c := range []color{grey, red, green, blue, amber} {
			style := colorDepths[depth].foreground(c).String()
			if seen[style] || strings.Contains(style, "38;") || depth == "8" && strings.Contains(style, "9") {
				t.Errorf("in %s colours, %d is %q", depth, c, style)
			}
			seen[style] = true
		}
	}
}

func TestScreensWithFewerCharacters(t *testing.T) {
	draw := func(s Screen) string {
		return fmt.Sprintln(s.sparkline([]float64{-1, 0, 1}, -1, 1, 3), s.formatHalves(0.5), s.formatHalves(12.5), s.formatHalves(3), s.shorten("student-number-17", 12))
	}
	for s, want := range map[Screen]string{
		{}:                "▁▄█ ½ 12½ 3 studen…er-17\n",
		{BasicFont: true}: "_-^ ½ 12½ 3 stude...r-17\n",
		{ASCII: true}:     "_-^ 0.5 12.5 3 stude...r-17\n",
	} {
		if got := draw(s); got != want {
			t.Errorf("%+v: got %q, want %q", s, got, want)
		}
	}
	for _, s := range colorDepths {
		s.ASCII = true
		if board := s.Board("2048", parseText(t, &gamesv1.Position{}, largeTiles), nil); strings.ContainsFunc(board, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("this is not ASCII:\n%s", board)
		}
	}
}
