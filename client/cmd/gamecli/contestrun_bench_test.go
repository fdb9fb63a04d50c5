//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/commands"
)

const (
	instantProgram = `while read -r position first rest; do echo "$first"; done`

	classSize    = 30
	classMatches = classSize * (classSize - 1) * 2 // two deals from both seats
	// movesPerMatch is about what two instant programs make on a board of 8×8.
	movesPerMatch = 46
)

// BenchmarkContestRun times 30 instant programs at Diamantes 8×8, on the embedded server.
// Its baseline is what no runner can avoid: the same processes, lines and syncs, with
// no server and no rules.
func BenchmarkContestRun(b *testing.B) {
	b.Run("gamecli", func(b *testing.B) {
		for b.Loop() {
			runClassContest(b)
		}
	})
	b.Run("baseline", func(b *testing.B) {
		for b.Loop() {
			journal, err := os.OpenFile(filepath.Join(b.TempDir(), "journal"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
			if err != nil {
				b.Fatal(err)
			}
			var matches errgroup.Group
			matches.SetLimit(runtime.GOMAXPROCS(0))
			for range classMatches {
				matches.Go(func() error { return bareMatch(journal) })
			}
			if err := errors.Join(matches.Wait(), journal.Close()); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// runClassContest runs gamecli in this process, so that -cpuprofile covers it and its server.
func runClassContest(b *testing.B) {
	dir := b.TempDir()
	args := []string{"contest", "run", "diamantes", "--json", "--server=", "--name=teacher", "--data", dir}
	for i := range classSize {
		args = append(args, fmt.Sprintf("student%d=%s", i, instantProgram))
	}
	output, err := os.Create(filepath.Join(dir, "output"))
	if err != nil {
		b.Fatal(err)
	}
	defer output.Close()
	stdout, stderr := os.Stdout, os.Stderr
	os.Stdout, os.Stderr = output, output
	status := cli.Program{Embed: embed, Commands: commands.Groups}.Run(args)
	os.Stdout, os.Stderr = stdout, stderr

	text, _ := os.ReadFile(output.Name())
	_, line, _ := strings.Cut(string(text), "\n") // after the notice that it has begun
	var result struct{ Contest struct{ DecidedCount int } }
	if err := json.Unmarshal([]byte(line), &result); err != nil || status != 0 || result.Contest.DecidedCount != classMatches || strings.Contains(line, "Faults") {
		b.Fatalf("gamecli ended with the status %d and:\n%s", status, text)
	}
}

// bareMatch starts two programs, and has them answer in turn, with a sync after each answer.
func bareMatch(journal *os.File) error {
	line := strings.Repeat("1,", 64) + strings.Repeat(" 1,1", 32) + "\n"
	var inputs [2]io.WriteCloser
	var answers [2]*bufio.Reader
	for seat := range 2 {
		cmd := exec.Command("sh", "-c", instantProgram)
		input, inputErr := cmd.StdinPipe()
		output, outputErr := cmd.StdoutPipe()
		if err := errors.Join(inputErr, outputErr, cmd.Start()); err != nil {
			return err
		}
		defer cmd.Wait() //nolint:errcheck // it has answered
		defer input.Close()
		inputs[seat], answers[seat] = input, bufio.NewReader(output)
	}
	for move := range movesPerMatch {
		_, sendErr := io.WriteString(inputs[move%2], line)
		answer, readErr := answers[move%2].ReadString('\n')
		_, writeErr := journal.WriteString(answer)
		if err := errors.Join(sendErr, readErr, writeErr, journal.Sync()); err != nil {
			return err
		}
	}
	return nil
}
