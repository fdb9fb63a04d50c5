//go:build unix

// Package sandboxtest helps to test what runs programs in the sandbox.
package sandboxtest

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// nobody is the id of a user, and of a group, that own nothing.
const nobody = 65534

// Kernels has the Landlock ABI of the oldest systems in use.
var Kernels = map[string]int{"Ubuntu 22.04": 1, "Ubuntu 24.04": 4}

var progressLines = regexp.MustCompile(`(?m)^ *(=== |--- PASS).*\n`)

// Require skips a test if a tool is missing, unless CI_TOOLS says that all are installed.
func Require(t testing.TB, tools ...string) {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI_TOOLS") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
}

// RerunAsOrdinaryUser runs the package's tests that match a pattern again, with a copy of its
// testdata, as a user with no privileges. It skips unless this is root.
func RerunAsOrdinaryUser(t *testing.T, pattern string) {
	if os.Geteuid() != 0 {
		t.Skip("the tests run as an ordinary user already")
	}
	home, err := os.MkdirTemp("", "ordinary") //nolint:usetesting // others cannot enter the test's own folder
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(home) })
	self, _ := os.Executable()
	tests := filepath.Join(home, filepath.Base(self))
	err = errors.Join(os.Chown(home, nobody, nobody), exec.Command("cp", self, tests).Run(), os.Chmod(tests, 0o755))
	if failure := os.CopyFS(filepath.Join(home, "testdata"), os.DirFS("testdata")); !errors.Is(failure, fs.ErrNotExist) {
		err = errors.Join(err, failure)
	}
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), tests, "-test.v", "-test.timeout=8m", "-test.run="+pattern)
	cmd.Dir, cmd.Env = home, []string{"HOME=" + home, "USER=nobody", "PATH=" + os.Getenv("PATH")}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS") {
		t.Errorf("the tests ended with %v and:\n%s", err, progressLines.ReplaceAll(output, nil))
	}
}

// SkipIfUnsupported ends a test if the sandbox could not be made. That is a failure, unless this
// system has none and CI_TOOLS is not set.
func SkipIfUnsupported(t testing.TB, err error) {
	t.Helper()
	if errors.Is(err, errors.ErrUnsupported) && os.Getenv("CI_TOOLS") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
}
