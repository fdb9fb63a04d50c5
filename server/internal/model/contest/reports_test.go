package contest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func judged(game string, deals int, names ...string) Request {
	req := Request{Organiser: organiser, Game: game, Deals: deals, Judging: &stored.Judging{}, Seed: new(int64(1))}
	for _, name := range names {
		req.Judging.Programs = append(req.Judging.Programs, &stored.Program{Name: name})
	}
	return req
}

func (r *rig) left() []ScheduledPairing {
	s, err := r.Schedule(organiser)
	r.do(nil, err)
	return s.Pairings
}

// play plays a pairing at random. Before each move it asks whether the entrant to move fails.
func (r *rig) play(p ScheduledPairing, rng *rand.Rand, fail func(entrant int32, moves int) *stored.Fault) JudgedGame {
	plan, err := r.Plan(Pairing{deal: p.Deal}, catalog.Games(), noYield)
	r.do(nil, err)
	g := JudgedGame{Pairing: p.Number, JudgedGame: match.JudgedGame{Turns: &stored.Turns{}}}
	for line := plan.Line; !line.Status().Over(); {
		g.Turns.Microseconds = append(g.Turns.Microseconds, 1)
		if g.Fault = fail(p.Entrants[line.Status().Seat-1], line.Len()); g.Fault != nil {
			break
		}
		moves := line.Position().Moves()
		move := moves[rng.IntN(len(moves))]
		line, err = line.Play(move, engine.Chance{Rand: plan.Seed.Move(line.Len() + 1)})
		r.do(nil, err)
		g.Moves = append(g.Moves, move.String())
	}
	return g
}

// record returns the record of a report, and checks that each of its matches replays.
func (r *rig) record(batch ...JudgedGame) *stored.Contest {
	record, err := r.Report(organiser, batch, catalog.Games(), time.Time{}, noYield, func(_ *stored.ReportedGame, m *stored.Match) error {
		_, err := match.Next(1, catalog.Games(), nil, m)
		return err
	})
	r.do(nil, err)
	return record
}

func (r *rig) report(batch ...JudgedGame) { r.do(r.record(batch...), nil) }

func (r *rig) restart() {
	data, err := proto.Marshal(r.Snapshot())
	var snapshot stored.ContestSnapshot
	r.do(nil, errors.Join(err, proto.Unmarshal(data, &snapshot)))
	r.Contest = Restore(&snapshot)
}

// sheet returns all that the organiser is shown of each entrant.
func (r *rig) sheet() (rows []string) {
	for _, s := range r.standings() {
		rows = append(rows, fmt.Sprintln(s.Rank, s.Entrant.GetProgram(), s.Entrant.GetWithdrawal(), s.Absent, s.Points, s.SonnebornBerger,
			s.Wins, s.Draws, s.Losses, s.Forfeits, s.Share, s.Crosstable, s.Faults.GetCount(), s.Faults.GetNote(), s.Faults.GetNoteEs()))
	}
	return rows
}

// One contest gets its games one at a time, and none that is decided. The other gets all of them in batches
// that overlap, of which some are lost before they are stored, and goes through checkpoints.
func TestTheStandingsFollowFromTheGamesHoweverTheyAreReported(t *testing.T) {
	withdrawals := 0
	for seed := range uint64(150) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(seed, 0))
			req := judged([]string{"diamantes", "diamantes", "2048-random"}[seed%3], 1+rng.IntN(4), numbered(2+rng.IntN(5))...)
			var reliability []int
			for _, p := range req.Judging.GetPrograms() {
				if reliability = append(reliability, []int{1, 2, 8, 200}[rng.IntN(4)]); rng.IntN(8) == 0 {
					p.Fault = &stored.Fault{Note: "it does not build"}
				}
			}
			single, batched := open(t, req), open(t, req)
			var all []JudgedGame
			for _, p := range single.left() {
				all = append(all, single.play(p, rng, func(entrant int32, _ int) *stored.Fault {
					if rng.IntN(reliability[entrant]) > 0 {
						return nil
					}
					return &stored.Fault{Kind: fmt.Sprint(rng.IntN(3)), Note: fmt.Sprint("game ", p.Number), NoteEs: fmt.Sprint("partida ", p.Number)}
				}))
			}
			for left := single.left(); len(left) > 0; left = single.left() {
				want(t, "decided and left", single.Progress().Decided+len(left), single.Progress().Pairings)
				single.report(all[left[0].Number])
				want(t, "what the server itself has to do", []any{single.Enforce(noneBarred) == nil, len(single.Due(single.now))}, []any{true, 0})
			}
			for done := 0; done < len(all); {
				end := min(len(all), done+1+rng.IntN(20))
				if record := batched.record(all[max(0, done-rng.IntN(5)):end]...); rng.IntN(4) > 0 {
					batched.do(record, nil)
					done = end
				}
				if rng.IntN(2) == 0 {
					batched.restart()
				}
			}
			want(t, "over and decided", []any{single.Over, batched.Over, batched.Progress().Decided}, []any{true, true, len(all)})
			want(t, "the sheet", batched.sheet(), single.sheet())
			want(t, "the matches", len(batched.Finished), len(single.Finished))
			withdrawals += len(batched.withdrawn)
		})
	}
	if withdrawals < 50 {
		t.Errorf("the courses have only %d withdrawals", withdrawals)
	}
}

