//go:build linux

package checkdiamantes

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/checks/checkstest"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
)

var patient = assignment(time.Minute)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func rightPrograms(t testing.TB) map[string]string {
	archive, err := txtar.ParseFile("testdata/right.txtar")
	must(t, err)
	programs := map[string]string{}
	for _, file := range archive.Files {
		programs[file.Name] = string(file.Data)
	}
	return programs
}

// edited returns plain.py with each pair of texts replaced.
func edited(t testing.TB, edits ...string) string {
	program := rightPrograms(t)["plain.py"]
	for ; len(edits) > 0; edits = edits[2:] {
		program = checkstest.Edit(t, program, edits[0], edits[1])
	}
	return program
}

func TestRightProgramsPassEveryRule(t *testing.T) {
	sandboxtest.Require(t, "python3", "cc", "c++", "javac", "node", "ruby", "clear")
	programs := rightPrograms(t)
	programs["exits-on-saving.py"] = edited(t, "maquina]))\n            return", "maquina]))\n            exit('Partida guardada')")
	programs["footer.py"] = edited(t, `3: Salir`, `3: Salir\nPractica 1\nAutor: Ana\nGrupo B\nUniversidad`)
	for name, report := range checkstest.Check(t, patient, 1, programs) {
		checkstest.Want(t, name, report)
	}
}

const (
	inRange  = "0 <= i < n and 0 <= j < n"
	loadGame = "            jugar(t, puntos, turno, maquina)"
)

// mistakes has, for each, the rules that it breaks and the edits that make it.
var mistakes = map[string][]string{
	"prints-for-ever":      {"machine", "            f, c = random", "            while True: print('pensando' * 99)\n            f, c = random"},
	"no-input":             {"runs", "import os\n", "exit()\n"},
	"index-past-the-edge":  {"runs", inRange, "0 <= i and 0 <= j"},
	"swapped-options":      {"menus", "2: Jugar contra la máquina\\n3: Jugador1 contra Jugador2", "2: Jugador1 contra Jugador2\\n3: Jugar contra la máquina"},
	"never-quits":          {"menus", "        break", "        pass"},
	"deals-zeros":          {"board", "randint(1, n)", "randint(0, n - 1)"},
	"deals-to-nine":        {"board", "randint(1, n)", "randint(1, 9)"},
	"never-deals-n":        {"board", "randint(1, n)", "randrange(1, n)"},
	"four-neighbours":      {"neighbours", inRange, inRange + " and (i == f or j == c)"},
	"skips-first-row":      {"neighbours", inRange, "0 < i < n and 0 <= j < n"},
	"flood-fill":           {"no-more", "puntos += 1", "puntos += quitar(t, i, j, valor)"},
	"negative-index":       {"no-more", inRange, "i < n and j < n"},
	"no-fall":              {"fall", "    caer(t)\n", ""},
	"falls-one-cell":       {"fall", "vuelta in range(len(t))", "vuelta in range(1)"},
	"takes-empty-cell":     {"refused-cells", "if t[f - 1][c - 1] == 0:", "if False:"},
	"crashes-off-board":    {"refused-cells", "if not (1 <= f <= n and 1 <= c <= n):", "if False:"},
	"takes-column-0":       {"refused-cells", "1 <= c <= n", "0 <= c <= n"},
	"refuses-last-row":     {"refused-cells", "1 <= f <= n", "1 <= f < n"},
	"loses-the-turn":       {"refused-cells", `print("Fuera del tablero")`, "turno = 3 - turno"},
	"machine-picks-empty":  {"machine", "random.choice(llenas(t))", "random.randrange(n), random.randrange(n)"},
	"machine-moves-twice":  {"machine", "            turno = 1\n", "            turno = 1\n            if llenas(t): puntos[1] += tomar(t, *llenas(t)[0])\n"},
	"winner-reversed":      {"winner", "puntos[0] > puntos[1]", "puntos[0] < puntos[1]"},
	"last-move-wins":       {"winner", "1 if puntos[0] > puntos[1] else 2", "3 - turno"},
	"ends-a-cell-early":    {"winner", "while llenas(t):", "while len(llenas(t)) > 1:"},
	"never-ends":           {"winner", "while llenas(t):", "while llenas(t) or not maquina:"},
	"no-draw":              {"tablas", "if puntos[0] == puntos[1]:", "if False:"},
	"says-empate":          {"tablas", `"Tablas"`, `"Empate"`},
	"resigner-scores":      {"resign", "anotar(3 - turno,", "anotar(turno,"},
	"no-resigning":         {"resign", "if f == 0:", "if False:"},
	"load-forgets-points":  {"save-load", loadGame, "            jugar(t, [0, 0], turno, maquina)"},
	"load-forgets-turn":    {"save-load", loadGame, "            jugar(t, puntos, 1, maquina)"},
	"load-forgets-machine": {"save-load", loadGame, "            jugar(t, puntos, turno, False)"},
	"load-transposes":      {"save-load", loadGame, "            jugar([list(c) for c in zip(*t)], puntos, turno, maquina)"},
	"scores-start-again":   {"scores", "\nwhile True:", "\nif os.path.exists('score.dat'): os.remove('score.dat')\nwhile True:"},
	"scores-the-loser":     {"scores", "    score = leer_score()\n", "    score, ganador = leer_score(), 3 - ganador\n"},
	"scores-a-draw":        {"scores", `print("Tablas")`, `print("Tablas"); anotar(1, maquina)`},
	"scores-a-save":        {"scores", "if f == -1:\n", "if f == -1:\n            anotar(turno, maquina)\n"},
	"other-file":           {"files", `"tablero.dat", "w"`, `"partida.txt", "w"`, `open("tablero.dat")`, `open("partida.txt")`},
}

