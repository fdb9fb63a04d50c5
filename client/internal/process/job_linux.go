package process

import (
	"os"
	"sync"
	"syscall"
)

// A Job is a running program to which the caller talks by its own means.
type Job struct {
	// Group is the id of its process group and of its first process. It is no other's until Kill.
	Group int
	kill  func() syscall.WaitStatus
}

// StartOn is like Start, for a program that reads and writes a terminal. The caller must kill it.
func (s *Supervisor) StartOn(terminal *os.File, command []string, dir string, env []string) (*Job, error) {
	cmd := newCmd(command, dir, env)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = terminal, terminal, terminal
	g, err := s.start(cmd)
	if err != nil {
		return nil, err
	}
	return &Job{g.id, sync.OnceValue(func() syscall.WaitStatus {
		g.kill()
		_ = cmd.Wait() // ProcessState has the result
		g.release()
		return cmd.ProcessState.Sys().(syscall.WaitStatus)
	})}, nil
}

// Kill ends every process of the program, and returns how the first one ended.
func (j *Job) Kill() syscall.WaitStatus { return j.kill() }
