package contests

import (
	"math"
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/page"
)

// List returns a page of the contests that involve a player, or of the public ones if player
// is "", and the token of the next page. The newest comes first.
func (t *Table) List(player string, size int, token string) (contests []*contest.Contest, next string, err error) {
	if size, err = page.Size(size); err != nil {
		return nil, "", err
	}
	below, err := page.Index(token, math.MaxInt)
	if err != nil {
		return nil, "", err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	end, _ := slices.BinarySearch(t.lists[player], below)
	for _, serial := range slices.Backward(t.lists[player][:end]) {
		if len(contests) == size {
			return contests, page.Token(serial + 1), nil
		}
		contests = append(contests, t.entries[serial].contest)
	}
	return contests, "", nil
}

// UnfinishedOf returns the contests that are not over, and which the player organises or plays in.
func (t *Table) UnfinishedOf(player string) (ids []contest.ID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, serial := range t.lists[player] {
		if c := t.entries[serial].contest; !c.Over && (c.Organises(player) || c.Plays(player)) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// UnderWay returns the contests that have started and are not settled.
func (t *Table) UnderWay() (ids []contest.ID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, e := range t.entries {
		if e.contest.Started && !e.contest.Settled() {
			ids = append(ids, e.contest.ID)
		}
	}
	return ids
}

// HasTimed reports whether any arena's time runs.
func (t *Table) HasTimed() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.ticking) > 0
}