func TestEachMistakeFailsItsOwnRule(t *testing.T) {
	sandboxtest.Require(t, "python3")
	programs := map[string]string{}
	for name, mistake := range mistakes {
		programs[name+".py"] = edited(t, mistake[1:]...)
	}
	for name, report := range checkstest.Check(t, patient, 1, programs) {
		checkstest.Want(t, name, report, mistakes[strings.TrimSuffix(name, ".py")][0])
		if name == "deals-to-nine.py" && report.Count(checks.Unjudged) > 0 {
			t.Errorf("%s hides %v", name, report.Unjudged())
		}
	}
}

func TestAHangFailsItsOwnRule(t *testing.T) {
	sandboxtest.Require(t, "python3")
	program := edited(t, "            f, c = random", "            __import__('signal').pause()\n            f, c = random")
	checkstest.Want(t, "a.py", checkstest.Check(t, Assignment(), 1, map[string]string{"a.py": program})["a.py"], "machine")
}

func TestOurOwnProgramPasses(t *testing.T) {
	gamecli := filepath.Join(t.TempDir(), "gamecli")
	if output, err := exec.Command("go", "build", "-o", gamecli, "../../../../cmd/gamecli").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	checkstest.Want(t, "ours", checkCommand(t, gamecli+" classic diamantes", true))
}

func checkCommand(t *testing.T, command string, noSandbox bool) *checks.Report {
	run, _, err := judge.Find(t.TempDir(), judge.Settings{Limits: sandbox.DefaultLimits, NoSandbox: noSandbox}, []string{"name=" + command}, nil)
	must(t, err)
	defer run.Close()
	_, err = run.Build(t.Context(), func(int) {})
	must(t, err)
	reports, err := run.Check(t.Context(), patient, 1, 1, func(int) {})
	must(t, err)
	return reports[0]
}

func TestACommandFindsItsScriptAndLeavesTheUsersFilesAlone(t *testing.T) {
	sandboxtest.Require(t, "python3")
	program := edited(t)
	for command, dir := range map[string]string{"python3 menu.py": ".", "cd own/work && python3 menu.py": "own/work"} {
		t.Chdir(t.TempDir())
		must(t, os.MkdirAll(dir, 0o700))
		must(t, os.WriteFile(filepath.Join(dir, "menu.py"), []byte(program), 0o600))
		must(t, os.WriteFile(filepath.Join(dir, scoreFile), []byte("mine"), 0o600))
		checkstest.Want(t, command, checkCommand(t, command, true))
		if text, _ := os.ReadFile(filepath.Join(dir, scoreFile)); string(text) != "mine" || wrote(".", saveFile) {
			t.Errorf("%s wrote among the user's files, and %s has %q", command, scoreFile, text)
		}
	}
}

func TestWhatCannotBeReadIsUnjudged(t *testing.T) {
	sandboxtest.Require(t, "python3")
	reports := checkstest.Check(t, patient, 1, map[string]string{
		"board.py":  edited(t, "print(i + 1, *fila", "print('ABCDEFGHIJ'[i], *fila"),
		"winner.py": edited(t, `print("Ganó", nombre(ganador, maquina))`, `print("Fin")`),
		"scores.py": edited(t, `print(quien + ": ganadas", g, "perdidas", p)`, "print(sum(map(sum, leer_score())))"),
	})
	for name, rule := range map[string]*checks.Rule{"board.py": boardRule, "winner.py": winner, "scores.py": scoresRule} {
		if f := reports[name].Finding(rule); f.Verdict != checks.Unjudged || reports[name].Verdict() != checks.Unjudged || !strings.Contains(f.Why.En, "could") {
			t.Errorf("%s has the verdict %d, and for %s %+v", name, reports[name].Verdict(), rule.ID, f)
		}
	}
}

func TestAFailureIsOneBoardAndOneCell(t *testing.T) {
	sandboxtest.Require(t, "python3")
	program := edited(t, "random.randint(1, n)", "(f + 2 * c) % n + 1", "    caer(t)\n", "")
	f := checkstest.Check(t, patient, 1, map[string]string{"a.py": program})["a.py"].Finding(fall)
	reader := boardReader{}
	before, _ := reader.last(f.Input)
	typed := numbers(lastLines(f.Input, 1))
	if len(before) != minSize || len(typed) != 2 {
		t.Fatalf("the input is\n%s", f.Input)
	}
	if want := before.after(cell{Row: typed[0], Column: typed[1]}).String(); f.Expected.En != want || f.Got.En == want {
		t.Errorf("after\n%s\nit expects\n%s\nand got\n%s", f.Input, f.Expected.En, f.Got.En)
	}
}

func BenchmarkCheck(b *testing.B) {
	sandboxtest.Require(b, "python3")
	class := map[string]string{}
	for i := range 30 {
		class[fmt.Sprint("student", i, ".py")] = edited(b)
	}
	for b.Loop() {
		checkstest.Check(b, patient, 1, class)
	}
}
