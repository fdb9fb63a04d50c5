package listing_test

import (
	"slices"
	"testing"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/listing"
)

var (
	ana, ben   = &stored.Seat{Player: "ana"}, &stored.Seat{Player: "ben"}
	invitedBen = &stored.Seat{Player: "ben", Reserved: true}
	open       = &stored.Seat{}
)

type ids = []match.ID

// An index makes the records that a test asks for, and applies them.
type index struct {
	*listing.Index
	t      *testing.T
	setups map[match.ID]*stored.Setup
}

func newIndex(t *testing.T) index { return index{listing.New(), t, map[match.ID]*stored.Setup{}} }

func (x index) apply(id match.ID, r *stored.Match) {
	summary, _ := x.Apply(id, r)
	x.setups[id] = summary.Setup
}

func (x index) create(id match.ID, public bool, seats ...*stored.Seat) {
	r := &stored.Match{Change: &stored.Match_Created{Created: &stored.Created{Setup: &stored.Setup{Seats: seats, Public: public}}}}
	if !slices.ContainsFunc(seats, match.Vacant) {
		r.SeatToMove = 1
	}
	x.apply(id, r)
}

func (x index) benJoins(id match.ID) {
	x.apply(id, &stored.Match{Actor: 2, SeatToMove: 1, Change: &stored.Match_Joined{Joined: &stored.Joined{Player: "ben"}}})
}

func (x index) end(id match.ID) {
	x.apply(id, &stored.Match{Ended: &stored.Ended{Setup: x.setups[id]}})
}

func (x index) page(q listing.Query) (all ids, next string) {
	x.t.Helper()
	page, err := x.List(q)
	fixture.WantError(x.t, err, nil)
	for _, summary := range page.Unfinished {
		all = append(all, summary.ID)
	}
	return append(all, page.Finished...), page.Next
}

// list returns every page from the query's on.
func (x index) list(q listing.Query) (all ids) {
	for {
		page, next := x.page(q)
		if all, q.Token = append(all, page...), next; next == "" {
			return all
		}
	}
}

func TestEachListHasItsMatchesNewestFirstAtAnyPageSize(t *testing.T) {
	x := newIndex(t)
	x.create(1, true, ana, open)
	x.create(2, true, ana, ben)
	x.create(3, false, ana, ana)
	x.create(4, true, ana, open)
	x.create(5, false, ana, invitedBen)
	x.create(6, true, ana, invitedBen)
	x.create(7, true, ben, ana)
	x.benJoins(1)
	x.end(7)
	x.end(6)

	for size := range 8 {
		fixture.Want(t, "ana's", x.list(listing.Query{Player: "ana", Size: size}), ids{5, 4, 3, 2, 1, 6, 7})
		fixture.Want(t, "ben's, without the invitation that ended", x.list(listing.Query{Player: "ben", Size: size}), ids{1, 2, 5, 7})
		fixture.Want(t, "ben's, without any", x.list(listing.Query{Player: "ben", Size: size, WithoutInvitations: true}), ids{1, 2, 7})
		fixture.Want(t, "ben's unfinished", x.list(listing.Query{Player: "ben", Size: size, UnfinishedOnly: true}), ids{1, 2, 5})
		fixture.Want(t, "the lobby, waiting matches first", x.list(listing.Query{Size: size}), ids{4, 1, 2})
		fixture.Want(t, "a stranger's", x.list(listing.Query{Player: "eve", Size: size}), nil)
	}
	fixture.Want(t, "unfinished", x.Len(), 5)
	fixture.Want(t, "waiting", len(x.Unfinished(match.Summary.Waiting)), 2)
}

func TestSeatedCountsAMatchOnceAndNoInvitation(t *testing.T) {
	x := newIndex(t)
	seated := func() []int { return []int{x.Seated("ana"), x.Seated("ben")} }
	x.create(1, false, ana, ana)
	x.create(2, false, ana, invitedBen)
	fixture.Want(t, "invited", seated(), []int{2, 0})
	x.benJoins(2)
	fixture.Want(t, "joined", seated(), []int{2, 1})
	x.end(1)
	x.end(2)
	fixture.Want(t, "ended", seated(), []int{0, 0})
}

func TestChangesBetweenPagesMoveNoOtherMatch(t *testing.T) {
	x := newIndex(t)
	for id := range match.ID(6) {
		x.create(id, false, ana, open)
	}
	first, next := x.page(listing.Query{Player: "ana", Size: 2})
	fixture.Want(t, "the first page", first, ids{5, 4})
	x.create(6, false, ana)
	x.benJoins(2)
	x.end(3) // where the next page would have begun
	fixture.Want(t, "the rest", x.list(listing.Query{Player: "ana", Size: 2, Token: next}), ids{2, 1, 0, 3})
}

func TestPageSizesAreBounded(t *testing.T) {
	x := newIndex(t)
	for id := range match.ID(201) {
		x.create(id, false, ana)
	}
	for size, wanted := range map[int]int{0: 50, 200: 200, 1000: 200} {
		page, _ := x.page(listing.Query{Player: "ana", Size: size})
		fixture.Want(t, "matches", len(page), wanted)
	}
	for _, q := range []listing.Query{{Size: -1}, {Token: "a"}, {Token: "c1"}, {Token: "a-1"}} {
		_, err := x.List(q)
		fixture.WantError(t, err, refusal.InvalidRequest)
	}
}

func TestAMatchWithoutItsFirstRecordIsListedOnlyOnceItEnds(t *testing.T) {
	x := newIndex(t)
	_, known := x.Apply(1, &stored.Match{Sequence: 2, SeatToMove: 1})
	fixture.Want(t, "known", known, false)
	x.apply(1, &stored.Match{Ended: &stored.Ended{Setup: &stored.Setup{Seats: []*stored.Seat{ana}}}})
	fixture.Want(t, "ana's", x.list(listing.Query{Player: "ana"}), ids{1})
}

func FuzzPageToken(f *testing.F) {
	for _, token := range []string{"a2", "b1", "a3w5e11264sgsf", "?"} {
		f.Add(token)
	}
	f.Fuzz(func(t *testing.T, token string) {
		x := newIndex(t)
		for id := range match.ID(4) {
			x.create(id, false, ana)
		}
		x.end(0)
		x.end(1)
		q := listing.Query{Player: "ana", Size: 1, Token: token}
		if _, err := x.List(q); err != nil {
			fixture.WantError(t, err, refusal.InvalidRequest)
			return
		}
		all, rest := (ids{3, 2, 1, 0}), x.list(q)
		if !slices.Equal(rest, all[len(all)-len(rest):]) {
			t.Errorf("%q leads to %v, which is not an end of the list", token, rest)
		}
	})
}
