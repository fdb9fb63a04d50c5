package gamerecord

import (
	"context"
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const sample = `gamesd-record 1
game 2048-random
seat 1 player ana
match 7k3m9q2x4b sequence 3
start 0,0,0,0/0,2,0,0/0,0,0,0/0,2,0,0:0:2048
1. up +2@4,4
2. left +4@2,3
result unfinished
`

// sample2 has all that format 2 adds.
const sample2 = `gamesd-record 2
game diamantes
seat 1 machine medium
seat 2 machine hard
retry 65cr2q28y3
match 7k3m9q2x4b sequence 2
clock 2d+1m30s
left 4m10.25s 2d
start 4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3:1:0:2
1. 4,2
result refuted win loss
`

// randomRecord is a seeded game of at most so many moves.
func randomRecord(game engine.Game, options engine.Options, seed uint64, moves int) Record {
	rng := rand.New(rand.NewPCG(seed, 0))
	start, _ := game.New(options, rng)
	r := Record{Line: engine.NewLine(game, start), Seats: []*stored.Seat{{Player: "ana"}, {Level: "easy"}}[:game.Info().Seats]}
	for !r.Line.Status().Over() && r.Line.Len() < moves {
		legal := r.Line.Position().Moves()
		r.Line, _ = r.Line.Play(legal[rng.IntN(len(legal))], engine.Chance{Rand: rng})
	}
	if r.Line.Status().Over() {
		r.Reason, r.Results = match.Outcome(r.Line.Status())
	}
	return r
}

func wantSame(t *testing.T, given, clean string) {
	t.Helper()
	r, err := Parse([]byte(given), catalog.Games(), noYield)
	if err != nil || r.String() != clean {
		t.Fatalf("%.300q\ndid not read as\n%.300s\n%v", given, clean, err)
	}
}

func TestRecordsReadBackInEveryFormThatPeopleSave(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(s string) string {
			s, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
			return s
		}
	}
	forms := map[string]func(string) string{
		"clean":       strings.Clone,
		"CRLF":        strings.NewReplacer("\n", "\r\n").Replace,
		"CR":          strings.NewReplacer("\n", "\r").Replace,
		"BOM":         func(s string) string { return "\ufeff" + s },
		"UTF-16LE":    utf16(unicode.LittleEndian),
		"UTF-16BE":    utf16(unicode.BigEndian),
		"capitals":    strings.ToUpper,
		"spaced":      strings.NewReplacer(" ", " \t\u00a0", "\n", " \n\n  ").Replace,
		"no last end": strings.TrimSpace,
		"one line":    strings.NewReplacer("\n", " ").Replace,
		"word a line": strings.NewReplacer(" ", "\n").Replace,
		"cut at 30":   func(s string) string { return regexp.MustCompile(`.{30}`).ReplaceAllString(s, "$0\n") },
		"commented":   strings.NewReplacer("\n", " # 1. note\n").Replace,
		"full-width":  width.Widen.String,
		"ideographic": strings.NewReplacer(",", "、", ".", "。").Replace,
		"web page":    strings.NewReplacer("-", "–", " ", "\u200b \u200b", "\n", "\u200e\n").Replace,
		"tight":       strings.NewReplacer(". ", ".").Replace,
	}
	for _, mark := range []string{"?", "??", "!", "!!", "!?", "?!", " ??", " !", "？？", " ⁉"} {
		forms["move and "+mark] = func(s string) string { return regexp.MustCompile(`(?m)^\d+\. \S+`).ReplaceAllString(s, "${0}"+mark) }
		forms["line and "+mark] = func(s string) string { return regexp.MustCompile(`(?m)^\d+\. .+`).ReplaceAllString(s, "${0}"+mark) }
	}
	records := []string{sample, sample2, randomRecord(catalog.Games()[2], engine.Options{"size": 30}, 1, 20).String()}
	for _, game := range catalog.Games() {
		for seed, moves := range []int{0, 7, 2000} {
			records = append(records, randomRecord(game, nil, uint64(seed), moves).String())
		}
	}
	for name, form := range forms {
		t.Run(name, func(t *testing.T) {
			for _, clean := range records {
				wantSame(t, form(clean), clean)
			}
		})
	}
}

func TestABadRecordNamesItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"gamesd-record", "hello", "line 1: this is no game record"},
		{"record 1", "record 3", "line 1: the record is of format 3"},
		{"2048-random", "chess", "line 2: there is no game"},
		{"match 7", "retry 7k3m match 7", "line 4: found \"7k3m\" where a match's id"},
		{"start", "clock 5+3 start", "line 5: found \"5+3\" where a clock"},
		{"start", "clock 31d start", "line 5: a clock of 744h0m0s is out of range"},
		{"start", "clock 65535d start", "line 5: a clock of"},
		{"start", "clock 5m+3s left start", "line 5: found \"start\" where a seat's time"},
		{"start", "clock 5m+3s left -1s start", "line 5: found \"-1s\" where a seat's time"},
		{"player ana", "machine clever", "line 3: there is no level"},
		{"seat 1", "seat 2", "line 3: found \"2\" where \"seat 1\""},
		{"sequence 3", "sequence 99999999999999999999", "line 4: found"},
		{"0,2,0,0/0,0", "0,3,0,0/0,0", "line 5: the start is no position"},
		{"1. up", "1. north", "line 6: move 1 cannot be made"},
		{"1. up", "1. ??", "line 6: move 1 cannot be made"},
		{"1. up", "1. up ?? left", "line 6: move 1 cannot be made"},
		{"+2@4,4", "??", "line 6: move 1 cannot be made: the new tile is missing"},
		{"+2@4,4", "+2@1,2 ??", "line 6: move 1 cannot be made: the new tile cannot appear"},
		{"+2@4,4", "+2@4,? 4", "line 6: move 1 cannot be made"},
		{"+2@4,4", "+2@4,4 ???", "line 6: move 1 cannot be made"},
		{" +2@4,4", "", "line 6: move 1 cannot be made"},
		{"+2@4,4", "+2@1,2", "line 6: move 1 cannot be made"},
		{"2. left", "3. left", "line 7: found \"3.\" where move \"2.\""},
		{"left", "l\x00e\x00", "line 7: it holds a zero byte"},
		{"left", "l\xffft", "line 7: move 2 cannot be made"},
		{"unfinished", "played-out win", "line 8: the result"},
		{"unfinished", "resigned win", "line 8: the result"},
		{"unfinished\n", "unfinished\n" + sample, "line 8: the result"},
	} {
		_, err := Parse([]byte(strings.Replace(sample, c[0], c[1], 1)), catalog.Games(), noYield)
		if !errors.Is(err, refusal.InvalidRecord) || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("with %q for %q: got %v, want %s", c[1], c[0], err, c[2])
		}
	}
}

func TestARecordCutAnywhereIsRefused(t *testing.T) {
	for end := range len(sample) - 1 {
		if _, err := Parse([]byte(sample[:end]), catalog.Games(), noYield); err == nil {
			t.Errorf("took %q", sample[:end])
		}
	}
}

func TestTheLongestMatchFitsTheLimit(t *testing.T) {
	const longestMove = "49998. right +2@4,4\n"
	if size := len(sample) + match.MaxEvents*len(longestMove); size > MaxSize {
		t.Errorf("an export may take %d bytes, and would not import", size)
	}
}

func FuzzRecord(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte(sample2))
	f.Add([]byte(judged))
	f.Add([]byte(width.Widen.String(judged)))
	f.Add([]byte(width.Widen.String(strings.NewReplacer("up", "up?!", "2,3", "2、3\u200b ??").Replace(sample))))
	for _, game := range catalog.Games() {
		f.Add([]byte(randomRecord(game, nil, 1, 30).String()))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		wantHarmlessLog(t, string(data))
		r, err := Parse(data, catalog.Games(), noYield)
		if err == nil {
			wantSame(t, r.String(), r.String())
		} else if !utf8.ValidString(err.Error()) || !errors.Is(err, refusal.InvalidRecord) && !errors.Is(err, ErrTooLarge) {
			t.Errorf("the error %q is no refusal", err)
		}
	})
}

func noYield() error { return nil }

func TestParsingStopsWhenItsYieldFails(t *testing.T) {
	if _, err := Parse([]byte(sample), catalog.Games(), func() error { return context.Canceled }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
