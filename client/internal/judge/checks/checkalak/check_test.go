//go:build unix

package checkalak_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/checks/checkalak"
	"github.com/gamesd/gamesd/client/internal/judge/checks/checkstest"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
)

var patient = checkalak.WithTimeLimit(time.Minute)

// sample returns a right program, with each pair of edits made: the old text, then the new.
func sample(t testing.TB, name string, edits ...string) string {
	t.Helper()
	sandboxtest.Require(t, map[string]string{"c": "cc", "cpp": "c++", "py": "python3", "java": "javac", "js": "node"}[name[strings.Index(name, ".")+1:]])
	archive, err := txtar.ParseFile("testdata/right.txtar")
	if err != nil {
		t.Fatal(err)
	}
	program := string(archive.Files[slices.IndexFunc(archive.Files, func(f txtar.File) bool { return f.Name == name })].Data)
	for edit := range slices.Chunk(edits, 2) {
		program = checkstest.Edit(t, program, edit[0], edit[1])
	}
	return program
}

func check(t testing.TB, assignment checks.Assignment, seed int64, name string, edits ...string) *checks.Report {
	t.Helper()
	return checkstest.Check(t, assignment, seed, map[string]string{name: sample(t, name, edits...)})[name]
}

func finding(report *checks.Report, id string) checks.Finding {
	return report.Findings[slices.IndexFunc(report.Findings, func(f checks.Finding) bool { return f.ID == id })]
}

func unjudged(report *checks.Report) (ids []string) {
	for _, f := range report.Findings {
		if f.Verdict == checks.Unjudged {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

func TestRightProgramsPass(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ seeds, notes int }{
		"plain.c": {3, 0}, "banner.py": {3, 1}, "Spaced.java": {3, 0}, "lista.py": {1, 0}, "tokens.cpp": {1, 0}, "events.js": {1, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range int64(test.seeds) {
				report := check(t, patient, seed, name)
				checkstest.Want(t, name, report)
				if len(report.Notes) != test.notes {
					t.Errorf("the notes are %q, want %d", report.Notes, test.notes)
				}
			}
		})
	}
}

// Parts of plain.c that several tests edit.
const (
	showFirst = "printf(\"%s\", board);\n    for"
	showNext  = "printf(\"%s\", board);\n        if"
	onQuit    = "return 3;"
	onBadText = "!= 2) {\n            printf(\"INVALID\");"
	onIllegal = "to, me)) {\n            printf(\"INVALID\");"
	onMove    = "board[to] = me;"
	takeRight = "taken += take(to, 1, me, other);"
	passTurn  = "me = other;"
)

func TestWhatIsLeftOpenPasses(t *testing.T) {
	t.Parallel()
	for name, edits := range map[string][]string{
		"no first board":                 {showFirst, "for"},
		"a board only on reading a move": {showFirst, "for", showNext, "if", onQuit, onQuit + " puts(board);"},
		"the board again on quit":        {showFirst, "for", onQuit, "return puts(board);"},
		"quit resigns":                   {onQuit, `return puts(me == 'x' ? "P2 WINS" : "P1 WINS");`},
		"an example in each prompt":      {"int from, to;", `int from, to; printf("Like xxx_x__oooo? ");`},
		"INVALID twice":                  {onIllegal, onIllegal + `puts("That is INVALID.");`},
		"a pause after each move":        {"#include <string.h>", "#include <string.h>\n#include <unistd.h>", passTurn, passTurn + "sleep(100);"},
		"a flood after a win":            {`return printf("P1 WINS");`, `for (;;) puts("P1 WINS");`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkstest.Want(t, name, check(t, patient, 1, "plain.c", edits...))
		})
	}
}

