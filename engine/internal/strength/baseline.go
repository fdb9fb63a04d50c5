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

// A baseline is Diamantes' level best as it was at baselineCommit: the path of a program that
// is built from the repository's history.
type baseline string

// withBaseline returns a measurement's function that builds the baseline, and deletes it after.
func withBaseline(measure func(*runner, baseline) (string, error)) func(*runner) (string, error) {
	return func(r *runner) (string, error) {
		dir, err := os.MkdirTemp("", "strength")
		if err != nil {
			return "", err
		}
		defer os.RemoveAll(dir)
		if err := buildBaseline(dir); err != nil {
			return "", fmt.Errorf("building the engine of %s, which takes a clone with its history: %w", baselineCommit, err)
		}
		return measure(r, baseline(filepath.Join(dir, "bestmove.exe")))
	}
}

func buildBaseline(dir string) error {
	archive, err := output("", "git", "archive", "--format=zip", baselineCommit, "go.mod", "go.sum", "engine")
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
	_, err = output(dir, "go", "build", "-o", "bestmove.exe", ".")
	return err
}

// output runs a command in a directory. Its error includes what the command complained of.
func output(dir, name string, arguments ...string) ([]byte, error) {
	var stderr strings.Builder
	command := exec.Command(name, arguments...)
	command.Dir, command.Stderr = dir, &stderr
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w: %s", name, err, strings.TrimSpace(stderr.String()))
	}
	return out, nil
}

// timedMove returns the baseline's move, and the elapsed time of its search.
func (b baseline) timedMove(p engine.Position, seed uint64) (move engine.Move, took time.Duration, err error) {
	out, err := output("", string(b), p.String(), fmt.Sprint(seed))
	if err != nil {
		return nil, 0, err
	}
	var text string
	if _, err := fmt.Sscan(string(out), &text, &took); err != nil {
		return nil, 0, err
	}
	move, err = p.ParseMove(text)
	return move, took, err
}

func (b baseline) opponent() opponent {
	return opponent{"best at " + baselineCommit, func(line engine.Line, rng *rand.Rand, _ engine.Pulse) (engine.Move, error) {
		move, _, err := b.timedMove(line.Position(), rng.Uint64())
		return move, err
	}}
}
