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
	{"ruby", "", []string{"ruby -W0 menu.rb"}},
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

// onAndOff calls test with a rig that confines programs, and with one that does not.
func onAndOff(t *testing.T, test func(*rig)) {
	t.Run("confined", func(t *testing.T) { test(newRig(t, 0)) })
	t.Run("off", func(t *testing.T) {
		r := newRig(t, 0)
		r.Sandbox = must(New(Config{Dir: r.dir, Off: true}))
		t.Cleanup(r.Close)
		test(r)
	})
}

func exitedWith(status int, err error) bool {
	exit, ok := errors.AsType[*process.ExitError](err)
	return ok && exit.Status.ExitStatus() == status
}

func TestTypeReturnsWhenAProgramWaitsForInput(t *testing.T) {
	for _, menu := range menus {
		t.Run(menu.tool, func(t *testing.T) {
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
					expect("", "> ")
					expect("", "")
					expect("slow\n", "thinking\ngot slow\n> ")
					for turn := range 30 {
						expect(fmt.Sprintln(turn), fmt.Sprintf("got %d\n> ", turn))
					}
					if got, err := terminal.Type(t.Context(), "quit\n", patience); got != "" || !exitedWith(0, err) {
						r.t.Errorf("%s ends with %q and %v", run, got, err)
					}
				}
			})
		})
	}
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
