package cluster

import (
	"slices"
	"sort"
	"time"
)

// A Pause is a stretch of time in which some player may have had no server to take a move.
type Pause struct{ From, Until time.Time }

// A server's heartbeats show that it could have taken a move.
const (
	HeartbeatInterval = 250 * time.Millisecond
	// A gap of more than LateAfter between two of them is a pause.
	LateAfter = 2 * HeartbeatInterval
	// After an outage the clocks wait for clients to reconnect: as long as it lasted, within these bounds.
	MinReconnect = 2 * time.Second
	MaxReconnect = 10 * time.Second
)

// Outage returns the pause for a server that starts now, when none has been seen since last.
func Outage(last, now time.Time) Pause {
	return Pause{earlier(last, now), now.Add(min(max(now.Sub(last), MinReconnect), MaxReconnect))}
}

// A Downtime is what a store keeps of the pauses while no server runs.
type Downtime struct {
	Pauses Pauses
	// LastSeen is when the outage began. It is zero if the time until the next start is no outage.
	LastSeen time.Time
}

// Pauses are in order, and none touches another. They are immutable.
type Pauses []Pause

// With returns the pauses with more, which may overlap them and each other.
func (p Pauses) With(added ...Pause) (merged Pauses) {
	if len(added) == 0 {
		return p
	}
	all := slices.Concat(p, added)
	slices.SortFunc(all, func(a, b Pause) int { return a.From.Compare(b.From) })
	for _, pause := range all {
		if last := len(merged) - 1; last >= 0 && !pause.From.After(merged[last].Until) {
			merged[last].Until = later(merged[last].Until, pause.Until)
		} else {
			merged = append(merged, pause)
		}
	}
	return merged
}

// Within returns the pauses that a turn of at most the given length can span, if it lasts until now.
func (p Pauses) Within(length time.Duration, now time.Time) Pauses {
	return p[sort.Search(len(p), func(i int) bool { return p.Counted(p[i].Until, now) < length }):]
}

// Counted returns how much of the time between from and until is in no pause.
func (p Pauses) Counted(from, until time.Time) time.Duration {
	if !from.Before(until) {
		return 0
	}
	counted := until.Sub(from)
	for _, pause := range p[sort.Search(len(p), func(i int) bool { return p[i].Until.After(from) }):] {
		if !pause.From.Before(until) {
			break
		}
		counted -= earlier(until, pause.Until).Sub(later(from, pause.From))
	}
	return counted
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
