package store

import (
	"context"

	"github.com/gamesd/gamesd/server/internal/model/cluster"
)

// A Cluster is the servers that share a [Log]. What it says may be out of date, and two
// servers may disagree, so it decides who does a job and never whether a record is right.
// It is safe for concurrent use.
type Cluster interface {
	// Members returns the servers that share out the work, and a channel that is closed
	// when they change.
	Members() (_ cluster.Members, changed <-chan struct{})

	// View returns what the last heartbeat showed, and a channel that is closed at the next.
	View() (_ cluster.View, changed <-chan struct{})

	// Announce replaces the waits that the other servers see of this one. It does not block.
	Announce([]cluster.Wait)

	// Connected returns a context that ends, with an [ErrFailed] as its cause, when this
	// server can no longer follow what the others do.
	Connected() context.Context
}

// Alone is the Cluster of a server that shares its log with no other.
type Alone struct{}

var alone = cluster.Members{Self: 1, All: []cluster.ServerID{1}}

// Members implements [Cluster].
func (Alone) Members() (cluster.Members, <-chan struct{}) { return alone, nil }

// View implements [Cluster].
func (Alone) View() (cluster.View, <-chan struct{}) { return cluster.View{}, nil }

// Announce implements [Cluster].
func (Alone) Announce([]cluster.Wait) {}

// Connected implements [Cluster].
func (Alone) Connected() context.Context { return context.Background() }
