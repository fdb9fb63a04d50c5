//go:build unix

package server

import (
	"syscall"
	"testing"
)

// It is not parallel, since the limit is the whole process's.
func TestConnectionsStayBelowTheFileDescriptors(t *testing.T) {
	var usual syscall.Rlimit
	check(syscall.Getrlimit(syscall.RLIMIT_NOFILE, &usual))
	check(syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Cur: 256, Max: usual.Max}))
	defer func() { check(syscall.Setrlimit(syscall.RLIMIT_NOFILE, &usual)) }()

	for _, c := range []struct {
		config            Config
		total, perAddress int
	}{
		{Config{}, 160, 80},
		{Config{Limits: DefaultLimits()}, 160, 80},
		{Config{Limits: Limits{Connections: 1000, ConnectionsPerAddress: 150}}, 160, 150},
		{Config{Unlimited: true}, 160, 0},
	} {
		l := c.config.limits()
		want(t, "connections in all and by address", []int{l.Connections, l.ConnectionsPerAddress}, []int{c.total, c.perAddress})
	}
}