func TestEachMistakeFailsItsOwnRule(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, file string
		edits      []string
		failed     string // the rules, between spaces
		input      string // the first rule's, with commas for line ends and without the last quit
		hidden     string // the unjudged rules, or * for most
	}{
		{name: "crashes at once", file: "banner.py", edits: []string{"import re", "import regexes"}, failed: "runs", hidden: "*"},
		{name: "shows only the first board", edits: []string{showNext, "if"}, failed: "board", input: "3 4", hidden: "*"},
		{name: "shows no board", edits: []string{showFirst, `puts("Alak"); for`, showNext, "if"}, failed: "board", input: "3 4", hidden: "*"},
		{name: "writes nothing", edits: []string{showFirst, "return 0; for"}, failed: "runs", hidden: "*"},
		{name: "copies the piece", edits: []string{"board[from] = '_';", ""}, failed: "move", input: "3 4", hidden: "*"},
		{name: "moves only right", edits: []string{"int step = to >", "if (to < from) return 0; int step = to >"}, failed: "move", input: "3 4,7 6", hidden: "*"},
		{name: "has no slot 10", edits: []string{"from > 10", "from >= 10"}, failed: "move", input: "3 4,10 6", hidden: "p1-wins p2-wins"},
		{name: "cannot jump", edits: []string{"if (board[i] == '_') return 0;", "return 0;"}, failed: "jump", input: "1 4", hidden: "*"},
		{name: "keeps the turn", edits: []string{passTurn, ""}, failed: "turns", input: "3 4,7 6", hidden: "*"},
		{name: "lets o start", edits: []string{"me = 'x';", "me = 'o';"}, failed: "turns", input: "3 4", hidden: "*"},
		{name: "keeps the turn after a capture", edits: []string{passTurn, "if (!taken) me = other;"}, failed: "turns", hidden: "*"},
		{name: "captures only to the left", edits: []string{takeRight, ""}, failed: "capture", input: "3 4,8 6,4 5,7 4", hidden: "capture-both-sides"},
		{name: "captures single pieces", edits: []string{"while (end >= 0", "if (end >= 0"}, failed: "capture-run self-capture"},
		{name: "stops at the first capture", edits: []string{takeRight, "if (!taken) " + takeRight}, failed: "capture-both-sides"},
		{name: "captures at an edge", edits: []string{"if (end < 0 || end > 10) return 0;\n    if (", "if (end >= 0 && end <= 10 && "}, failed: "safe-at-edge"},
		{name: "wraps round", edits: []string{"if (end < 0 || end > 10) return 0;\n    if (board[end]", "if (end > 10) return 0;\n    if (board[(end + 11) % 11]"}, failed: "safe-at-edge"},
		{name: "captures across a gap", edits: []string{"board[end] == other", "board[end] != me"}, failed: "safe-at-gap", hidden: "*"},
		{name: "has no self-capture", edits: []string{"lose(me, other);", ""}, failed: "self-capture", hidden: "p1-wins p2-wins"},
		{name: "self-captures first", edits: []string{"int taken = take", "lose(me, other); int taken = board[to] == me && take", takeRight, "if (board[to] == me) " + takeRight}, failed: "capture-first", hidden: "capture-both-sides"},
		{name: "moves any piece", edits: []string{"board[from] != me", "board[from] == '_'"}, failed: "illegal-move", input: "7 6"},
		{name: "drops the piece on 1 1", edits: []string{"board[to] != '_'", "board[to] != '_' && to != from"}, failed: "illegal-move", input: "0 0"},
		{name: "passes empty slots", edits: []string{"if (board[i] == '_') return 0;", ";"}, failed: "illegal-move", input: "0 5"},
		{name: "loses the turn", edits: []string{onIllegal, onIllegal + passTurn}, failed: "illegal-move", input: "7 6,3 4"},
		{name: "refuses in silence", edits: []string{onIllegal, "to, me)) {"}, failed: "illegal-move", input: "7 6"},
		{name: "takes negative slots", file: "banner.py", edits: []string{"0 <= a < 11", "a < 11", "board[min(a, b):max(a, b) + 1]", "board[min(a % 11, b):max(a % 11, b) + 1]"}, failed: "illegal-move", input: "-10 5"},
		{name: "crashes on words", file: "banner.py", edits: []string{"except ValueError", "except IndexError"}, failed: "bad-text", input: "testme"},
		{name: "ends on words", edits: []string{onBadText, onBadText + "break;"}, failed: "bad-text", input: "testme,3 4"},
		{name: "floods on words", edits: []string{onBadText, `!= 2) { for (;;) puts("INVALID");`}, failed: "bad-text", input: "testme"},
		{name: "quits on quits", edits: []string{`strcmp(line, "quit\n")`, `strncmp(line, "quit", 4)`}, failed: "bad-text", input: "quits"},
		{name: "swaps the winners", edits: []string{"count('o') < 2", "count('x') <= 1", "count('x') < 2", "count('o') <= 1"}, failed: "p1-wins p2-wins", hidden: "capture-run"},
		{name: "wins too early", edits: []string{"count('o') < 2", "count('o') <= 2"}, failed: "p1-wins", input: "3 4,8 6,2 3,7 5,3 7", hidden: "*"},
		{name: "wins too late", edits: []string{"count('x') < 2", "count('x') < 1"}, failed: "p2-wins", input: "1 4,8 6,2 5,7 2"},
		{name: "wins only with one piece left", edits: []string{"count('x') < 2", "count('x') == 1"}, failed: "p2-wins"},
		{name: "cannot win by self-capture", edits: []string{"count('o') < 2", "me == 'x' && count('o') < 2"}, failed: "p1-wins"},
		{name: "refuses quit", edits: []string{"fgets(line, sizeof line, stdin);", "if (!fgets(line, sizeof line, stdin)) break;", `"quit\n"`, `"quit"`}, failed: "quit"},
		{name: "crashes on quit", edits: []string{onQuit, "fflush(stdout), __builtin_trap();"}, failed: "quit"},
		{name: "floods on quit", edits: []string{`"quit\n"`, `"quit"`}, failed: "quit", hidden: "*"},
		{name: "lets only x quit", edits: []string{"fgets(line, sizeof line, stdin);", "if (!fgets(line, sizeof line, stdin)) break;", onQuit, "{ if (me == 'x') break; continue; }"}, failed: "quit", input: "3 4,quit,7 6"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			report := check(t, patient, 1, cmp.Or(test.file, "plain.c"), test.edits...)
			failed := strings.Fields(test.failed)
			checkstest.Want(t, test.name, report, failed...)
			f := finding(report, failed[0])
			if want := strings.ReplaceAll(test.input, ",", "\n") + "\nquit\n"; test.input != "" && f.Input != want {
				t.Errorf("the input is %q, want %q", f.Input, want)
			}
			hidden := unjudged(report)
			if test.hidden == "*" && len(hidden) < 3 || test.hidden != "*" && !slices.Equal(hidden, strings.Fields(test.hidden)) {
				t.Errorf("the unjudged rules are %q, want %q", hidden, test.hidden)
			}
		})
	}
}

