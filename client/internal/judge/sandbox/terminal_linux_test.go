//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
	"github.com/gamesd/gamesd/client/internal/process"
)

// menus has the ways to build and to run the programs of testdata/menus.txtar.
var menus = []struct {
	tool, build string
	runs        []string
}{
	{"cc", "cc -o menu menu.c", []string{"./menu", "./menu poll", "true | true; ./menu; exit"}},
	{"c++", "c++ -o menu menu.cpp", []string{"./menu"}},
	{"rustc", "rustc menu.rs", []string{"./menu"}},
	{"go", "go build -o menu menu.go", []string{"./menu", "./menu ahead", "GOMAXPROCS=1 ./menu ahead"}},
	{"javac", "javac Menu.java", []string{"java -Xmx64m Menu"}},
	{"python3", "", []string{"python3 menu.py", "python3 menu.py readline", "python3 ahead.py"}},
	{"node", "", []string{"node menu.js", "node sync.js"}},
	{"ruby", "", []string{"ruby menu.rb"}},
	{"bash", "", []string{"bash menu.sh"}},
}

// buildMenu returns a folder with a menu program, and what a command needs to run it there.
func buildMenu(t testing.TB, tool, build string) (folder string, c Command) {
	sandboxtest.Require(t, tool, "clear")
	folder = t.TempDir()
	must("", txtar.Write(must(txtar.ParseFile("testdata/menus.txtar")), folder))
	cmd := exec.Command("sh", "-c", build)
	cmd.Dir = folder
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	bin := filepath.Dir(must(filepath.EvalSymlinks(must(exec.LookPath(tool)))))
	return folder, Command{Env: []string{"PATH=" + bin + ":" + strings.Join(SystemPath, ":")}, Read: []string{filepath.Dir(bin)}}
}

// open starts a command on a terminal, in the rig's folder home/.
func (r *rig) open(c Command, limits Limits) *Terminal {
	must("", os.MkdirAll(r.path("home"), 0o755))
	terminal := must(r.OpenTerminal(c, limits, r.path("home")))
	r.t.Cleanup(terminal.Close)
	return terminal
}

func (r *rig) openShell(script string) *Terminal {
	return r.open(r.command("/bin/sh", "-c", script), DefaultLimits)
}

// expect types text, and checks the output and the words of the error.
func (r *rig) expect(terminal *Terminal, text, want string, wantErr any) {
	r.t.Helper()
	if got, err := terminal.Type(r.t.Context(), text, patience); got != want || fmt.Sprint(err) != fmt.Sprint(wantErr) {
		r.t.Errorf("%.99q gives %d bytes, %.99q, and %v; want %.99q and %v", text, len(got), got, err, want, wantErr)
	}
}

const success = "exited with status 0"

func TestTypeReturnsWhenAProgramWaitsForInput(t *testing.T) {
	t.Parallel()
	for _, menu := range menus {
		t.Run(menu.tool, func(t *testing.T) {
			if menu.tool == "go" && os.Getenv("USER") == "nobody" {
				t.Skip("this user would have to compile the standard library")
			}
			folder, c := buildMenu(t, menu.tool, menu.build)
			onAndOff(t, func(r *rig) {
				for _, run := range menu.runs {
					c.Args = []string{"/bin/sh", "-c", run}
					terminal := must(r.OpenTerminal(c, DefaultLimits, folder))
					defer terminal.Close()
					expect := func(text, want string) {
						if got, err := terminal.Type(t.Context(), text, patience); ansi.Strip(got) != want || err != nil {
							r.t.Fatalf("%s: %q gives %q and %v, want %q", run, text, got, err, want)
						}
					}
					// A confined Ruby begins with a warning.
					if got, err := terminal.Type(t.Context(), "", patience); !strings.HasSuffix(ansi.Strip(got), "> ") || err != nil {
						r.t.Fatalf("%s begins with %q and %v", run, got, err)
					}
					expect("", "")
					expect("slow\n", "thinking\ngot slow\n> ")
					for turn := range 30 {
						expect(fmt.Sprintln(turn), fmt.Sprintf("got %d\n> ", turn))
					}
					r.expect(terminal, "quit\n", "", success)
				}
			})
		})
	}
}

func TestATerminalIsAnOrdinaryOne(t *testing.T) {
	t.Parallel()
	sandboxtest.Require(t, "clear", "stty")
	onAndOff(t, func(r *rig) {
		terminal := r.openShell(`stty size; printf 'a\r\n\033[1m' >/dev/stderr; clear >/dev/null && read x </dev/stdin
			stty sane; echo "got $x"; read x; echo "got $x"; stty raw -echo; head -c 1`)
		r.expect(terminal, "", "100 200\na\n\x1b[1m", nil)
		r.expect(terminal, "o", "", nil)
		r.expect(terminal, "ne\n", "got one\n", nil)
		r.expect(terminal, "two\n", "got two\n", nil)
		r.expect(terminal, "k", "k", success)
		r.expect(terminal, "more\n", "", success)
	})
}

func TestATerminalsFolderKeepsItsFiles(t *testing.T) {
	t.Parallel()
	onAndOff(t, func(r *rig) {
		r.expect(r.openShell(`echo 1 >a; echo 2 >$HOME/b; echo 3 >$TMPDIR/c; exit 3`), "", "", "exited with status 3")
		r.expect(r.openShell(`cat a b c`), "", "1\n2\n3\n", success)
	})
}

