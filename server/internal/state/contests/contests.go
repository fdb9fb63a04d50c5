// Package contests folds the records of contests and of their matches into each contest's
// state, from which its standings follow, and keeps the lists of contests.
package contests

import (
	"slices"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A Table is the fold. It is safe for concurrent use.
type Table struct {
	mu      sync.Mutex
	entries []entry // in the order of opening; an index into it is a serial number
	serials map[contest.ID]int
	lists   map[string][]int    // rising serial numbers: each player's contests, and under lobby the public ones
	ticking map[contest.ID]bool // the arenas whose time runs
}

const lobby = ""

type entry struct {
	contest *contest.Contest
	changed chan struct{} // nil while nobody waits
}

// New returns an empty table.
func New() *Table {
	return &Table{serials: map[contest.ID]int{}, lists: map[string][]int{}, ticking: map[contest.ID]bool{}}
}

// Apply folds in one of a contest's own records. It skips those whose first was lost to damage.
func (t *Table) Apply(id contest.ID, version uint64, r *stored.Contest) {
	t.mu.Lock()
	defer t.mu.Unlock()
	serial, known := t.serials[id]
	switch {
	case known:
		before := t.entries[serial].contest
		t.set(serial, before.Apply(version, r))
		t.relist(serial, r.GetJoined(), r.GetWithdrawn().GetPlayer())
		for _, e := range r.GetStarted().GetEntrants() {
			t.relist(serial, e.GetPlayer())
		}
	case r.GetOpened() != nil:
		t.add(contest.Begin(id, version, r))
	}
}

// ApplyMatch folds in a record of one of a contest's matches, which m is the summary after, and
// reports whether that changed the contest.
func (t *Table) ApplyMatch(id contest.ID, m match.Summary) (changed bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	serial, known := t.serials[id]
	if !known {
		return false
	}
	before := t.entries[serial].contest
	after := before.ApplyMatch(m)
	if after != before {
		t.set(serial, after)
	}
	return after != before
}

func (t *Table) add(c *contest.Contest) {
	serial := len(t.entries)
	t.entries, t.serials[c.ID] = append(t.entries, entry{}), serial
	t.set(serial, c)
	if c.Opened.GetSetup().GetPublic() {
		t.lists[lobby] = append(t.lists[lobby], serial)
	}
	t.relist(serial, c.Players()...)
}

func (t *Table) set(serial int, c *contest.Contest) {
	if changed := t.entries[serial].changed; changed != nil {
		close(changed)
	}
	t.entries[serial] = entry{contest: c}
	if delete(t.ticking, c.ID); c.TimeRuns() {
		t.ticking[c.ID] = true
	}
}

// relist puts a contest on the players' lists, or takes it off, as it involves them or not.
func (t *Table) relist(serial int, players ...string) {
	for _, player := range players {
		if player == "" {
			continue
		}
		switch i, listed := slices.BinarySearch(t.lists[player], serial); {
		case listed == t.entries[serial].contest.Involves(player):
		case listed:
			t.lists[player] = slices.Delete(t.lists[player], i, i+1)
		default:
			t.lists[player] = slices.Insert(t.lists[player], i, serial)
		}
	}
}

// Get returns a contest as it stands.
func (t *Table) Get(id contest.ID) (*contest.Contest, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	e, err := t.find(id)
	if err != nil {
		return nil, err
	}
	return e.contest, nil
}

// Watch is Get, and also returns a channel that is closed once the contest has changed.
func (t *Table) Watch(id contest.ID) (_ *contest.Contest, changed <-chan struct{}, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	e, err := t.find(id)
	if err != nil {
		return nil, nil, err
	}
	if e.changed == nil {
		e.changed = make(chan struct{})
	}
	return e.contest, e.changed, nil
}

func (t *Table) find(id contest.ID) (*entry, error) {
	serial, known := t.serials[id]
	if !known {
		return nil, refusal.UnknownContest.Because("there is no contest %s on this server: check the id", id)
	}
	return &t.entries[serial], nil
}

// Of returns the contest that a match belongs to, or nil.
func (t *Table) Of(m match.Summary) (c *contest.Contest) {
	if id, ok := contest.Of(m); ok {
		c, _ = t.Get(id) // damage may have taken it
	}
	return c
}

// OwnerOf returns whom the server's own work for a match counts against: its first player or, between
// machines, the organiser of its contest.
func (t *Table) OwnerOf(m match.Summary) string {
	if player := m.FirstPlayer(); player != "" {
		return player
	}
	if c := t.Of(m); c != nil {
		return c.Opened.GetOrganiser()
	}
	return ""
}

// RequireVisible fails if the match belongs to a contest that hides it from the viewer.
func (t *Table) RequireVisible(m match.Summary, viewer string) error {
	if c := t.Of(m); c != nil {
		return c.RequireVisible(m, viewer)
	}
	return nil
}

// RequireAnalysable fails while the server's advice on the match could decide it, or another
// of its contest.
func (t *Table) RequireAnalysable(m match.Summary) error {
	if c := t.Of(m); c != nil && !c.Over {
		return refusal.NotAllowed.Because("match %s belongs to contest %s, whose deals are still in play, so it has no hints, review or retry until that is over", m.ID, c.ID)
	}
	return m.RequireAnalysable()
}

// Snapshot returns what Restore needs.
func (t *Table) Snapshot() (all []*stored.ContestSnapshot) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, e := range t.entries {
		all = append(all, e.contest.Snapshot())
	}
	return all
}

// Restore fills an empty table from a snapshot.
func (t *Table) Restore(all []*stored.ContestSnapshot) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, s := range all {
		t.add(contest.Restore(s))
	}
}