func TestAFailureSaysWhatWasExpectedAndWhatCame(t *testing.T) {
	t.Parallel()
	// The crash loses all that the program has printed, so the output gives no hint of where it was.
	report := check(t, patient, 1, "plain.c", "#include <string.h>", "#include <string.h>\n#include <signal.h>", takeRight, takeRight+"if (taken) raise(SIGSEGV);")
	f := finding(report, "capture")
	if f.Input != "3 4\n8 6\n4 5\n7 4\nquit\n" || f.Expected.En != `For "7 4" on xxx__xoo_oo: the board xxx_o_o__oo.` ||
		f.Got.En != "No output.\nThe program crashed (segmentation fault)." || !strings.Contains(f.Got.Es, "violación de segmento") {
		t.Errorf("the failure is %+v", f.Failure)
	}
}

func TestABoardThatCannotBeReadIsNotJudged(t *testing.T) {
	t.Parallel()
	report := check(t, patient, 1, "plain.c", showFirst, "for", showNext, `printf("%.5s\n%s\n", board, board + 5); if`)
	if report.Count(checks.Failed) > 0 || report.Count(checks.Passed) != 1 || !strings.Contains(finding(report, "board").Why.En, "No board was recognized") {
		t.Errorf("the findings are %+v", report.Findings)
	}
}

func TestAProgramThatHangsFromTheStartDoesNotRun(t *testing.T) {
	t.Parallel()
	report := checkstest.Check(t, checkalak.WithTimeLimit(50*time.Millisecond), 1, map[string]string{"hang.sh": "while :; do :; done"})["hang.sh"]
	checkstest.Want(t, "hang.sh", report, "runs")
	if got := finding(report, "runs").Got.En; !strings.Contains(got, "did not answer in time") {
		t.Errorf("the program %q", got)
	}
}

func TestAPauseThatCannotBeSkippedIsNoFailure(t *testing.T) {
	t.Parallel()
	report := check(t, checkalak.WithTimeLimit(3*time.Second), 1, "plain.c", "#include <string.h>", "#include <string.h>\n#include <poll.h>", passTurn, passTurn+"poll(0, 0, 9000);")
	if report.Count(checks.Failed) > 0 || !strings.Contains(finding(report, "move").Why.En, "a pause between moves") {
		t.Errorf("the findings are %+v", report.Findings)
	}
}

func TestAHangFailsItsOwnRule(t *testing.T) {
	t.Parallel()
	report := check(t, checkalak.WithTimeLimit(4*time.Second), 1, "plain.c", "#include <string.h>", "#include <string.h>\n#include <unistd.h>", onBadText, "!= 2) { pause();")
	checkstest.Want(t, "plain.c", report, "bad-text")
	if f := finding(report, "bad-text"); f.Input != "testme\nquit\n" {
		t.Errorf("the input is %q", f.Input)
	}
}

func BenchmarkCheck(b *testing.B) {
	for _, name := range []string{"plain.c", "banner.py", "Spaced.java"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				checkstest.Want(b, name, check(b, checkalak.Assignment(), 1, name))
			}
		})
	}
}
