package contest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func openArena(t testing.TB, length time.Duration, players ...string) *rig {
	return open(t, Request{Game: "alak", Arena: &length, Levels: []string{"easy"}}, players...)
}

// advance stores what the time calls for, and returns the names in each game that it pairs.
func (r *rig) advance(pauses ...cluster.Pause) (paired [][2]string) {
	record := r.Advance(cluster.View{Confirmed: r.now, Pauses: pauses}, r.now, func(string) engine.Level { return r.Machines()[0] })
	for _, p := range record.GetPaired().GetPairings() {
		a, b := p.GetSeats()[0], p.GetSeats()[1]
		paired = append(paired, [2]string{a.GetPlayer() + a.GetLevel(), b.GetPlayer() + b.GetLevel()})
	}
	r.do(record, nil)
	return paired
}

// after lets time pass, and begins the games that are then paired.
func (r *rig) after(d time.Duration) [][2]string {
	r.now = r.now.Add(d)
	defer r.step()
	return r.advance()
}

// An evening is a random arena, with what an onlooker has noted of each person.
type evening struct {
	*rig
	rng    *rand.Rand
	people map[string]*person
	names  []string
	crowd  time.Time // since when the same two have been free, if any are
}

type person struct {
	in, playing     bool
	freeFrom        time.Time
	points, balance int
	lastOpponent    string
}

func (e *evening) free() (names []string) {
	for _, name := range e.names {
		if p := e.people[name]; p.in && !p.playing && !p.freeFrom.After(e.now) {
			names = append(names, name)
		}
	}
	return names
}

func TestASeededEveningKeepsTheRulesOfAnArena(t *testing.T) {
	for size, seeds := range map[int]uint64{2: 5, 5: 20, 21: 5, 200: 1} {
		for seed := range seeds {
			t.Run(fmt.Sprint(size, " people, seed ", seed), func(t *testing.T) {
				t.Parallel()
				e := &evening{rig: openArena(t, 15*time.Minute).start(), rng: rand.New(rand.NewPCG(seed, 0)), names: numbered(size), people: map[string]*person{}}
				for _, name := range e.names {
					e.people[name] = &person{}
				}
				for end := e.now.Add(15 * time.Minute); !e.Over; e.now = e.now.Add(time.Second) {
					e.comeAndGo()
					e.pair(e.now.Before(end))
					e.play()
					if e.rng.IntN(20) == 0 {
						e.check()
					}
				}
				e.check()
				if len(e.Finished) < size {
					t.Errorf("only %d games were played", len(e.Finished))
				}
			})
		}
	}
}

func (e *evening) comeAndGo() {
	for _, name := range e.names {
		switch p, roll := e.people[name], e.rng.IntN(600); {
		case !p.in && roll < 20 && e.TimeRuns():
			e.do(e.Join(name, roll%2 == 0))
			p.in, p.freeFrom = true, e.now
		case p.in && roll == 0:
			e.do(e.Pause(name))
			p.in = false
		case p.in && roll == 1:
			e.do(e.Leave(name))
			p.in = false
		case p.in && roll < 200 && p.freeFrom.After(e.now):
			last := slices.IndexFunc(e.unseen, func(u *stored.UnseenResult) bool { return e.Entrants[u.GetEntrant()].GetPlayer() == name })
			e.do(e.Acknowledge(name, match.ID(e.unseen[last].GetMatchId()), e.now), nil)
			p.freeFrom = e.now
		}
	}
}

func (e *evening) pair(timeLeft bool) {
	free := e.free()
	for _, pair := range e.advance() {
		want(e.t, "time is left when a game is paired", timeLeft, true)
		for seat, name := range pair {
			p, opponent := e.people[name], pair[1-seat]
			if p == nil {
				want(e.t, "who is free when a machine plays", free, []string{opponent})
				continue
			}
			if !slices.Contains(free, name) || p.playing {
				e.t.Fatalf("%s is paired, and is not free: %+v", name, p)
			}
			if other := e.people[opponent]; len(free) > 2 && p.lastOpponent == opponent && other.lastOpponent == name {
				e.t.Fatalf("%v meet twice running, though %v are free", pair, free)
			}
			p.playing, p.lastOpponent, p.balance = true, opponent, p.balance+1-2*seat
		}
	}
	if e.rng.IntN(3) > 0 { // or else the matches are late, as after a kill
		e.step()
	}
	if len(e.free()) < 2 || !timeLeft {
		e.crowd = e.now
	} else if e.now.Sub(e.crowd) > 5*time.Second && !e.crowd.IsZero() {
		e.t.Fatalf("%v are free, and have not been paired", e.free())
	}
}

