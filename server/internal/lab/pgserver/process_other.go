//go:build !linux

package pgserver

import "syscall"

func processAttributes() *syscall.SysProcAttr { return nil }

func giveAway(string) error { return nil }
