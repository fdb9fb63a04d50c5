// Package cluster is what the servers of one log, be they one or several, know of each other: who does
// which job, which time does not count on the players' clocks, and who waits for an opponent.
package cluster

import (
	"crypto/sha256"
	"encoding/binary"
)

// A ServerID names one run of one server.
type ServerID int64

// Members are the servers that share out the work, as one of them sees it.
type Members struct {
	Self ServerID
	All  []ServerID // without Self, if that takes no work
}

// Owns reports whether the jobs of a key are Self's. It is rendezvous hashing: when a server
// comes or goes, only the keys that are its own change hands.
func (m Members) Owns(key string) bool {
	if len(m.All) == 1 {
		return m.All[0] == m.Self
	}
	var owner ServerID
	var highest uint64
	for _, server := range m.All {
		if w := weight(server, key); w >= highest {
			owner, highest = server, w
		}
	}
	return len(m.All) > 0 && owner == m.Self
}

func weight(server ServerID, key string) uint64 {
	sum := sha256.Sum256(append(binary.BigEndian.AppendUint64(make([]byte, 0, 64), uint64(server)), key...))
	return binary.BigEndian.Uint64(sum[:])
}
