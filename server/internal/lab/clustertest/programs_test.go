//go:build cluster && linux

package clustertest

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// buildDir holds the programs that the tests build.
var buildDir string

func TestMain(m *testing.M) {
	buildDir = must(os.MkdirTemp("", "clustertest"))
	defer os.RemoveAll(buildDir)
	fixture.RunWithPostgres(m)
}

// A program is a build of gamesd or gamecli.
type program string

const root = "../../../.."

var (
	gamesd  = sync.OnceValue(func() program { return build("server/cmd/gamesd", "-race") })
	gamecli = sync.OnceValue(func() program { return build("client/cmd/gamecli") })
)

func build(pkg string, flags ...string) program {
	path := filepath.Join(must(os.MkdirTemp(buildDir, "")), filepath.Base(pkg))
	if out, err := exec.Command("go", slices.Concat([]string{"build", "-o", path}, flags, []string{root + "/" + pkg})...).CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	return program(path)
}

// buildChanged builds gamesd with the one place in a source file that has some text changed.
func buildChanged(t *testing.T, file, from, to string, flags ...string) program {
	file = must(filepath.Abs(file))
	source, dir := string(must(os.ReadFile(file))), t.TempDir()
	if n := strings.Count(source, from); n != 1 {
		t.Fatalf("%s has %q in %d places", file, from, n)
	}
	changed, overlay := filepath.Join(dir, "changed.go"), filepath.Join(dir, "overlay.json")
	check(os.WriteFile(changed, []byte(strings.Replace(source, from, to, 1)), 0o600))
	check(os.WriteFile(overlay, must(json.Marshal(map[string]any{"Replace": map[string]string{file: changed}})), 0o600))
	return build("server/cmd/gamesd", append(flags, "-overlay", overlay)...)
}

func (p program) command(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.Command(string(p), args...)
	cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0", "XDG_DATA_HOME="+t.TempDir())
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} // in case the test panics
	return cmd
}

// run runs a command that must succeed, and returns its output.
func (p program) run(t *testing.T, args ...string) string {
	t.Helper()
	out, err := p.command(t, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// must and check are for steps that a test takes on its way to what it is about.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func wantPhrases(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not in:\n%s", phrase, text)
		}
	}
}

func wantReason(t *testing.T, err error, reason gamesv1.ErrorReason) {
	t.Helper()
	if client.Reason(err) != reason {
		t.Errorf("got the error %v, want %v", err, reason)
	}
}
