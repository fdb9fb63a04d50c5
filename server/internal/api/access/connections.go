package access

import (
	"cmp"
	"log/slog"
	"math"
	"net"
	"slices"
	"syscall"
	"time"

	"golang.org/x/time/rate"
)

const (
	// reservedDescriptors are kept from connections, for the store, the saves and the admin port.
	reservedDescriptors = 96

	// connectsPerSecond bounds the CPU that one address can spend in TLS handshakes.
	connectsPerSecond = 1000

	// proxiesKey keeps the connections of proxies from counting against their neighbours in a /64.
	proxiesKey = "proxies"
)

// ConnectionCapacity returns how many connections the process has file descriptors for.
func ConnectionCapacity() int {
	descriptors := descriptorLimit()
	return max(descriptors-reservedDescriptors, descriptors/4)
}

// A limitListener closes the connections that are past a limit as soon as it has accepted them.
//
// gRPC is quicker and smaller on a plain *net.TCPConn, so the connections are not wrapped, and
// the listener does not see them close. It looks for closed ones when it reaches a limit.
type limitListener struct {
	net.Listener
	limit, limitPerAddress int
	proxies                Proxies
	logger                 *slog.Logger

	byAddress map[string][]syscall.RawConn
	count     int
	sweepAt   int
	connects  *rateLimiters
	fullSweep rate.Sometimes
	warning   rate.Sometimes
}

// LimitConnections returns a listener with at most so many connections open, in all and from
// each address but the proxies'. A perAddress of 0 is no limit. Only one goroutine at a time may
// call Accept.
func LimitConnections(inner net.Listener, total, perAddress int, proxies Proxies, logger *slog.Logger) net.Listener {
	l := &limitListener{
		Listener: inner, limit: total, limitPerAddress: cmp.Or(perAddress, math.MaxInt), proxies: proxies, logger: logger,
		byAddress: map[string][]syscall.RawConn{},
		fullSweep: rate.Sometimes{Interval: 10 * time.Millisecond}, warning: rate.Sometimes{Interval: time.Minute},
	}
	if perAddress > 0 {
		l.connects = newRateLimiters(max(perAddress, connectsPerSecond), time.Second)
	}
	return l
}

func (l *limitListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		socket, hasDescriptor := conn.(syscall.Conn)
		if err != nil || !hasDescriptor {
			return conn, err
		}
		if raw, err := socket.SyscallConn(); err == nil && l.admit(conn.RemoteAddr(), raw) {
			return conn, nil
		}
		_ = conn.Close()
		l.warning.Do(func() {
			l.logger.Warn("connections past a limit are being closed", "from", conn.RemoteAddr().String(), "open", l.count)
		})
	}
}

func (l *limitListener) admit(peer net.Addr, conn syscall.RawConn) bool {
	address, limitPerAddress := addressKey(peer), l.limitPerAddress
	if l.proxies.Include(peer) {
		address, limitPerAddress = proxiesKey, math.MaxInt
	} else if !l.connects.allow(address, 1) {
		return false
	}
	if len(l.byAddress[address]) >= limitPerAddress {
		l.forgetClosed(address)
	}
	if l.count >= min(l.limit, l.sweepAt) {
		l.fullSweep.Do(l.forgetAllClosed)
	}
	if l.count >= l.limit || len(l.byAddress[address]) >= limitPerAddress {
		return false
	}
	l.byAddress[address] = append(l.byAddress[address], conn)
	l.count++
	return true
}

func (l *limitListener) forgetAllClosed() {
	for address := range l.byAddress {
		l.forgetClosed(address)
	}
	l.sweepAt = max(minSweep, 2*l.count)
}

func (l *limitListener) forgetClosed(address string) {
	before := l.byAddress[address]
	open := slices.DeleteFunc(before, func(conn syscall.RawConn) bool { return conn.Control(func(uintptr) {}) != nil })
	l.count -= len(before) - len(open)
	if l.byAddress[address] = open; len(open) == 0 {
		delete(l.byAddress, address)
	}
}
