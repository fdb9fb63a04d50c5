package render

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/proto"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var update = flag.Bool("update", false, "write the golden files again")

func parseText[M proto.Message](t *testing.T, m M, text string) M {
	t.Helper()
	if err := prototext.Unmarshal([]byte(text), m); err != nil {
		t.Fatal(err)
	}
	return m
}

// checkGolden compares text with a golden file, which -update writes first.
func checkGolden(t *testing.T, golden, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(golden, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	want, _ := os.ReadFile(golden)
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", golden, diff)
	}
}

// TestMatches draws each testdata/NAME.textpb on several screens, as NAME.golden has it.
func TestMatches(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.textpb")
	if len(paths) == 0 {
		t.Fatal("there are no matches in testdata")
	}
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		m := parseText(t, &gamesv1.Match{}, string(text))
		draw := func(s Screen) string { return s.Moved(m, m.GetLastMove()) + s.Match(m) }
		narrow := draw(Screen{Width: 24})
		got := "== piped\n" + draw(Screen{}) + "== 24 columns\n" + narrow +
			"== 256 colours, without them\n" + ansi.Strip(draw(Screen{Colors: colorprofile.ANSI256})) +
			"== 32 columns\n" + draw(Screen{Width: 32}) + "== 16 columns\n" + draw(Screen{Width: 16}) +
			"== 16 colours\n" + strings.ReplaceAll(draw(Screen{Colors: colorprofile.ANSI}), "\x1b", "␛")
		checkGolden(t, strings.TrimSuffix(path, "textpb")+"golden", got)
		for line := range strings.Lines(narrow) {
			if ansi.StringWidth(line) > 24 {
				t.Errorf("%s: too wide for the screen: %q", path, line)
			}
		}
	}
}

func TestEndings(t *testing.T) {
	const seats = `game: "diamantes" state: MATCH_STATE_OVER seats {player: "ana"} seats {player: "ben"} `
	for match, want := range map[string]string{
		`your_seats: 1 outcome {results: [RESULT_WIN, RESULT_LOSS] reason: OUTCOME_REASON_PLAYED_OUT}`:      "You win!",
		`your_seats: 2 outcome {results: [RESULT_WIN, RESULT_LOSS] reason: OUTCOME_REASON_TIMED_OUT}`:       "You lose on time.",
		`outcome {results: [RESULT_LOSS, RESULT_WIN] reason: OUTCOME_REASON_RESIGNED}`:                      "ben wins by resignation.",
		`your_seats: [1, 2] outcome {results: [RESULT_WIN, RESULT_LOSS] reason: OUTCOME_REASON_PLAYED_OUT}`: "ana wins.",
		`your_seats: 1 outcome {results: [RESULT_DRAW, RESULT_DRAW] reason: OUTCOME_REASON_REPETITION}`:     "A draw by repetition.",
		`your_seats: 1 outcome {reason: OUTCOME_REASON_CANCELLED}`:                                          "The match was cancelled, and is not scored.",
	} {
		if got := (Screen{}).Status(parseText(t, &gamesv1.Match{}, seats+match)); got != want+"\n" {
			t.Errorf("%s: got %q, want %q", match, got, want)
		}
	}
}

func TestTablesFitTheScreen(t *testing.T) {
	header, rows := []string{"GAME", "PLAYERS", "STATE"}, [][]string{{"alak", "José vs 李", "waiting for someone to come"}}
	for width, want := range map[int]string{
		0:  "GAME  PLAYERS     STATE\nalak  José vs 李  waiting for someone to come\n",
		40: "GAME  PLAYERS     STATE\nalak  José vs 李  waiting for someone to\n                  come\n",
		30: "alak\n  players: José vs 李, state:\n  waiting for someone to come\n",
	} {
		if got := (Screen{Width: width}).table(header, rows); got != want {
			t.Errorf("in %d columns, got:\n%swant:\n%s", width, got, want)
		}
	}
}

func TestSparkline(t *testing.T) {
	for _, c := range []struct {
		values    []float64
		low, high float64
		want      string
	}{
		{[]float64{-7, 0, 7}, -7, 7, "▁▄█"},
		{[]float64{0, 0}, 0, 0, "▄▄▄▄"},
		{[]float64{0, 0, 0, 4, 4, 6, 7, 7}, 0, 7, "▁▃▆█"},
		{[]float64{7, 7, 7, 7, 7, 7, 7, 0}, 0, 7, "███▁"},
	} {
		if got := (Screen{}).sparkline(c.values, c.low, c.high, 4); got != c.want {
			t.Errorf("%v: got %s, want %s", c.values, got, c.want)
		}
	}
}
