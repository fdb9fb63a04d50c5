//go:build unix && !linux

package runner

import (
	"os/exec"
	"syscall"
)

// These systems cannot keep a program to a CPU, nor find a process that has left its group.

func allowedCPUs() []int                      { return nil }
func programAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
func startSession(cmd *exec.Cmd, _ int) error { return cmd.Start() }
func endSession(int)                          {}