func (e *evening) play() {
	for i, m := range slices.Backward(e.live) {
		loser, moves := e.rng.IntN(3), 10
		if at := slices.IndexFunc(e.Endings(), func(ending Ending) bool { return ending.Match == m.ID }); at >= 0 {
			loser = e.Endings()[at].Loser
		} else if e.rng.IntN(40) > 0 {
			continue
		} else if loser != 0 && e.rng.IntN(20) == 0 {
			moves = loser - 1
		}
		e.end(i, loser, moves)
		for seat, s := range m.Setup.GetSeats() {
			p := e.people[s.GetPlayer()]
			if p == nil {
				continue
			}
			p.playing, p.freeFrom = false, e.now
			if e.Entrants[indexOf(e.Entrants, s)].GetAcknowledgesResults() {
				p.freeFrom = e.now.Add(15 * time.Second)
			}
			switch {
			case loser == 0:
				p.points++
			case loser != seat+1:
				p.points += 2
			case moves <= seat:
				p.in = false
			}
		}
	}
}

func (e *evening) check() {
	for _, s := range e.standings() {
		p := e.people[s.Entrant.GetPlayer()]
		want(e.t, "points", s.Points, float64(p.points))
		if !e.Over {
			want(e.t, "is paired when free", s.Pause == 0 && !isWithdrawn(s.Entrant), p.in)
		}
		if max(p.balance, -p.balance) > 2 {
			e.t.Fatalf("%s has had one seat %d times more than the other", s.Entrant.GetPlayer(), p.balance)
		}
	}
	restored := Restore(e.Snapshot())
	if !reflect.DeepEqual(restored, e.Contest) {
		e.t.Fatalf("a checkpoint turns %+v into %+v", e.Contest, restored)
	}
	e.Contest = restored
}

func TestWinnersMeetAndSeatsAlternate(t *testing.T) {
	r := openArena(t, time.Hour, "a", "b", "c", "d").start()
	want(t, "the first games", r.after(0), [][2]string{{"a", "b"}, {"c", "d"}})
	r.end(0, 2, 10)
	want(t, "while the others may yet finish", r.after(2*time.Second), nil)
	r.end(0, 1, 10)
	want(t, "once all are free", r.after(0), [][2]string{{"d", "a"}, {"b", "c"}})
	r.end(0, 0, 10)
	want(t, "a pair again, as nobody else is free", r.after(3*time.Second), [][2]string{{"a", "d"}})
	want(t, "the standings", r.table(), []string{"1 a 3 3 1-1-0-0", "1 d 3 3 1-1-0-0", "3 b 0 0 0-0-1-0", "3 c 0 0 0-0-1-0"})
}

func TestWhoeverWasLeftOverPlaysNext(t *testing.T) {
	r := openArena(t, time.Hour, "a", "b", "c").start()
	played := map[string]int{}
	for range 9 {
		for _, name := range r.after(0)[0] {
			played[name]++
		}
		r.now = r.now.Add(10 * time.Second)
		r.end(0, 2, 10)
	}
	if got := []int{played["a"], played["b"], played["c"]}; slices.Max(got)-slices.Min(got) > 1 {
		t.Errorf("the three have played %v games", got)
	}
}

func TestSomeoneLeftOverGetsAMachineWhichIsNotRanked(t *testing.T) {
	r := openArena(t, time.Hour, "a").start()
	want(t, "just before", r.after(machineWait-time.Millisecond), nil)
	want(t, "after half a minute", r.after(time.Millisecond), [][2]string{{"a", "easy"}})
	r.do(r.Join("b", false))
	want(t, "a second, meanwhile", r.after(machineWait), [][2]string{{"b", "easy"}})
	r.end(0, 2, 10)
	r.end(0, 1, 10)
	want(t, "the standings", r.table(), []string{"1 a 2 0 1-0-0-0", "2 b 0 0 0-0-1-0"})
	want(t, "entrants", r.EntrantCount(), 2)

	r.do(r.Pause("b"))
	r.do(r.Remove(organiser, "", "easy"))
	want(t, "with the machine removed", r.after(time.Minute), nil)
}

func TestWhoeverLeavesAnArenaKeepsTheirPointsAndMayComeBackUnlessRemoved(t *testing.T) {
	r := openArena(t, time.Hour, "a", "b").start()
	r.after(0)
	r.end(0, 2, 10)
	r.do(r.Leave("a"))
	want(t, "the standings", r.table(), []string{"1 a 2 0 1-0-0-0", "2 b 0 0 0-0-1-0"})
	r.do(r.Join("a", false))
	want(t, "the next game", r.after(0), [][2]string{{"b", "a"}})
	want(t, "matches to end", r.Endings(), nil)

	r.do(r.Leave("a"))
	r.do(r.Remove(organiser, "a", ""))
	_, err := r.Join("a", false)
	want(t, "joining after a removal is refused", errors.Is(err, refusal.NotAllowed), true)
	want(t, "matches to end", r.Endings(), []Ending{{r.lastID, 2}})
	want(t, "the standings, in which whoever is removed comes last", r.table(), []string{"1 b 0 0 0-0-1-0", "2 a 2 0 1-0-0-0"})
}

