// Package testport picks ports for test servers that stop and start again.
package testport

import (
	"math/rand/v2"
	"net"
	"strconv"
	"sync/atomic"
)

// The system hands out no port in this range by itself. One that it did hand out could
// go to another test's connection while the server is down.
const first, count = 20000, 12000

var (
	offset = rand.IntN(count) // so that tests in other processes pick others
	picked atomic.Int32
)

// Address returns host with a port that is free, and that no other call returns.
func Address(host string) string {
	for {
		n := int(picked.Add(1))
		address := net.JoinHostPort(host, strconv.Itoa(first+(offset+n)%count))
		listener, err := net.Listen("tcp", address)
		if err == nil {
			listener.Close()
			return address
		}
		if n >= count {
			panic(err)
		}
	}
}
