//go:build unix

package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/gamesd/gamesd/server"
)

const instantProgram = `while read -r position first rest; do echo "$first"; done`

// A stuckProgram plays two matches. In the third it reads its line and hangs, with a child
// that ignores every signal that it can.
type stuckProgram struct{ dir string }

func newStuckProgram(t *testing.T) stuckProgram {
	p := stuckProgram{t.TempDir()}
	must(t, syscall.Mkfifo(filepath.Join(p.dir, "held"), 0o600))
	return p
}

func (p stuckProgram) entrant() string {
	return "stuck=cd '" + p.dir + `'; echo >>starts; [ $(wc -l <starts) -lt 3 ] || { read l; trap '' INT TERM HUP; exec 3>held; sleep 60 & echo >&3; wait; }; ` + instantProgram
}

// awaitHang returns a pipe that ends when the program and its child both have.
func (p stuckProgram) awaitHang(t *testing.T) *os.File {
	held, err := os.Open(filepath.Join(p.dir, "held"))
	must(t, err)
	t.Cleanup(func() { held.Close() })
	_, err = held.Read(make([]byte, 1))
	must(t, err)
	return held
}

func TestASignalStopsAContestAndItsPrograms(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			dir, program := t.TempDir(), newStuckProgram(t)
			cmd := gamecli(t, dir, "contest", "run", "diamantes", "4", program.entrant(), "random", "--clock", "1h", "--csv", "grades.csv", "--out", "games")
			var output bytes.Buffer
			cmd.Dir, cmd.Stdout = dir, &output
			must(t, cmd.Start())
			held := program.awaitHang(t)
			must(t, cmd.Process.Signal(signal))
			err := cmd.Wait()
			_ = held.SetDeadline(time.Now().Add(waitTimeout)) // not every system has one for a named pipe
			if _, err := io.Copy(io.Discard, held); err != nil {
				t.Errorf("a process is left: %v", err)
			}
			if signal == syscall.SIGKILL {
				return
			}

			if cmd.ProcessState.ExitCode() != 128+int(signal) || !strings.Contains(output.String(), "Stopped early, with 2 of 4 games") || strings.Contains(output.String(), "Faults") {
				t.Errorf("gamecli ended with %v and:\n%s", err, &output)
			}
			sheet, _ := os.ReadFile(filepath.Join(dir, "grades.csv"))
			games, _ := os.ReadDir(filepath.Join(dir, "games"))
			if bytes.Count(sheet, []byte(",stopped,")) != 2 || len(games) < 2 {
				t.Errorf("there are the games %v, and the sheet:\n%s", games, sheet)
			}
		})
	}
}

func TestTheLimitOnRegistrationsIsExplained(t *testing.T) {
	t.Parallel()
	s := startServer(t, server.Config{Limits: server.Limits{RegistrationsPerHour: 2}})
	data := t.TempDir()
	run := func(entrants ...string) ([]byte, error) {
		return gamecli(t, data, append([]string{"--server", s.address, "contest", "run", "diamantes", "4"}, entrants...)...).CombinedOutput()
	}
	if output, err := run("one="+instantProgram, "two=cat"); err == nil || !bytes.Contains(output, []byte("cannot enter cat: the limit is 2 registrations")) {
		t.Errorf("gamecli ended with %v and:\n%s", err, output)
	}
	if output, err := run("one="+instantProgram, "random"); err != nil {
		t.Errorf("with a registered program, gamecli ended with %v and:\n%s", err, output)
	}
}

// An archive made on Windows may unpack to such a name.
func TestAFileNameNeedNotBeUTF8(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path := filepath.Join(dir, "Jos\xe9 Luis.sh")
	if err := os.WriteFile(path, []byte("#!/bin/sh\nexit 3\n"), 0o700); err != nil {
		t.Skip("the file system refuses the name:", err)
	}
	output, err := gamecli(t, dir, "contest", "run", "diamantes", "4", path, "random", "--csv", "-").Output()
	if err != nil || !utf8.Valid(output) || !bytes.Contains(output, []byte(",Jos-Luis,")) {
		t.Errorf("gamecli ended with %v and:\n%s", err, output)
	}
}
