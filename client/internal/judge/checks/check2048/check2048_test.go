//go:build unix

package check2048_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/checks/check2048"
	"github.com/gamesd/gamesd/client/internal/judge/checks/checkstest"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
)

func rightAnswers(t testing.TB) map[string]string {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/right.txtar")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, f := range archive.Files {
		files[f.Name] = string(f.Data)
	}
	return files
}

// edited returns a right answer with changes, each of which is the old text and the new.
func edited(t testing.TB, name string, changes ...string) string {
	t.Helper()
	program := rightAnswers(t)[name]
	for change := range slices.Chunk(changes, 2) {
		program = checkstest.Edit(t, program, change[0], change[1])
	}
	return program
}

func check(t testing.TB, files map[string]string) map[string]*checks.Report {
	t.Helper()
	sandboxtest.Require(t, "python3")
	return checkstest.Check(t, check2048.Assignment(), 1, files)
}

// setPython2 puts ahead on the PATH a Python 2 that runs this script.
func setPython2(t *testing.T, script string) {
	t.Helper()
	dir := t.TempDir()
	for _, name := range []string{"python2", "python2.7"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
}

func wantPhrase(t *testing.T, name string, in any, phrase string) {
	t.Helper()
	if text := fmt.Sprint(in); !strings.Contains(text, phrase) {
		t.Errorf("%s: %q lacks %q", name, text, phrase)
	}
}

func TestRightAnswersPass(t *testing.T) {
	sandboxtest.Require(t, "cc", "node")
	files := rightAnswers(t)
	helper, function, _ := strings.Cut(files["plain.py"], "def move2048")
	files["folder/game.py"] = "from lines import *\ndef move2048" + function
	files["folder/lines.py"] = helper + "print(slide([2, 2, 0, 0]))\n"
	files["folder/try_it.py"] = "from game import move2048\nprint(move2048(eval(input()), 'up'))\n"
	files["script.py"] = edited(t, "plain.py", "def move2048", "def play") +
		"while True:\n    board, move = input('> ').rsplit(' ', 1)\n    print(play(eval(board), move))\n"
	files["game.py"] = files["plain.py"] + "def turn():\n    move2048(None, input())\ndef main():\n    while True:\n        try: turn()\n        except: pass\nmain()\n"
	reports := check(t, files)
	for name, report := range reports {
		checkstest.Want(t, name, report)
	}
	wantPhrase(t, "plain.py", reports["plain.py"].Notes, "adds a new tile")
	wantPhrase(t, "noisy.py", reports["noisy.py"].Notes, "leaves the board as it is")
	wantPhrase(t, "noisy.py", reports["noisy.py"].Notes, "EOFError")
	wantPhrase(t, "script.py", reports["script.py"].Notes, "run as a filter")
}

const (
	start    = "    rows = [list(row) for row in state]\n"
	addTile  = "    add_tile(rows)\n"
	isFull   = "all(all(row) for row in rows)"
	equal    = "tiles[i] == tiles[i + 1]"
	cPlay    = "    int empty = -1, won = 0;\n"
	restZero = "[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]"
)

// Each mistake is made in plain.py, or in filter.c if its name ends in .c.
var mistakes = []struct {
	name       string
	changes    []string
	rule       string
	input, got string // parts of the failure
	hides      bool   // whether it leaves other rules unjudged
}{
	{name: "syntax.py", changes: []string{"def slide(line):", "def slide(line)"}, rule: "runs", got: "line 1\n    def slide(line)", hides: true},
	{name: "no-return.py", changes: []string{"    return rows\n", "    print(rows)\n"}, rule: "runs", got: "None", hides: true},
	{name: "asks.py", changes: []string{start, start + "    move = input()\n"}, rule: "runs", got: "EOFError", hides: true},
	{name: "one-line.c", changes: []string{"play(b, p[3]);", "play(b, p[3]); break;"}, rule: "runs", got: "without answering the next", hides: true},
	{
		name: "down-is-up.py", changes: []string{"('right', 'down')", "('right',)"},
		rule: "slide", input: "[[0, 0, 0, 0], [0, 0, 0, 0], [2, 0, 0, 0], [0, 0, 0, 0]], 'down')", got: "2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2", hides: true,
	},
	{name: "first-cell.py", changes: []string{"for r in range(3, -1, -1)", "for r in range(4)"}, rule: "new-tile", input: "[[0, 2, 0, 0], " + restZero},
	{
		name: "random-cell.py", changes: []string{"def slide", "import random\ndice = random.Random(1)\ndef slide", "for r in range(3, -1, -1)", "for r in dice.sample(range(4), 4)"},
		rule: "new-tile", hides: true,
	},
	{name: "unused-import.py", changes: []string{"def slide", "import colours_for_2048\ndef slide", "2048 in row", "sum(row) >= 2048"}, rule: "win"},
	{name: "one-break.py", changes: []string{"                return\n", "                break\n"}, rule: "new-tile"},
	{name: "corner.c", changes: []string{"b[empty] = 2;", "b[15] = 2;"}, rule: "new-tile"},
	{name: "tile-first.py", changes: []string{addTile, "", start, start + addTile, isFull, "rows == state and " + isFull}, rule: "new-tile"},
	{name: "three-rows.py", changes: []string{"for r in range(3, -1, -1)", "for r in range(3, 0, -1)"}, rule: "new-tile"},
	{
		name: "wraps.py", changes: []string{"    result = []\n", "    result = []\n    if len(tiles) > 2 and tiles[0] == tiles[-1] != tiles[1]:\n        tiles[0] += tiles.pop()\n"},
		rule: "merge-blocked", input: "[[2, 4, 0, 2], " + restZero,
	},
	{name: "squares.py", changes: []string{"2 * tiles[i]", "tiles[i] ** 2 if tiles[i] < 1024 else 2048"}, rule: "merge", input: "[[4, 4, 0, 0], " + restZero, hides: true},
	{name: "is.py", changes: []string{equal, "tiles[i] is tiles[i + 1]"}, rule: "merge", input: "[[512, 512, 0, 0], " + restZero, hides: true},
	{name: "gap.c", changes: []string{"if (!tile) continue;", "if (!tile) { merged = 1; continue; }"}, rule: "merge-gap", input: "[[2, 0, 2, 0], " + restZero + " left"},
	{name: "one-pair.py", changes: []string{equal, equal + " and len(result) == i"}, rule: "merge-pairs", input: "[[4, 4, 2, 2], " + restZero},
	{name: "twice.c", changes: []string{" && !merged", ""}, rule: "merge-once", input: "[[2, 2, 4, 0], " + restZero},
	{
		name: "from-the-left.py", changes: []string{"slide(row[::-1])[::-1]", "sorted(slide(row), key=bool)"},
		rule: "merge-order", input: "move2048([[0, 2, 2, 2], " + restZero + ", 'right')", got: "0 0 4 2\n",
	},
	{name: "sum.py", changes: []string{"2048 in row", "sum(row) >= 2048"}, rule: "win", got: "U W I N\n"},
	{name: "exits.py", changes: []string{"return [list('UWIN')] * 4", "exit('You win')"}, rule: "win", input: "[[1024, 1024, 0, 0], " + restZero, got: "SystemExit"},
	{name: "no-board.c", changes: []string{`U W I N\nU W I N\nU W I N\nU W I N`, "You win"}, rule: "win", got: "no board"},
	{name: "late-loss.py", changes: []string{addTile, addTile + "    if " + isFull + ":\n        return ['GAME', 'OVER'] * 2\n"}, rule: "full-board", got: "G A M E\nO V E R"},
	{name: "other-way.py", changes: []string{isFull, isFull + " and all(0 not in slide(x) for x in rows + list(zip(*rows)))"}, rule: "loss"},
	{name: "raises.py", changes: []string{"return [list('GAME'), list('OVER')] * 2", "return GAMEOVER"}, rule: "loss", got: "raises.py\", line 36, in move2048\n    return GAMEOVER\n"},
	{name: "crashes.c", changes: []string{cPlay, cPlay + "if (b[0] == 64 && b[1] == 64 && !b[4] && move == 'l') abort();\n"}, rule: "merge", input: "[[64, 64, 0, 0], ", got: "crashed"},
	{name: "hangs.py", changes: []string{"            i += 2\n", "            while tiles[i:] == [2, 2, 2]: pass\n            i += 2\n"}, rule: "merge-order", got: "line 8, in slide"},
	{name: "hangs.c", changes: []string{"if (won) puts", "while (won) {}\nif (won) puts"}, rule: "win", got: "in time"},
	{
		name: "remembers.py", changes: []string{"state, move):", "state, move, seen=set()):", "if any(2048 in row for row in rows)", "seen.update(*rows)\n    if 2048 in seen"},
		rule: "repeatable", input: "move2048([[1024, 1024, 0, 0], " + restZero + ", 'left')\nmove2048(", got: "U W I N", hides: true,
	},
	// No edge case shows this one, so a random one is shrunk.
	{
		name: "rare.py", changes: []string{start, start + "    assert not (state[1][0] >= 16 and state[3][3] >= 128 and move == 'up')\n"},
		rule: "slide", input: "[[0, 0, 0, 0], [16, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 128]], 'up')", hides: true,
	},
}

func TestEachMistakeFailsItsOwnRule(t *testing.T) {
	sandboxtest.Require(t, "cc")
	setPython2(t, "exit 1")
	files := map[string]string{}
	for _, m := range mistakes {
		files[m.name] = edited(t, map[string]string{".py": "plain.py", ".c": "filter.c"}[filepath.Ext(m.name)], m.changes...)
	}
	reports := check(t, files)
	for _, m := range mistakes {
		report := reports[m.name]
		checkstest.Want(t, m.name, report, m.rule)
		if unjudged := report.Count(checks.Unjudged); m.hides != (unjudged > 0) {
			t.Errorf("%s leaves %d rules unjudged", m.name, unjudged)
		}
		for _, f := range report.Findings {
			if f.ID == m.rule {
				wantPhrase(t, m.name, f.Input, m.input)
				wantPhrase(t, m.name, f.Got.En, m.got)
			}
		}
	}
}

func python2Answers(t *testing.T) map[string]string {
	t.Helper()
	return map[string]string{
		"print.py":  edited(t, "plain.py", start, start+"    print 'tablero', state  # ¿está bien?\n"),
		"xrange.py": edited(t, "plain.py", "for r in range", "for r in xrange"),
		"lists.py":  edited(t, "plain.py", "[x for x in line if x]", "filter(None, line)"),
		"table.py":  "ZEROS = [0 for _ in xrange(4)]\n" + edited(t, "plain.py", "[0] * (4 - len(result))", "ZEROS[len(result):]"),
		"script.py": edited(t, "plain.py", "def move2048", "def play") +
			"import sys\nfor line in sys.stdin:\n    board, move = line.split(']] ')\n    print play(eval(board + ']]'), move.strip())\n",
	}
}

func TestPython2IsRunAsSuch(t *testing.T) {
	if err := exec.Command("python2", "-c", "").Run(); err != nil {
		t.Skip("python2: ", err)
	}
	files := python2Answers(t)
	wrong := map[string]string{"merge-pairs": checkstest.Edit(t, files["print.py"], equal, equal+" and len(result) == i"), "runs": files["print.py"] + "def ("}
	for rule, program := range wrong {
		files[rule+".py"] = program
	}
	for name, report := range check(t, files) {
		if rule := strings.TrimSuffix(name, ".py"); wrong[rule] != "" {
			checkstest.Want(t, name, report, rule)
		} else {
			checkstest.Want(t, name, report)
		}
		wantPhrase(t, name, report.Notes, "run as Python 2")
	}
}

func TestWhatIsNotInstalledLeavesTheRulesUnjudged(t *testing.T) {
	setPython2(t, "exit 1")
	files := python2Answers(t)
	files["unequal.py"] = edited(t, "plain.py", "for x in line if x", "for x in line if x <> 0")
	files["module.py"] = "import numbers_for_2048 as np\n" + edited(t, "plain.py", "list(row) for row in state", "np.array(row) for row in state")
	for name, report := range check(t, files) {
		if report.Count(checks.Unjudged) != len(report.Findings) {
			t.Errorf("%s was judged: %v", name, report.Findings)
		}
		advice := "install Python 2.7"
		if name == "module.py" {
			advice = "install that with pip"
		}
		wantPhrase(t, name, report.Findings[0].Why.En, advice)
	}
}

// BenchmarkCheck includes finding Python and building. One answer in three is wrong.
func BenchmarkCheck(b *testing.B) {
	answers := []string{edited(b, "plain.py"), edited(b, "noisy.py"), edited(b, "plain.py", "slide(row[::-1])[::-1]", "sorted(slide(row), key=bool)")}
	for _, students := range []int{1, 30} {
		files := map[string]string{}
		for i := range students {
			files[fmt.Sprintf("student%d.py", i)] = answers[i%len(answers)]
		}
		b.Run(fmt.Sprint("students=", students), func(b *testing.B) {
			for b.Loop() {
				check(b, files)
			}
		})
	}
}
