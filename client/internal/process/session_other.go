//go:build unix && !linux

package process

import (
	"os/exec"
	"syscall"
)

// These systems cannot find a process that has left its group.

func programAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
func callersCPUs() (use func())               { return func() {} }
func startSession(cmd *exec.Cmd) error        { return cmd.Start() }
func endSession(int)                          {}
