package gamerecord

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const judged = `gamesd-record 1
game diamantes
seat 1 player ana
seat 2 player ben
start 4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3:1:0:0
1. 4,2  # 13.2ms
#> Depth 4 – ＃1
#>
#> 	value 2
2. 3,2  # 0ms
result resigned loss win  # 1041.007ms
#>   Error
`

func parse(t *testing.T, text string) Record {
	t.Helper()
	r, err := Parse([]byte(text), catalog.Games(), noYield)
	if err != nil {
		t.Fatalf("%.300q: %v", text, err)
	}
	return r
}

func TestTurnsReadBackThroughEditsAndDamage(t *testing.T) {
	const unknown = match.UnknownTime
	times, logs := []int64{13200, 0, 1041007}, []string{"Depth 4 – ＃1\n\n\tvalue 2\n", "", "  Error\n"}
	wantSame(t, judged, judged)
	for name, c := range map[string]struct {
		edits []string
		times []int64
		logs  []string
	}{
		"clean":         {nil, times, logs},
		"CRLF":          {[]string{"\n", "\r\n"}, times, logs},
		"spaced":        {[]string{"\n", "\n\n  ", "ms", " MS"}, times, logs},
		"full-width":    {[]string{"# 13.2ms", width.Widen.String("# 13.2ms"), "#> ", "＃\u200b＞\u3000"}, times, logs},
		"marked":        {[]string{"4,2  # 13.2ms", "4,2 ??\n# 13.2ms is slow\n# 5ms would do\n# why?"}, times, logs},
		"wrapped":       {[]string{". ", ".\n", "resigned ", "resigned\n"}, times, logs},
		"before a move": {[]string{"start", "# 7ms\n#> hello\nstart"}, times, logs},
		"damaged times": {[]string{"13.2ms", "-13.2ms", "# 0ms", "# 99999999999999999999ms"}, []int64{unknown, unknown, 1041007}, logs},
		"no logs":       {[]string{"#>", "#"}, times, nil},
	} {
		got := parse(t, strings.NewReplacer(c.edits...).Replace(judged)).Turns
		if !proto.Equal(got, &stored.Turns{Microseconds: c.times, Logs: c.logs}) {
			t.Errorf("%s: got %v", name, got)
		}
	}
	if got := parse(t, strings.ReplaceAll(judged, "#", "# note")).Turns; got != nil {
		t.Errorf("other comments read as %v", got)
	}
}

func TestAGameThatWasPlayedOutHasNoFailedTurn(t *testing.T) {
	r := randomRecord(catalog.Games()[2], nil, 1, 2000)
	wantSame(t, r.String()+"# 5ms\n#> bye\n", r.String())
}

// wantHarmlessLog checks that a log in every turn leaves the game and the times as they were.
func wantHarmlessLog(t *testing.T, log string) {
	t.Helper()
	r := parse(t, judged)
	r.Turns.Logs = slices.Repeat([]string{log}, 3)
	text := r.String()
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool {
		return r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp)
	}) {
		t.Errorf("%q is not plain text", text)
	}
	read := parse(t, text)
	r.Turns.Logs, read.Turns.Logs = nil, nil
	if read.String() != r.String() {
		t.Errorf("the log %q made the record\n%s", log, read)
	}
}

func TestNoLogChangesTheGame(t *testing.T) {
	for _, before := range []string{"", "\n", "\r", "\r\n", "\n\r", "\v", "\f", "\u0085", "\u2028", "\u2029", "\x00", "\xff\xfe", "\xe2\x80", "\x1b[2J", "\x1b]0;x\a", "\u009b"} {
		for _, text := range []string{"", "result agreed draw draw", "3. 1,1", "# 5ms", "5ms"} {
			wantHarmlessLog(t, before+text+before)
		}
	}
	if got := plainText("\x1b[1;31mred\x1b[0m\r10%\u202e\xff"); got != "red\n10%\ufffd" {
		t.Errorf("got %q", got)
	}
}

func TestARecordLeavesOutTheTurnsThatDoNotFit(t *testing.T) {
	r := randomRecord(catalog.Games()[2], engine.Options{"size": 30}, 1, 20)
	bare := r.String()
	r.Turns = &stored.Turns{Microseconds: slices.Repeat([]int64{1500}, 20)}
	timed := r.String()
	r.Turns.Logs = []string{strings.Repeat("\n", MaxSize/3)}
	if r.String() != timed || timed == bare {
		t.Error("a record with too long a log does not have just its times")
	}
	r.Turns.Logs, r.Comments = nil, []string{strings.Repeat("x", MaxSize-len(bare)-len("# \n"))}
	if text := r.String(); len(text) != MaxSize || parse(t, text).String() != bare {
		t.Errorf("a record with no room for times has %d bytes", len(text))
	}
}

func TestOnlySoMuchOfTheLogsIsRead(t *testing.T) {
	logs := parse(t, judged+strings.Repeat("#> again\n", 100_000)).Turns.GetLogs()
	if size := len(strings.Join(logs, "")); size > maxLogBytes || size < maxLogBytes-len("again\n") {
		t.Errorf("read %d bytes", size)
	}
}
