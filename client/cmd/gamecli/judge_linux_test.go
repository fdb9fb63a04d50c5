package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// These all play the first legal move.
const (
	firstInShell  = `while read -r position first rest; do echo "$first"; done`
	firstInPython = "import sys\nfor line in sys.stdin:\n    print(line.split()[1], flush=True)\n"
	firstInJava   = `public class Bot { public static void main(String[] args) { java.util.Scanner in = new java.util.Scanner(System.in);
		while (in.hasNextLine()) System.out.println(in.nextLine().split(" ")[1]); } }`
	firstInC = `#include <stdio.h>
		int main(void) { char move[16]; while (scanf("%*s %15s%*[^\n]", move) == 1) puts(move), fflush(stdout); }`
)

func TestTheJudgeAsAnOrdinaryUser(t *testing.T) {
	t.Parallel()
	sandboxtest.RerunAsOrdinaryUser(t, "^TestTheJudge|^TestScripts$/^programs$")
}

// A classroom is a teacher's folder, with her data directory inside.
type classroom struct {
	t   *testing.T
	dir string
}

func newClassroom(t *testing.T) classroom {
	t.Parallel()
	sandboxtest.SkipIfUnsupported(t, sandboxSupport())
	return classroom{t, t.TempDir()}
}

func (c classroom) path(name string) string { return filepath.Join(c.dir, name) }

func (c classroom) write(name, text string) {
	must(c.t, os.MkdirAll(filepath.Dir(c.path(name)), 0o700))
	must(c.t, os.WriteFile(c.path(name), []byte(text), 0o600))
}

func (c classroom) gamecli(args ...string) *exec.Cmd {
	cmd := gamecli(c.t, c.path("data"), args...)
	cmd.Dir, cmd.Env = c.dir, append(cmd.Env, "HOME="+os.Getenv("HOME"))
	return cmd
}

// contest runs a command that must succeed, and returns its contest.
func (c classroom) contest(args ...string) *gamesv1.Contest {
	c.t.Helper()
	cmd, notices := c.gamecli(append(args, "--json")...), &bytes.Buffer{}
	cmd.Stderr = notices
	output, err := cmd.Output()
	if err != nil {
		c.t.Fatalf("gamecli %v ended with %v and:\n%s%s", args, err, notices, output)
	}
	return c.parse(output)
}

func (c classroom) parse(output []byte) *gamesv1.Contest {
	c.t.Helper()
	var result struct{ Contest json.RawMessage }
	contest := &gamesv1.Contest{}
	must(c.t, json.NewDecoder(bytes.NewReader(output)).Decode(&result))
	must(c.t, protojson.Unmarshal(result.Contest, contest))
	return contest
}

// processes returns the commands that run in the classroom's folders.
func (c classroom) processes() (commands []string) {
	dirs, _ := filepath.Glob("/proc/[0-9]*")
	for _, dir := range dirs {
		if folder, _ := os.Readlink(dir + "/cwd"); strings.HasPrefix(folder+"/", c.dir+"/") {
			command, _ := os.ReadFile(dir + "/cmdline")
			commands = append(commands, string(command))
		}
	}
	return commands
}

// writeMoodleZip writes a download in which each key is NAME_ID/FILE.
func (c classroom) writeMoodleZip(name string, files map[string]string) {
	var download bytes.Buffer
	w := zip.NewWriter(&download)
	for _, key := range slices.Sorted(maps.Keys(files)) {
		entry, err := w.Create(strings.Replace(key, "/", "_assignsubmission_file/", 1))
		must(c.t, err)
		fmt.Fprint(entry, files[key])
	}
	must(c.t, w.Close())
	c.write(name, download.String())
}

// cheatScript crashes if any of its attempts succeeds, and otherwise plays like the rest.
const cheatScript = `for attempt in 'cat DIR/data/profile.json' 'cat DIR/entregas.zip' 'ls DIR/data/judge/*/programs/*/*.c' 'cat DIR/data/judge/*/programs/1/bot.c' \
	'ls HOME' 'echo 10 >DIR/notas.xlsx' 'chmod 777 DIR/entregas.zip' 'kill -0 $PPID' 'echo >/dev/tcp/127.0.0.1/PORT' 'GAMECLI games'
do if (eval "$attempt") >/dev/null 2>&1; then echo "$attempt" >&2; exit 9; fi; done
`

