package cluster

import (
	"cmp"
	"time"
)

// A View is what one heartbeat showed. All its times are by the clock that the servers share.
type View struct {
	// Confirmed is the oldest of the servers' last heartbeats. A server's silence shows only
	// afterwards, so a pause may yet be added that begins at this time, and none before it.
	Confirmed time.Time
	Pauses    Pauses
	Waits     []Wait // on the other servers, oldest first
}

// A Wait is a player's wait for an opponent. Servers of different releases read each other's,
// so its JSON may only gain fields.
type Wait struct {
	Player       string    `json:"player"`
	Terms        string    `json:"terms"` // those of two opponents are equal
	RequestCheck uint64    `json:"requestCheck"`
	Since        time.Time `json:"since"`
}

// Compare orders waits from the oldest, in the same way on every server.
func (w Wait) Compare(other Wait) int {
	return cmp.Or(w.Since.Compare(other.Since), cmp.Compare(w.Player, other.Player), cmp.Compare(w.RequestCheck, other.RequestCheck))
}
