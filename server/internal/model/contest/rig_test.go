package contest

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const organiser = "teacher"

func noYield() error { return nil }

func noneBarred(string) stored.Withdrawal { return stored.Withdrawal_WITHDRAWAL_UNSPECIFIED }

// A rig applies to a contest what the server would, and decides its games by decree.
type rig struct {
	*Contest
	t      testing.TB
	live   []match.Summary
	lastID match.ID
	now    time.Time
}

func open(t testing.TB, req Request, players ...string) *rig {
	t.Helper()
	req.Organiser = organiser
	first, err := req.Open(catalog.Games(), 0, time.Time{}, noYield)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Contest: Begin(1, 1, first), t: t, now: time.Unix(1e9, 0)}
	for _, player := range players {
		r.do(r.Join(player, false))
	}
	return r
}

func numbered(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprint("p", i))
	}
	return names
}

func (r *rig) do(record *stored.Contest, err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
	if record != nil {
		record.Time = r.now.UnixMilli()
		r.Contest = r.Apply(r.Version+1, record)
	}
}

func (r *rig) start() *rig {
	r.do(nil, r.RequireStartable(organiser))
	r.do(r.Start(catalog.Games(), noYield))
	return r
}

// step withdraws whoever must go, and begins the matches that are due.
func (r *rig) step() {
	for record := r.Enforce(noneBarred); record != nil; record = r.Enforce(noneBarred) {
		r.do(record, nil)
	}
	for _, p := range r.Due(r.now) {
		r.begin(p)
	}
}

func (r *rig) begin(p Pairing) {
	r.lastID++
	m := match.Summary{ID: r.lastID, SeatToMove: 1, Setup: &stored.Setup{Seats: r.Seats(r.entrantsOf(&p)), Contest: &stored.ContestDeal{ContestId: 1, Deal: p.deal}}}
	r.Contest, r.live = r.ApplyMatch(m), append(r.live, m)
}

// move makes a move in one of the live matches.
func (r *rig) move(i int) {
	r.live[i].MoveCount++
	r.Contest = r.ApplyMatch(r.live[i])
}

// end ends one of the live matches. A loser of 0 is a draw.
func (r *rig) end(i, loser, moves int, points ...int32) {
	m := r.live[i]
	seats := len(m.Setup.GetSeats())
	m.SeatToMove, m.MoveCount, m.UpdateTime = 0, moves, r.now.UnixMilli()
	m.Ended = &stored.Ended{Reason: stored.Reason_REASON_PLAYED_OUT, Results: match.Drawn(seats), Points: points}
	if loser != 0 {
		m.Ended.Results, m.Ended.Forfeit = match.LostBy(loser, seats), moves < loser
	}
	r.Contest, r.live = r.ApplyMatch(m), append(r.live[:i], r.live[i+1:]...)
}

// playOut plays every game, each ending as decide says for the players in its seats.
func (r *rig) playOut(decide func(first, second string) (loser, moves int)) {
	for r.step(); len(r.live) > 0; r.step() {
		loser, moves := decide(r.live[0].Seat(1).GetPlayer(), r.live[0].Seat(2).GetPlayer())
		r.end(0, loser, moves)
	}
}

func (r *rig) standings() []Standing {
	standings, err := r.Standings(noYield)
	if err != nil {
		r.t.Fatal(err)
	}
	return standings
}

// table returns each standing as rank, name, points, Sonneborn-Berger, and wins-draws-losses-forfeits.
func (r *rig) table() (rows []string) {
	for _, s := range r.standings() {
		rows = append(rows, fmt.Sprintf("%d %s %v %v %d-%d-%d-%d", s.Rank, s.Entrant.GetPlayer(), s.Points, s.SonnebornBerger, s.Wins, s.Draws, s.Losses, s.Forfeits))
	}
	return rows
}

func want[T any](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if diff := cmp.Diff(wanted, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}