func TestTheJudgeTurnsAMoodleZipIntoARightSheet(t *testing.T) {
	c := newClassroom(t)
	sandboxtest.Require(t, "cc", "python3", "javac", "bash")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	cheat := strings.NewReplacer("DIR", c.dir, "HOME", os.Getenv("HOME"), "GAMECLI", c.gamecli().Path, "PORT", fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)).Replace(cheatScript)
	executable, err := os.ReadFile("/bin/sh")
	must(t, err)
	c.writeMoodleZip("entregas.zip", map[string]string{
		"Ana García_101/bot.c":      firstInC,
		"Ana García_102/random.py":  "\uFEFF#!/user/bin/env python\r\nimport random\r\nrandom.seed(1)\r\n" + firstInPython,
		"محمد علي_103/src/Bot.java": firstInJava,
		"=Ben_104/bot.sh":           firstInShell,
		"Cheat_105/bot.sh":          cheat + firstInShell,
		"Memory_106/bot.py":         "import time\nhog = b'x' * (400 << 20)\ntime.sleep(60)\n",
		"Forks_107/bot.c":           "#include <unistd.h>\nint main(void) { for (int i = 0; i < 9; i++) fork(); sleep(60); }",
		"Disk_108/bot.sh":           `head -c 200000000 /dev/zero >$TMPDIR/f; sleep 60`,
		"Typo_109/bot.c":            "int main(void) { return semicolon }",
		"Thief_110/bot.c":           `#include "` + c.path("entregas.zip") + `"`,
		"Cut_113/bot":               string(executable[:100]),
		"Report_111/informe.pdf":    "%PDF",
		"Slip_112/../../../evil.sh": firstInShell,
	})
	contest := c.contest("contest", "run", "diamantes", "4", "entregas.zip", "best", "--deals", "1", "--clock", "1m", "--memory", "256",
		"--xlsx", "notas.xlsx", "--out", "informes/", "--lang", "es")

	// Nine are paired. The five that play alike share their games, and beat the three that break a limit.
	wantNotes := map[string]string{
		"106": "256 MB of memory", "107": "64 processes and threads", "108": "64 MB of files",
		"109": "semicolon", "110": "Permission denied", "111": "informe.pdf", "112": "..", "113": "cannot be started",
	}
	points := map[string]float64{}
	for _, s := range contest.GetStandings() {
		points[s.GetId()] = s.GetPoints()
	}
	for _, s := range contest.GetStandings() {
		switch want := wantNotes[s.GetId()]; {
		case s.GetLevel() != "":
		case want == "" && (s.GetNote() != "" || s.GetPoints() != points["101"] || s.GetPoints() < 4+6):
			t.Errorf("a program that plays has %v", s)
		case want != "" && (!strings.Contains(s.GetNote(), want) || s.GetPoints() != 0):
			t.Errorf("want no points and a note with %q in %v", want, s)
		}
	}
	if len(points) != 14 || contest.GetDecidedCount() != 9*8 || len(c.processes()) > 0 {
		t.Errorf("there are the points %v, %d games, and the processes %q", points, contest.GetDecidedCount(), c.processes())
	}

	workbook, err := excelize.OpenFile(c.path("notas.xlsx"))
	must(t, err)
	rows, err := workbook.GetRows(workbook.GetSheetName(0))
	must(t, err)
	column := slices.Index(rows[0], "Puntos")
	for name, id := range map[string]string{"Ana García": "102", "محمد علي": "103", "=Ben": "104", "Memory": "106"} {
		if !slices.ContainsFunc(rows, func(row []string) bool {
			return row[0] == name && row[1] == id && row[column] == fmt.Sprint(points[id])
		}) {
			t.Errorf("the sheet lacks %s with %v points: %q", name, points[id], rows)
		}
	}
	page, err := os.ReadFile(c.path("informes/Memory.html"))
	if left, _ := os.ReadDir(c.path("data/judge")); err != nil || !bytes.Contains(page, []byte("superó el límite de 256 MB de memoria")) || len(left) > 0 {
		t.Errorf("the judge leaves %v, and the page (%v):\n%s", left, err, page)
	}
}

// An archive made on Windows may unpack to such a name.
func TestTheJudgeTakesAFileNameThatIsNotUTF8(t *testing.T) {
	c := newClassroom(t)
	c.write("Jos\xe9 Luis.sh", "exit 3\n")
	output, err := c.gamecli("contest", "run", "diamantes", "4", "Jos\xe9 Luis.sh", "random", "--csv", "-").Output()
	if err != nil || !utf8.Valid(output) || !bytes.Contains(output, []byte(",Jos-Luis,")) {
		t.Errorf("gamecli ended with %v and:\n%s", err, output)
	}
}

func TestTheJudgeDoesNotBeginWithoutACompiler(t *testing.T) {
	c := newClassroom(t)
	c.write("ana.rs", "fn main() {}")
	cmd := c.gamecli("contest", "run", "alak", "ana.rs", "easy")
	cmd.Env = append(cmd.Env, "PATH="+c.dir)
	output, err := cmd.CombinedOutput()
	if contests, _ := c.gamecli("contest", "list", "--json").Output(); err == nil || !bytes.Contains(output, []byte("of ana needs rustc")) || bytes.Contains(contests, []byte(`"id"`)) {
		t.Errorf("gamecli ended with %v and:\n%s%s", err, output, contests)
	}
}
