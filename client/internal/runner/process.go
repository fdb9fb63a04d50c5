package runner

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/exec"
	"time"
)

const (
	// maxAnswer is far more bytes than a move has.
	maxAnswer = 4096

	// exitGrace is how long a program has to exit after its input has ended. It is
	// short because the next match has begun, perhaps on the same CPU.
	exitGrace = 100 * time.Millisecond

	// pipeGrace is how far apart a program's exit and the end of its pipes may be. A
	// program may close them itself, or leave them open in a process that escaped.
	pipeGrace = time.Second

	// killTimeout is far longer than a killed program takes to go.
	killTimeout = 5 * time.Second
)

// Why a process gave no answer.
var (
	errExited       = errors.New("exited")
	errClosedOutput = errors.New("closed its output")
	errLongAnswer   = errors.New("answered at too great a length")
	errNotReading   = errors.New("did not read")
	errSilent       = errors.New("did not answer")
)

// A process is a running program. It is paused between its turns, so that it takes
// no time from its opponent.
type process struct {
	cmd                   *exec.Cmd
	group                 *group
	stdin, stdout, stderr *os.File
	answers               *bufio.Reader

	exited     chan struct{} // closed when the whole group is gone
	stderrTail chan string   // gets one value, at the end of stderr
}

func (r *Runner) start(command, environment []string, cpu int) (*process, error) {
	p := &process{cmd: exec.Command(command[0], command[1:]...), exited: make(chan struct{}), stderrTail: make(chan string, 1)}
	// The pipes of exec.Cmd would be closed at its exit, with a last answer unread.
	var stdin, stdout, stderr *os.File
	var errs [3]error
	stdin, p.stdin, errs[0] = os.Pipe()
	p.stdout, stdout, errs[1] = os.Pipe()
	p.stderr, stderr, errs[2] = os.Pipe()
	defer closeFiles(stdin, stdout, stderr)
	err := errors.Join(errs[:]...)
	if err == nil {
		p.cmd.Env, p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = environment, stdin, stdout, stderr
		p.group, err = r.supervisor.start(p.cmd, cpu)
	}
	if err != nil {
		closeFiles(p.stdin, p.stdout, p.stderr)
		return nil, err
	}
	p.answers = bufio.NewReaderSize(p.stdout, maxAnswer)
	go func() { p.stderrTail <- readTail(p.stderr) }()
	go p.wait()
	return p, nil
}

func closeFiles(files ...*os.File) {
	for _, file := range files {
		file.Close()
	}
}

func (p *process) wait() {
	_ = p.cmd.Wait() // ProcessState has the result
	p.group.release()
	p.expirePipes()
	close(p.exited)
}

// kill ends every wait for the program, even if it is another user's and cannot be killed.
func (p *process) kill() {
	p.group.kill()
	p.expirePipes()
}

func (p *process) expirePipes() {
	deadline := time.Now().Add(pipeGrace)
	for _, pipe := range []*os.File{p.stdin, p.stdout, p.stderr} {
		_ = pipe.SetDeadline(deadline) // fails on Windows, where no process escapes
	}
}

// ask sends a line, and returns the line that the program writes. With an error, it
// returns as much as there was. If ctx ends first, the program is killed.
func (p *process) ask(ctx context.Context, line []byte) (string, error) {
	defer context.AfterFunc(ctx, p.kill)()
	p.group.resume()
	defer p.group.pause()

	// A program that has stopped reading may have answered all the same.
	if _, err := p.stdin.Write(append(line, '\n')); err != nil && ctx.Err() != nil {
		return "", errNotReading
	}
	answer, err := p.answers.ReadSlice('\n')
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		return string(answer), errLongAnswer
	case err == nil:
		return string(answer), nil
	case ctx.Err() != nil:
		return string(answer), errSilent
	case len(answer) > 0: // its last words need no line end
		return string(answer), nil
	case p.exitsWithin(pipeGrace):
		return "", errExited
	}
	return "", errClosedOutput
}

func (p *process) exitsWithin(limit time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(limit):
		return false
	}
}

// stop ends the program's input, and kills it unless it soon exits. It returns the
// end of its standard error.
func (p *process) stop() (stderr string) {
	closeFiles(p.stdin)
	p.group.resume()
	if !p.exitsWithin(exitGrace) {
		p.kill()
		p.exitsWithin(killTimeout)
	}
	defer closeFiles(p.stdout, p.stderr)
	return <-p.stderrTail
}
