package crashtest

import (
	"bufio"
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A program is the real gamesd.
type program string

func build(t *testing.T) program {
	path := filepath.Join(t.TempDir(), "gamesd.exe") // Windows needs the suffix.
	if out, err := exec.Command("go", "build", "-o", path, "../../../cmd/gamesd").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program(path)
}

// run runs a command that must succeed, and returns its output.
func (p program) run(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command(string(p), args...).CombinedOutput()
	if err != nil {
		t.Fatalf("gamesd %q: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

type process struct {
	cmd *exec.Cmd
	log *bufio.Reader
}

func (p program) start(t *testing.T, dir string) *process {
	cmd := exec.CommandContext(t.Context(), string(p), "--data", dir, "--listen", "127.0.0.1:0", "--unlimited")
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	return &process{cmd, bufio.NewReader(log)}
}

var listening = regexp.MustCompile(`listening.* addr=(\S+)`)

// address waits until the server is ready.
func (p *process) address(t *testing.T) string {
	for log := ""; ; {
		line, err := p.log.ReadString('\n')
		if log += line; err != nil {
			t.Fatalf("gamesd did not start:\n%s", log)
		}
		if found := listening.FindStringSubmatch(line); found != nil {
			go func() { _, _ = io.Copy(io.Discard, p.log) }()
			return found[1]
		}
	}
}

// kill sends SIGKILL, and returns once the directory's lock is free.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}