func TestOnlyThoseWhoHavePlayedAndWereNotThrownOutMayWinAnArena(t *testing.T) {
	for why, expected := range map[stored.Withdrawal][]string{
		stored.Withdrawal_WITHDRAWAL_LEFT:    {"a", "b"},
		stored.Withdrawal_WITHDRAWAL_DELETED: {"a", "b"},
		stored.Withdrawal_WITHDRAWAL_REMOVED: {"b"},
		stored.Withdrawal_WITHDRAWAL_BANNED:  {"b"},
	} {
		r := openArena(t, time.Hour, "a", "b").start()
		r.after(0)
		r.end(0, 2, 10)
		r.do(r.Join("late", false))
		r.do(withdrawal(&stored.Entrant{Player: "a", Withdrawal: why}), nil)
		var mayWin []string
		for _, s := range r.standings() {
			if s.MayWin {
				mayWin = append(mayWin, s.Entrant.GetPlayer())
			}
		}
		want(t, "those who may win after "+why.String(), mayWin, expected)
	}
}

func TestAWinInAnArenaStandsThoughItsWinnerNeverMoves(t *testing.T) {
	r := openArena(t, time.Hour, "a", "b").start()
	for range 2 {
		r.after(0)
		r.end(0, 1, 0)
		r.do(r.Join("a", false))
	}
	want(t, "the standings", r.table(), []string{"1 a 2 4 1-0-1-1", "1 b 2 4 1-0-1-1"})
}

func TestAnArenasTimeStandsStillInAPauseAndItsLastGamesCount(t *testing.T) {
	r := openArena(t, time.Minute, "a", "b").start()
	outage := cluster.Pause{From: r.now.Add(10 * time.Second), Until: r.now.Add(30 * time.Second)}
	r.after(0)
	want(t, "late in the pause", r.TimeLeft(cluster.Pauses{outage}, r.now.Add(25*time.Second)), 55*time.Second)
	r.now = r.now.Add(80*time.Second - time.Millisecond)
	r.advance(outage)
	want(t, "the time runs", r.TimeRuns(), true)

	r.now = r.now.Add(time.Millisecond)
	r.do(r.Join("c", false))
	r.do(r.Join("d", false))
	unconfirmed := cluster.View{Confirmed: r.now.Add(-time.Second), Pauses: cluster.Pauses{outage}}
	want(t, "while an outage may yet show, nothing happens", r.Advance(unconfirmed, r.now, nil) == nil, true)
	want(t, "games", r.advance(outage), nil)
	_, err := r.Join("e", false)
	want(t, "a latecomer is refused, and the contest is over", []bool{errors.Is(err, refusal.ContestClosed), r.Over}, []bool{true, false})
	r.end(0, 2, 10)
	want(t, "over, and not stopped", []bool{r.Over, r.Stopped}, []bool{true, false})
	want(t, "the winner", r.table()[0], "1 a 2 0 1-0-0-0")
}

func TestEachGameOfAnArenaHasADealOfItsOwn(t *testing.T) {
	r := open(t, Request{Game: "diamantes", Arena: new(time.Hour)}, numbered(20)...).start()
	r.advance()
	starts, requests := map[string]bool{}, map[string]bool{}
	for _, p := range r.Due(r.now) {
		plan, err := r.Plan(p, catalog.Games(), noYield)
		want(t, "the error", err, nil)
		starts[plan.Line.Position().String()], requests[r.RequestID(p)] = true, true
	}
	want(t, "starts and request ids", []int{len(starts), len(requests)}, []int{10, 10})
}

func TestADeletedOrganisersContestGoesOnIfItIsRunning(t *testing.T) {
	deleted := func(player string) (why stored.Withdrawal) {
		if player == organiser {
			why = stored.Withdrawal_WITHDRAWAL_DELETED
		}
		return why
	}
	r := openArena(t, time.Hour, "a", "b")
	want(t, "it is stopped before the start", r.Enforce(deleted).GetStopped() != nil, true)
	want(t, "nothing happens after it", r.start().Enforce(deleted) == nil, true)
}

func BenchmarkPairing200(b *testing.B) {
	r, rng := openArena(b, time.Hour, numbered(200)...).start(), rand.New(rand.NewPCG(1, 0))
	for range 20 {
		for r.after(0); len(r.live) > 0; {
			r.end(0, rng.IntN(3), 10)
		}
	}
	for b.Loop() {
		r.Advance(cluster.View{Confirmed: r.now}, r.now, nil)
	}
}
