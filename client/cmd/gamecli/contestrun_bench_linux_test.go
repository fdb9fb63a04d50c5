package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/commands"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
)

// movesPerGame is about what two programs that play the last move make on a board of 8×8.
const movesPerGame = 46

// BenchmarkContestRun times whole runs of instant programs in C at Diamantes 8×8, sandboxed and
// stored on the embedded server. Its baseline is a bare referee, with the same processes and lines,
// and no pauses, sandbox, rules or store.
func BenchmarkContestRun(b *testing.B) {
	program := filepath.Join(b.TempDir(), "last")
	if output, err := exec.Command("cc", "-O2", "-static", "-o", program, "../../examples/programs/last.c").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output) // that is how the judge builds it
	}
	for _, size := range []struct{ entrants, deals int }{{10, 40}, {20, 10}, {200, 1}} {
		b.Run(fmt.Sprint(size.entrants, " entrants"), func(b *testing.B) {
			games := size.entrants * (size.entrants - 1) * size.deals
			var judged, bare time.Duration
			for b.Loop() {
				start := time.Now()
				runContest(b, program, size.entrants, size.deals, games)
				middle := time.Now()
				if err := sandbox.Each(b.Context(), runtime.GOMAXPROCS(0), games, func(context.Context, int) error { return bareGame(program) }); err != nil {
					b.Fatal(err)
				}
				judged, bare = judged+middle.Sub(start), bare+time.Since(middle)
			}
			b.ReportMetric(float64(games*b.N)/judged.Seconds(), "games/s")
			b.ReportMetric(float64(games*b.N)/bare.Seconds(), "bare-games/s")
			b.ReportMetric(bare.Seconds()/judged.Seconds(), "ratio")
			var usage syscall.Rusage
			if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) == nil { // the sizes rise, so the peak is this one's
				b.ReportMetric(float64(usage.Maxrss>>10), "peak-MB")
			}
		})
	}
}

// runContest runs gamecli in this process, so that -cpuprofile covers it and its server.
func runContest(b *testing.B, program string, entrants, deals, games int) {
	dir := b.TempDir()
	args := []string{"contest", "run", "diamantes", "--json", "--server=", "--name=teacher", "--data", dir, fmt.Sprint("--deals=", deals)}
	for i := range entrants {
		args = append(args, fmt.Sprintf("student%d=%s", i, program))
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
	if err := json.Unmarshal([]byte(line), &result); err != nil || status != 0 || result.Contest.DecidedCount != games || strings.Contains(line, "It was sent") {
		b.Fatalf("gamecli ended with the status %d and:\n%.2000s", status, text)
	}
}

// bareLine has the length of a position and its moves in the middle of a game.
var bareLine = []byte(strings.Repeat("1,", 64) + strings.Repeat(" 1,1", 32) + "\n")

// bareGame starts two programs, and has them answer in turn, by plain system calls.
func bareGame(program string) (err error) {
	var inputs, outputs [2][2]int
	for seat := range 2 {
		if err := errors.Join(syscall.Pipe2(inputs[seat][:], syscall.O_CLOEXEC), syscall.Pipe2(outputs[seat][:], syscall.O_CLOEXEC)); err != nil {
			return err
		}
		pid, failure := syscall.ForkExec(program, []string{program}, &syscall.ProcAttr{Files: []uintptr{uintptr(inputs[seat][0]), uintptr(outputs[seat][1])}})
		if err := errors.Join(failure, syscall.Close(inputs[seat][0]), syscall.Close(outputs[seat][1])); err != nil {
			return err
		}
		defer func() {
			closing := errors.Join(syscall.Close(inputs[seat][1]), syscall.Close(outputs[seat][0]))
			_, waiting := syscall.Wait4(pid, nil, 0, nil)
			err = errors.Join(err, closing, waiting)
		}()
	}
	var answer [64]byte
	for move := range movesPerGame {
		_, sending := syscall.Write(inputs[move%2][1], bareLine)
		if n, reading := syscall.Read(outputs[move%2][0], answer[:]); sending != nil || n <= 0 {
			return fmt.Errorf("the program did not answer: %w", errors.Join(sending, reading))
		}
	}
	return nil
}
