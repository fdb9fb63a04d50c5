//go:build unix

package main

import "syscall"

// suspend returns once every thread of the process has stopped, which one in an fsync
// does only after it.
func (p *process) suspend() error {
	if err := p.cmd.Process.Signal(syscall.SIGSTOP); err != nil {
		return err
	}
	_, err := syscall.Wait4(p.cmd.Process.Pid, nil, syscall.WUNTRACED, nil)
	return err
}

func (p *process) resume() error { return p.cmd.Process.Signal(syscall.SIGCONT) }
