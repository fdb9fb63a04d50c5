package cluster

import (
	"slices"
	"sort"
	"time"
)

// A Pause is a stretch of time in which some player may have had no server to take a move.
type Pause struct{ From, Until time.Time }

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