func TestANoteHasTheFirstFaultOfEachKindWithinItsLimits(t *testing.T) {
	faultsAfter := func(fault func(game int32) *stored.Fault) *stored.Faults {
		r := open(t, judged("2048", 20, "ana"))
		for _, p := range r.left() {
			r.report(r.play(p, rand.New(rand.NewPCG(0, 0)), func(_ int32, moves int) *stored.Fault { return []*stored.Fault{nil, fault(p.Number)}[moves] }))
		}
		return r.standings()[0].Faults
	}
	short := faultsAfter(func(game int32) *stored.Fault {
		return &stored.Fault{Kind: fmt.Sprint(game / 2), Note: fmt.Sprint(game)}
	})
	want(t, "the count and the note", []any{short.GetCount(), short.GetNote()}, []any{int32(20), "0\n2\n4\n6\n8\n10\n12\n14"})
	long := faultsAfter(func(game int32) *stored.Fault {
		return &stored.Fault{Kind: fmt.Sprint(game), NoteEs: strings.Repeat("€", maxNote/3)}
	}).GetNoteEs()
	if len(long) > maxNotes || !utf8.ValidString(long) || !strings.HasSuffix(long, "…") {
		t.Errorf("the note has %d bytes, and ends in %q", len(long), long[len(long)-10:])
	}
}

func TestTheGamesOfALostReportAreLeftToPlayAgain(t *testing.T) {
	req := judged("diamantes", 1, "ana", "ben", "eve")
	whole, damaged := open(t, req), open(t, req)
	var all []JudgedGame
	for _, p := range whole.left() {
		all = append(all, whole.play(p, rand.New(rand.NewPCG(uint64(p.Number), 0)), func(int32, int) *stored.Fault { return nil }))
	}
	whole.report(all[:2]...)
	later := whole.record(all[2:]...)
	whole.do(later, nil)
	damaged.do(later, nil)
	want(t, "the pairings left", len(damaged.left()), 2)
	damaged.report(all...)
	want(t, "over", damaged.Over, true)
	want(t, "the sheet", damaged.sheet(), whole.sheet())
}

func TestASeedDecidesTheDeals(t *testing.T) {
	for _, game := range catalog.Games() {
		deals := func(seed *int64) (text string) {
			req := judged(game.Info().ID, 3, "ana", "ben")
			req.Seed = seed
			for _, deal := range open(t, req).deals {
				text += fmt.Sprintf("%s %x\n", deal.GetStart(), deal.GetSeed())
			}
			return text
		}
		one, secret := deals(new(int64(1))), deals(nil)
		want(t, game.Info().ID, []bool{deals(new(int64(1))) == one, deals(new(int64(2))) == one, deals(nil) == secret}, []bool{true, false, false})
	}
}

func TestAJudgedContestIsRefusedPastItsLimits(t *testing.T) {
	with := func(change func(*stored.Judging)) Request {
		req := judged("alak", 1, "ana", "ben")
		change(req.Judging)
		return req
	}
	for phrase, c := range map[string]struct {
		req  Request
		kind refusal.Kind
	}{
		"has 1 entrant":   {judged("alak", 1, "ana"), refusal.TooFewEntrants},
		"limit is 200":    {judged("alak", 1, numbered(201)...), refusal.InvalidRequest},
		"119400 games":    {judged("alak", 3, numbered(200)...), refusal.InvalidRequest},
		`called ""`:       {judged("alak", 1, "ana", ""), refusal.InvalidName},
		`called "../ana"`: {judged("alak", 1, "ana", "../ana"), refusal.InvalidName},
		"1 to 24":         {judged("alak", 1, "ana", strings.Repeat("x", 25)), refusal.InvalidName},
		"is a level":      {judged("alak", 1, "ana", "Easy"), refusal.InvalidName},
		"two programs":    {judged("alak", 1, "jos\u00e9", "JOSE\u0301"), refusal.InvalidName},
		"no run id":       {with(func(j *stored.Judging) { j.RunId = "../x" }), refusal.InvalidRequest},
		"each have 1000":  {with(func(j *stored.Judging) { j.Programs[1].StudentId = strings.Repeat("x", 1001) }), refusal.InvalidRequest},
		"its notes 4000":  {with(func(j *stored.Judging) { j.Programs[1].Fault = &stored.Fault{Note: strings.Repeat("x", 4001)} }), refusal.InvalidRequest},
	} {
		if _, err := c.req.Open(catalog.Games(), 0, time.Time{}, noYield); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got %v, want %v with %q", err, c.kind, phrase)
		}
	}
}

func TestThePairingsKeepTheirNumbers(t *testing.T) {
	for entrants, wanted := range map[int]string{3: "12 21 20 02 01 10", 4: "03 30 12 21 13 31 20 02 23 32 01 10"} {
		var got []string
		for _, p := range open(t, judged("diamantes", 1, numbered(entrants)...)).left() {
			got = slices.Insert(got, int(p.Number), fmt.Sprintf("%d%d", p.Entrants[0], p.Entrants[1]))
		}
		want(t, "the seats", strings.Join(got, " "), wanted)
	}
}
