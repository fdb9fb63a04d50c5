package main

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine"
)

// baselineCommit is the first release.
const baselineCommit = "70ea418"

//go:embed bestmove/main.go
var bestmoveSource []byte

// A program is the path of a build of bestmove.
type program string

// withPrograms returns a measurement's function that builds bestmove with today's engine, and from
// the repository's history with that of baselineCommit. It deletes both after.
func withPrograms(measure func(r *runner, current, baseline program) (string, error)) func(*runner) (string, error) {
	return func(r *runner) (string, error) {
		dir, err := os.MkdirTemp("", "strength")
		if err != nil {
			return "", err
		}
		defer os.RemoveAll(dir)
		current, baseline := filepath.Join(dir, "current.exe"), filepath.Join(dir, "baseline.exe")
		if _, _, err := output("", "go", "build", "-o", current, "./engine/internal/strength/bestmove"); err != nil {
			return "", err
		}
		if err := buildBaseline(filepath.Join(dir, "source"), baseline); err != nil {
			return "", fmt.Errorf("building the engine of %s, which takes a clone with its history: %w", baselineCommit, err)
		}
		return measure(r, program(current), program(baseline))
	}
}

func buildBaseline(dir, path string) error {
	archive, _, err := output("", "git", "archive", "--format=zip", baselineCommit, "go.mod", "go.sum", "engine")
	if err != nil {
		return err
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	if err := errors.Join(os.CopyFS(dir, files), os.WriteFile(filepath.Join(dir, "main.go"), bestmoveSource, 0o600)); err != nil {
		return err
	}
	_, _, err = output(dir, "go", "build", "-o", path, ".")
	return err
}

// output runs a command in a directory, and returns its CPU time too. Its error includes what the command complained of.
func output(dir, name string, arguments ...string) ([]byte, time.Duration, error) {
	var stderr strings.Builder
	command := exec.Command(name, arguments...)
	command.Dir, command.Stderr = dir, &stderr
	out, err := command.Output()
	if err != nil {
		return nil, 0, fmt.Errorf("%s: %w: %s", name, err, strings.TrimSpace(stderr.String()))
	}
	return out, command.ProcessState.UserTime() + command.ProcessState.SystemTime(), nil
}

// timedMove returns the program's move, and the CPU time of its whole run.
func (b program) timedMove(p engine.Position, seed uint64) (engine.Move, time.Duration, error) {
	out, took, err := output("", string(b), p.String(), fmt.Sprint(seed))
	if err != nil {
		return nil, 0, err
	}
	move, err := p.ParseMove(strings.TrimSpace(string(out)))
	return move, took, err
}

func (b program) opponent(name string) opponent {
	return opponent{name, func(line engine.Line, rng *rand.Rand, _ engine.Yield) (engine.Move, error) {
		move, _, err := b.timedMove(line.Position(), rng.Uint64())
		return move, err
	}}
}
