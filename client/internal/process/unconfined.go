package process

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

const (
	// exitGrace is how long a program has to exit after its input has ended. It is
	// short because the next match has begun, perhaps on the same CPU.
	exitGrace = 100 * time.Millisecond

	// killTimeout is far longer than a killed program takes to go.
	killTimeout = 5 * time.Second

	// A flood of standard error is read one pipeful in each floodInterval. The program
	// then waits on its own clock, and the reading takes next to no CPU from others.
	pipeCapacity  = 64 << 10
	floodInterval = 2 * time.Millisecond
)

// endOfTurn is put into a program's standard error after its answer, so that the reader knows
// when it has all that came before.
var endOfTurn = []byte(rand.Text())

// An unconfined is a Process with all the user's rights.
type unconfined struct {
	cmd                   *exec.Cmd
	group                 *group
	stdin, stdout, stderr *os.File
	toStderr              *os.File
	lines                 *bufio.Reader

	exited chan struct{} // closed when the whole group is gone
	logs   chan string   // gets a value for each endOfTurn, and is closed at the end of stderr
}

// Start starts a command in a folder, or in this process's if that is "". It has the user's
// environment with env added, but none of the settings of gamecli and gamesd, since tokens
// and invite codes are among them.
func (s *Supervisor) Start(command []string, dir string, env []string) (Process, error) {
	p := &unconfined{cmd: newCmd(command, dir, env), exited: make(chan struct{}), logs: make(chan string, 1)}
	// The pipes of exec.Cmd would be closed at its exit, with a last answer unread.
	var stdin, stdout *os.File
	var errs [3]error
	stdin, p.stdin, errs[0] = os.Pipe()
	p.stdout, stdout, errs[1] = os.Pipe()
	p.stderr, p.toStderr, errs[2] = os.Pipe()
	defer closeFiles(stdin, stdout)
	err := errors.Join(errs[:]...)
	if err == nil {
		p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = stdin, stdout, p.toStderr
		p.group, err = s.start(p.cmd)
	}
	if err != nil {
		closeFiles(p.stdin, p.stdout, p.stderr, p.toStderr)
		return nil, err
	}
	p.lines = bufio.NewReaderSize(p.stdout, MaxLine)
	go p.readLogs()
	go p.wait()
	return p, nil
}

func newCmd(command []string, dir string, env []string) *exec.Cmd {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = dir
	cmd.Env = append(slices.DeleteFunc(cmd.Environ(), isOwnSetting), env...)
	return cmd
}

func isOwnSetting(variable string) bool {
	variable = strings.ToUpper(variable) // as Windows reads it
	return strings.HasPrefix(variable, "GAMECLI_") || strings.HasPrefix(variable, "GAMESD_")
}

func closeFiles(files ...*os.File) {
	for _, file := range files {
		file.Close()
	}
}

func (p *unconfined) readLogs() {
	defer close(p.logs)
	var log Log
	for buffer, kept := make([]byte, pipeCapacity), 0; ; {
		n, err := p.stderr.Read(buffer[kept:])
		if err != nil {
			return
		}
		output := buffer[:kept+n]
		if before, after, found := bytes.Cut(output, endOfTurn); found {
			log.Add(before)
			p.logs <- log.String()
			log, output = Log{}, after
		}
		// The rest of a mark may come with the next read.
		undecided := last(output, len(endOfTurn))
		log.Add(output[:len(output)-len(undecided)])
		if kept = copy(buffer, undecided); n > pipeCapacity/2 {
			time.Sleep(floodInterval)
		}
	}
}

func (p *unconfined) wait() {
	_ = p.cmd.Wait() // ProcessState has the result
	p.group.release()
	p.expirePipes()
	close(p.exited)
}

// kill ends every wait for the program, even if it is another user's and cannot be killed.
func (p *unconfined) kill() {
	p.group.kill()
	p.expirePipes()
}

func (p *unconfined) expirePipes() {
	deadline := time.Now().Add(PipeGrace)
	for _, pipe := range []*os.File{p.stdin, p.stdout} {
		_ = pipe.SetDeadline(deadline) // fails on Windows, where no process escapes
	}
}

func (p *unconfined) Ask(ctx context.Context, input []byte, limit time.Duration) (Reply, error) {
	return p.turn(ctx, limit, func(ctx context.Context) (string, error) { return p.exchange(ctx, input) })
}

func (p *unconfined) Finish(ctx context.Context, input []byte, limit time.Duration) (Transcript, error) {
	reply, err := p.turn(ctx, limit, func(ctx context.Context) (string, error) {
		go func() {
			_, _ = p.stdin.Write(input) // it need not read it all
			closeFiles(p.stdin)
		}()
		output, _ := io.ReadAll(io.LimitReader(p.lines, MaxOutput+1)) // the pipe expires if the program is killed
		if len(output) > MaxOutput {
			return string(output), ErrLongOutput
		}
		return string(output), p.whyEnded(ctx)
	})
	return Transcript{reply.Line, reply.Log}, IgnoreSuccess(err)
}

// turn lets the program run during talk, and kills it at the limit.
func (p *unconfined) turn(ctx context.Context, limit time.Duration, talk func(context.Context) (string, error)) (reply Reply, err error) {
	ctx, timeOut := context.WithCancel(ctx)
	defer timeOut()
	defer context.AfterFunc(ctx, p.kill)()
	stopwatch, laps, answered := StartStopwatch(), time.NewTicker(LapInterval), make(chan struct{})
	defer laps.Stop()
	p.group.resume()
	go func() {
		defer close(answered)
		reply.Line, err = talk(ctx)
	}()
	for waiting := true; waiting; {
		select {
		case <-answered:
			waiting = false
		case <-laps.C:
			if stopwatch.Lap() > limit {
				timeOut()
			}
		}
	}
	reply.Time = stopwatch.Lap()
	p.group.pause()
	if _, err := p.toStderr.Write(endOfTurn); err == nil {
		reply.Log = <-p.logs
	}
	return reply, err
}

func (p *unconfined) exchange(ctx context.Context, input []byte) (string, error) {
	// A program that has stopped reading may have answered all the same.
	if _, err := p.stdin.Write(input); err != nil && ctx.Err() != nil {
		return "", ErrNotReading
	}
	line, err := p.lines.ReadSlice('\n')
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		return string(line), ErrLongLine
	case err == nil, len(line) > 0 && ctx.Err() == nil:
		return string(line), nil
	}
	return string(line), p.whyEnded(ctx)
}

// whyEnded explains the end of the program's output.
func (p *unconfined) whyEnded(ctx context.Context) error {
	switch {
	case ctx.Err() != nil:
		return ErrTimeout
	case p.exitsWithin(PipeGrace):
		return &ExitError{p.cmd.ProcessState.Sys().(syscall.WaitStatus)}
	}
	return ErrClosedOutput
}

func (p *unconfined) exitsWithin(limit time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(limit):
		return false
	}
}

// Stop ends the program's input, and kills it unless it soon exits.
func (p *unconfined) Stop() {
	closeFiles(p.stdin)
	p.group.resume()
	if !p.exitsWithin(exitGrace) {
		p.kill()
		p.exitsWithin(killTimeout)
	}
	closeFiles(p.stdout, p.toStderr, p.stderr)
}
