//go:build unix

package main

import (
	"syscall"
	"time"
)

const clockName = "the process's CPU time"

// clock returns the CPU time used so far, which other programs disturb far less
// than they do the time of day.
func clock() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err) // it fails only for bad arguments
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
