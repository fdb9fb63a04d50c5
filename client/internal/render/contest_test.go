package render

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// drawContest draws a contest on a screen so wide, and checks that it fits, with colours or without.
func drawContest(t *testing.T, c *gamesv1.Contest, width int) string {
	t.Helper()
	game := &gamesv1.Game{SeatCount: 2}
	if strings.HasPrefix(c.GetGame(), "2048") {
		game.SeatCount = 1
	}
	text := Screen{Width: width}.Contest(c, game)
	if colored := ansi.Strip(Screen{Width: width, Colors: colorprofile.ANSI256}.Contest(c, game)); colored != text {
		t.Errorf("in %d columns, colours change the text to:\n%s", width, colored)
	}
	for line := range strings.Lines(text) {
		if width > 0 && ansi.StringWidth(line) > width {
			t.Errorf("too wide for %d columns: %q", width, line)
		}
	}
	return text
}

// TestContests draws each testdata/contests/NAME.textpb on three screens, as NAME.golden has it.
func TestContests(t *testing.T) {
	paths, _ := filepath.Glob("testdata/contests/*.textpb")
	if len(paths) == 0 {
		t.Fatal("there are no contests in testdata")
	}
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		c := parseText(t, &gamesv1.Contest{}, string(text))
		checkGolden(t, strings.TrimSuffix(path, "textpb")+"golden",
			"== piped\n"+drawContest(t, c, 0)+"== 80 columns\n"+drawContest(t, c, 80)+"== 50 columns\n"+drawContest(t, c, 50))
	}
}

func TestAClassFitsEightyColumns(t *testing.T) {
	const entrants = 30
	c := &gamesv1.Contest{
		Id: "k7m2qx9abc", State: gamesv1.ContestState_CONTEST_STATE_OVER, Game: "alak", Organiser: "teacher", Deals: 2,
		Clock:        durationpb.New(time.Second),
		EntrantCount: entrants, PairingCount: 1740, DecidedCount: 1740,
	}
	for i := range int32(entrants) {
		// Each takes 3½ points from everyone below, and ½ from everyone above.
		above, below := i, entrants-1-i
		standing := &gamesv1.ContestStanding{
			Rank: i + 1, Player: fmt.Sprint([]string{"homework_3_student_no_", "李小龙", "ana"}[i%3], i+1),
			Wins: 3 * below, Draws: entrants - 1, Losses: 3 * above, Points: 3.5*float64(below) + 0.5*float64(above), SonnebornBerger: 1234.25,
			Share: &gamesv1.Estimate{Mean: new(0.5), Low: new(0.25), High: new(1.0)},
		}
		for j := range int32(entrants) {
			cell := &gamesv1.CrosstableCell{Points: 0.5, Games: 4}
			if j > i {
				cell.Points = 3.5
			}
			standing.Crosstable = append(standing.Crosstable, cell)
		}
		c.Standings = append(c.Standings, standing)
	}
	checkGolden(t, "testdata/contests/class.golden", drawContest(t, c, 80))
}
