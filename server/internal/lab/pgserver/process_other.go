//go:build !linux

package pgserver

import "syscall"

func processAttributes() *syscall.SysProcAttr { return nil }

func chownIfRoot(string) error { return nil }