func TestTypeLosesNothingOfALongExchange(t *testing.T) {
	t.Parallel()
	onAndOff(t, func(r *rig) {
		lines := strings.Repeat("y\n", 20_000)
		terminal := r.openShell(`cat; yes | head -n 20000`)
		r.expect(terminal, lines, lines, nil)
		r.expect(terminal, "\x04", lines, success)
		// The shell reads all the while that its child writes, which a full terminal holds up.
		r.expect(r.openShell(`yes | head -n 20000 & read x`), "", lines, nil)
		r.expect(r.openShell(`( (sleep 0.05; echo orphan) & ); read x`), "", "orphan\n", nil)
	})
}

func TestTypeGivesUpOnAProgramThatNeverWaitsForInput(t *testing.T) {
	t.Parallel()
	onAndOff(t, func(r *rig) {
		for _, script := range []string{`while :; do :; done`, `yes >/dev/null & read x`, `tail -f /dev/null | cat`} {
			if _, err := r.openShell("ulimit -t 60; "+script).Type(t.Context(), "", 100*time.Millisecond); !errors.Is(err, process.ErrTimeout) {
				r.t.Errorf("%s: got %v", script, err)
			}
		}
		if got, err := r.openShell(`head -c 100000000 /dev/zero`).Type(t.Context(), "", patience); !errors.Is(err, process.ErrLongOutput) || len(got) > 2*process.MaxOutput {
			r.t.Errorf("a flood gives %d bytes and %v", len(got), err)
		}
	})
}

func TestSkippedSleepsTakeNoTime(t *testing.T) {
	t.Parallel()
	r := newRig(t, 0)
	c := r.command("/bin/sh", "-c", `sleep 3600; echo awake`)
	c.SkipSleeps = true
	r.expect(r.open(c, DefaultLimits), "", "awake\n", success)
}

func TestAProgramOnATerminalIsStillConfined(t *testing.T) {
	onEachKernel(t, func(r *rig) {
		other := r.openShell("read x")
		for _, attempt := range [][2]string{
			{"type", ""}, {"take the terminal", ""}, {"change the line discipline", ""}, {"leave the session", ""},
			{"read", "/dev/tty"}, {"read", "/dev/ptmx"}, {"read", other.slave.Name()}, {"write", r.path("own/data.txt")},
		} {
			if got, _ := r.open(r.probe(attempt[0], attempt[1]), DefaultLimits).Type(t.Context(), "", patience); got != "failed\n" {
				r.t.Errorf("%s: got %q", attempt, got)
			}
		}
		limits := Limits{MemoryMB: 64, ScratchMB: 8, Tasks: 64}
		r.expect(r.open(r.probe("memory", 1024), limits), "", "", &LimitError{Memory, 64})
		r.expect(r.open(r.command("/bin/sh", "-c", `head -c 9000000 /dev/zero >f`), limits), "", "", &LimitError{Scratch, 8})
		r.await("the program to stop", func() bool { return isHeld(other.group) })
	})
}

func TestCloseEndsAllOfAProgram(t *testing.T) {
	t.Parallel()
	onAndOff(t, func(r *rig) {
		cat := r.path("own/cat")
		must("", os.Symlink("/bin/cat", cat))
		terminal := must(r.OpenTerminal(r.command("/bin/sh", "-c", `trap '' HUP; $0 | $0`, cat), DefaultLimits, t.TempDir()))
		r.expect(terminal, "", "", nil)
		running := processesIn(r.dir)
		if terminal.Close(); len(running) != 2 || len(processesIn(r.dir)) > 0 {
			r.t.Errorf("of the processes %v, %v are left", running, processesIn(r.dir))
		}
	})
}

func TestOpenTerminalRefusesAMissingProgram(t *testing.T) {
	t.Parallel()
	onAndOff(t, func(r *rig) {
		_, err := r.OpenTerminal(r.command(r.path("own/missing")), DefaultLimits, t.TempDir())
		if _, refused := errors.AsType[*RefusedError](err); !refused {
			r.t.Errorf("got %v", err)
		}
	})
}

func FuzzParseCall(f *testing.F) {
	f.Add("0 0x3 0x7f0e5c59d000 0x20000 0x22 0xffffffff 0x0 0x7fffdd883fc8 0x7f0e5c7182ad\n")
	f.Add("-1 0x0 0x0\n")
	f.Fuzz(func(t *testing.T, line string) {
		call, a := parseCall(line)
		if again, b := parseCall(fmt.Sprintf("%d %#x %#x %#x %#x", call, a[0], a[1], a[2], a[3])); again != call || a != b {
			t.Errorf("%q is %d %x, and then %d %x", line, call, a, again, b)
		}
	})
}

func BenchmarkType(b *testing.B) {
	s, err := New(Config{Dir: os.TempDir()})
	sandboxtest.SkipIfUnsupported(b, err)
	defer s.Close()
	for _, menu := range menus {
		b.Run(menu.tool, func(b *testing.B) {
			defer bindToCore(0)()
			folder, c := buildMenu(b, menu.tool, menu.build)
			c.Args = []string{"/bin/sh", "-c", "exec " + menu.runs[0]}
			terminal := must(s.OpenTerminal(c, DefaultLimits, folder))
			defer terminal.Close()
			must(terminal.Type(b.Context(), "", patience))
			for b.Loop() {
				must(terminal.Type(b.Context(), "move\n", patience))
			}
		})
	}
}
