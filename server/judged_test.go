package server

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/admin"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
)

// judging returns a request for a judged contest of one deal.
func judging(game string, names ...string) *gamesv1.CreateContestRequest {
	req := &gamesv1.CreateContestRequest{Game: game, Deals: 1, Judging: &gamesv1.Judging{Seed: new(int64(7)), RunId: "run1"}}
	for _, name := range names {
		req.Judging.Programs = append(req.Judging.Programs, &gamesv1.Program{Player: name, Name: "Student " + name, Id: "id of " + name, Program: name + ".c"})
	}
	return req
}

func numberedPrograms(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprint("p", i))
	}
	return names
}

func faultOf(kind string) *gamesv1.Fault {
	return &gamesv1.Fault{Kind: kind, Note: "a " + kind, NoteEs: "un " + kind}
}

// playPairing plays a game at random, to its end or for so many moves.
func playPairing(gameID string, s *gamesv1.GetScheduleResponse, p *gamesv1.Pairing, maxMoves int) (*gamesv1.JudgedGame, engine.Line) {
	game, deal := must(games.List(catalog.Games()).Find(gameID)), s.GetDeals()[p.GetDeal()]
	line, rng := engine.NewLine(game, must(game.Parse(deal.GetStart()))), rand.New(rand.NewPCG(uint64(p.GetNumber()), 0))
	g := &gamesv1.JudgedGame{Pairing: p.GetNumber()}
	for !line.Status().Over() && line.Len() < maxMoves {
		move := must(game.Machine(engine.Random)(line, rng, func() error { return nil }))
		line = must(line.Play(move, engine.Chance{Rand: engine.Seed(deal.GetSeed()).Move(line.Len() + 1)}))
		g.Moves, g.TurnMicroseconds = append(g.Moves, move.String()), append(g.TurnMicroseconds, 1000)
	}
	return g, line
}

// playSchedule plays every game of Diamantes that is left. The program called mute never moves.
func playSchedule(s *gamesv1.GetScheduleResponse) (all []*gamesv1.JudgedGame) {
	for _, p := range s.GetPairings() {
		mute := slices.IndexFunc(p.GetEntrants(), func(i int32) bool { return s.GetEntrants()[i] == "mute" })
		g, _ := playPairing("diamantes", s, p, cmp.Or(mute+1, 1<<20)-1)
		if mute >= 0 {
			g.Fault, g.TimedOut, g.TurnMicroseconds = faultOf("timeout"), true, append(g.TurnMicroseconds, 10_000_000)
		}
		all = append(all, g)
	}
	return all
}

func (u *user) schedule(id string) *gamesv1.GetScheduleResponse {
	return must(u.contests().GetSchedule(u.ctx, &gamesv1.GetScheduleRequest{ContestId: id}))
}

func (u *user) report(id string, judged ...*gamesv1.JudgedGame) (*gamesv1.ReportGamesResponse, error) {
	return u.contests().ReportGames(u.ctx, &gamesv1.ReportGamesRequest{ContestId: id, Games: judged})
}

func standingOf(c *gamesv1.Contest, name string) *gamesv1.ContestStanding {
	return c.GetStandings()[slices.IndexFunc(c.GetStandings(), func(s *gamesv1.ContestStanding) bool { return s.GetPlayer() == name })]
}

func TestAJudgedGameHasItsJudgesIDUnlessThatIsTaken(t *testing.T) {
	t.Parallel()
	teacher := newRig(t, Config{}).register("teacher")
	id := teacher.organise(judging("diamantes", "ana", "ben"))
	for _, game := range playSchedule(teacher.schedule(id)) {
		game.MatchId = "k7m2qx9abc"
		must(teacher.report(id, game))
	}
	matches := teacher.contestMatches(id)
	want(t, "which matches have the id", []bool{matches[0].GetMatchId() == "k7m2qx9abc", matches[1].GetMatchId() == "k7m2qx9abc"}, []bool{true, false})
}

func TestAJudgedContestFromItsRequestToItsStandings(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	teacher, ana := r.register("teacher"), r.register("ana")
	req := judging("diamantes", "broken", "ana", "mute", "علي-2b")
	req.Levels, req.RequestId, req.Judging.Programs[0].Fault = []string{"easy"}, "once", faultOf("build")
	id := teacher.organise(req)
	want(t, "the id of a repeated request", teacher.organise(req), id)
	c, schedule := teacher.contest(id), teacher.schedule(id)
	want(t, "judged, state, entrants and pairings", []any{c.GetJudged(), c.GetState(), c.GetEntrantCount(), c.GetPairingCount()},
		[]any{true, gamesv1.ContestState_CONTEST_STATE_RUNNING, int32(5), int32(12)})
	want(t, "the entrants", schedule.GetEntrants(), []string{"easy", "ana", "mute", "علي-2b", "broken"})
	want(t, "the run", schedule.GetRunId(), "run1")
	wantRefusal(t, errOf(ana.enter(id)), "CONTEST_CLOSED")

	all := playSchedule(schedule)
	want(t, "the first answer", must(teacher.report(id, all[:1]...)), &gamesv1.ReportGamesResponse{DecidedCount: 1, Withdrawn: []int32{4}})
	r.restart(teacher, ana)
	want(t, "what is left", teacher.schedule(id).GetPairings(), schedule.GetPairings()[1:])
	for range 2 {
		want(t, "the last answer", must(teacher.report(id, all...)), &gamesv1.ReportGamesResponse{DecidedCount: 12, Withdrawn: []int32{2, 4}, Over: true})
	}
	want(t, "the pairings at the end", len(teacher.schedule(id).GetPairings()), 0)
	want(t, "the matches, with mute's three", len(ana.contestMatches(id)), 9)

	c = teacher.contest(id)
	want(t, "mute's results", results(c)["mute"], "0-0-6-6NO_MOVES")
	mute := c.GetStandings()[3]
	want(t, "mute's note", []any{mute.GetNote(), mute.GetNoteEs(), mute.GetFaults()}, []any{"a timeout", "un timeout", int32(3)})
	want(t, "the last standing", c.GetStandings()[4], &gamesv1.ContestStanding{
		Rank: 4, Player: "broken", Withdrawal: gamesv1.Withdrawal_WITHDRAWAL_NOT_STARTED, Crosstable: slices.Repeat([]*gamesv1.CrosstableCell{{}}, 5),
		Name: "Student broken", Id: "id of broken", Program: "broken.c", Note: "a build", NoteEs: "un build",
	})
	r.restart(teacher, ana)
	want(t, "what the organiser watches", teacher.awaitEnd(id), c)

	c.YouOrganise = false
	for _, s := range c.GetStandings() {
		s.Name, s.Id, s.Program, s.Note, s.NoteEs, s.Faults = "", "", "", "", "", 0
	}
	for _, stranger := range []*user{ana, r.connect("")} {
		want(t, "what a stranger gets", stranger.contest(id), c)
		want(t, "what a stranger watches", stranger.awaitEnd(id), c)
	}
	want(t, "the player ana's scores", [][3]int32{ana.score("diamantes", solo), ana.score("diamantes", first)}, [][3]int32{{}, {}})
	want(t, "her contests", len(must(ana.contests().ListContests(ana.ctx, &gamesv1.ListContestsRequest{})).GetContests()), 0)
	r.register("mute")
}

func TestAJudgedGameIsAMatchLikeAnyOther(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	teacher, ana := r.register("teacher"), r.register("ana")
	req := judging("alak", "ana", "ben")
	req.Bank = &gamesv1.TimeBank{Initial: durationpb.New(time.Minute), Increment: durationpb.New(time.Second)}
	id := teacher.organise(req)
	s := teacher.schedule(id)
	late, _ := playPairing("alak", s, s.GetPairings()[0], 3)
	late.Fault, late.TimedOut, late.TurnMicroseconds = faultOf("timeout"), true, append(late.TurnMicroseconds, 62_000_000)
	crashed := &gamesv1.JudgedGame{Pairing: 1, Fault: faultOf("crash"), TurnMicroseconds: []int64{5}, TurnLogs: []string{"segmentation fault"}}
	must(teacher.report(id, late, crashed))

	listed := ana.contestMatches(id)
	m := ana.get(listed[0].GetMatchId())
	wantOutcome(t, m, gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT, win, loss)
	wantOutcome(t, ana.get(listed[1].GetMatchId()), gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED, loss, win)
	want(t, "the forfeits", []bool{listed[0].GetForfeit(), listed[1].GetForfeit()}, []bool{false, true})
	program := gamesv1.SeatKind_SEAT_KIND_PROGRAM
	seats := []*gamesv1.Seat{{Number: 1, Kind: program, Player: "ana"}, {Number: 2, Kind: program, Player: "ben"}}
	want(t, "the seats", [][]*gamesv1.Seat{m.GetSeats(), listed[0].GetSeats()}, [][]*gamesv1.Seat{seats, seats})
	want(t, "the player ana's seats", len(m.GetYourSeats()), 0)
	want(t, "the banks", m.GetBankLeft(), []*durationpb.Duration{durationpb.New(61998 * time.Millisecond), {}})
	want(t, "the positions", len(must(ana.ListPositions(ana.ctx, &gamesv1.ListPositionsRequest{MatchId: m.GetId()})).GetPositions()), 4)
	if record := ana.export(m.GetId()); !strings.Contains(record, "seat 1 player ana\nseat 2 player ben\n") {
		t.Errorf("the record is:\n%s", record)
	}
	wantRefusal(t, errOf(ana.JoinMatch(ana.ctx, &gamesv1.JoinMatchRequest{MatchId: m.GetId()})), "MATCH_OVER", "ben lost on time")
	want(t, "ben's note", standingOf(teacher.contest(id), "ben").GetNote(), "a timeout\na crash")
}

func TestAJudgedGameForOneHasItsDealsLuckAndIsHiddenUntilTheEnd(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	teacher, ana := r.register("teacher"), r.register("ana")
	id := teacher.organise(judging("2048-random", "ana", "ben"))
	s := teacher.schedule(id)
	g, line := playPairing("2048-random", s, s.GetPairings()[0], 1<<20)
	must(teacher.report(id, g))
	matchID := teacher.contestMatches(id)[0].GetMatchId()
	want(t, "the last position", teacher.get(matchID).GetPosition().GetNotation(), line.Position().String())
	want(t, "ana's points", standingOf(teacher.contest(id), "ana").GetPoints(), float64(line.Status().Points[0]))
	for _, stranger := range []*user{ana, r.connect("")} {
		wantRefusal(t, errOf(stranger.GetMatch(stranger.ctx, &gamesv1.GetMatchRequest{MatchId: matchID})), "MATCH_HIDDEN")
	}
	want(t, "the state without ben", must(teacher.remove(id, "BEN")).GetState(), gamesv1.ContestState_CONTEST_STATE_OVER)
	want(t, "the moves that ana sees", int(ana.get(matchID).GetMoveCount()), line.Len())
}

func TestOnlyItsOrganiserJudgesAContestAndOnlyUntilItIsOver(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	teacher, ana, nobody := r.register("teacher"), r.register("ana"), r.connect("")
	req := judging("diamantes", "ana", "José", "eve")
	stopped, banned, ordinary := teacher.organise(req), teacher.organise(req), teacher.organise(&gamesv1.CreateContestRequest{Game: "alak"})
	all := playSchedule(teacher.schedule(stopped))
	for _, c := range []struct {
		caller     *user
		id, reason string
	}{{ana, stopped, "NOT_ORGANISER"}, {nobody, stopped, "INVALID_TOKEN"}, {teacher, ordinary, "NOT_ALLOWED"}} {
		wantRefusal(t, errOf(c.caller.report(c.id, all...)), c.reason)
		wantRefusal(t, errOf(c.caller.contests().GetSchedule(t.Context(), &gamesv1.GetScheduleRequest{ContestId: c.id})), c.reason)
	}
	wantRefusal(t, errOf(ana.leave(stopped)), "NOT_ALLOWED")
	wantRefusal(t, errOf(ana.remove(stopped, "eve")), "NOT_ORGANISER")
	wantRefusal(t, errOf(teacher.remove(stopped, "teacher")), "NOT_ALLOWED", "no entrant")
	want(t, "José's results", results(must(teacher.remove(stopped, "JOSÉ")))["José"], "0-0-4-4REMOVED")
	want(t, "the pairings left", len(teacher.schedule(stopped).GetPairings()), 2)

	must(teacher.stopContest(stopped))
	want(t, "the answer after a stop", must(teacher.report(stopped, all...)), &gamesv1.ReportGamesResponse{DecidedCount: 4, Withdrawn: []int32{1}, Over: true})
	r.setBanned("ana", true)
	want(t, "the program ana after the player's ban", results(teacher.contest(banned))["ana"], "0-0-0-0")
	r.setBanned("teacher", true)
	want(t, "stopped by its organiser's ban", nobody.awaitEnd(banned).GetStopped(), true)
}

func TestOneWrongGameRefusesItsWholeReport(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	teacher := r.register("teacher")
	req := judging("diamantes", "ana")
	req.Levels = []string{"easy"} // in seat 2 of pairing 1
	id := teacher.organise(req)
	all := playSchedule(teacher.schedule(id))
	type game = gamesv1.JudgedGame
	failAfter := func(g *game, moves int) {
		g.Moves, g.TurnMicroseconds, g.Fault = g.Moves[:moves], g.TurnMicroseconds[:moves+1], faultOf("crash")
	}
	before := r.server.backend.Log.Stats().Records
	for phrase, spoil := range map[string]func(*game){
		"move 2": func(g *game) { g.Moves[1] = g.Moves[0] },
		"over": func(g *game) {
			g.Moves, g.TurnMicroseconds = append(g.Moves, g.Moves[0]), append(g.TurnMicroseconds, 1)
		},
		"unfinished":       func(g *game) { g.Moves, g.TurnMicroseconds = g.Moves[:2], g.TurnMicroseconds[:2] },
		"finish the game":  func(g *game) { g.Fault, g.TurnMicroseconds = faultOf("crash"), append(g.TurnMicroseconds, 1) },
		"machine's turn":   func(g *game) { failAfter(g, 1) },
		"on time":          func(g *game) { g.TimedOut = true },
		"1 time for":       func(g *game) { g.TurnMicroseconds = g.TurnMicroseconds[:1] },
		"no turn can take": func(g *game) { g.TurnMicroseconds[0] = -1 },
		"1 log for":        func(g *game) { g.TurnLogs = []string{"hello"} },
		"64 KiB":           func(g *game) { failAfter(g, 0); g.TurnLogs = []string{strings.Repeat("x", 64<<10+1)} },
		"its notes 4000":   func(g *game) { failAfter(g, 0); g.Fault.NoteEs = strings.Repeat("x", 4001) },
		"kind may have 32": func(g *game) { failAfter(g, 0); g.Fault.Kind = strings.Repeat("x", 33) },
		"limit is 49998":   func(g *game) { g.Moves = make([]string, 49_999) },
		"no such pairing":  func(g *game) { g.Pairing = 2 },
	} {
		spoilt := proto.CloneOf(all[1])
		spoil(spoilt)
		wantRefusal(t, errOf(teacher.report(id, all[0], spoilt)), "INVALID_REQUEST", fmt.Sprint("pairing ", spoilt.GetPairing()), phrase)
	}
	wantRefusal(t, errOf(teacher.report(id, all[1], all[0])), "INVALID_REQUEST", "pairing 0 comes first")
	wantRefusal(t, errOf(teacher.report(id, slices.Repeat(all[:1], 1001)...)), "INVALID_REQUEST", "1000")
	want(t, "the records", r.server.backend.Log.Stats().Records, before)
}

func TestTheLargestJudgedContestFitsItsMessages(t *testing.T) {
	t.Parallel()
	teacher := newRig(t, Config{}).register("teacher")
	req := judging("diamantes", numberedPrograms(200)...)
	detail, note := strings.Repeat("x", 1000), strings.Repeat("x", 3650)
	for i, p := range req.GetJudging().GetPrograms() {
		p.Player = strings.Repeat("𠀀", 23) + string('𠀀'+rune(i))
		p.Name, p.Id, p.Program, p.Fault = detail, detail, detail, &gamesv1.Fault{Kind: detail[:32], Note: note, NoteEs: note}
	}
	c := teacher.contest(teacher.organise(req))
	want(t, "state, stopped and pairings", []any{c.GetState(), c.GetStopped(), c.GetPairingCount()}, []any{gamesv1.ContestState_CONTEST_STATE_OVER, false, int32(0)})

	// The model's tests show that no note grows past this.
	for _, s := range c.GetStandings() {
		s.Note, s.NoteEs = strings.Repeat("x", 7000), strings.Repeat("x", 7000)
		s.Crosstable = slices.Repeat([]*gamesv1.CrosstableCell{{Points: 1, Games: 4}}, 200)
	}
	if size := proto.Size(c); size > 4*mebibyte-100<<10 {
		t.Errorf("the standings may take %d bytes", size)
	}
}

func TestAJudgedContestGoesOnFromACheckpointAndPassesTheOperatorsCheck(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		teacher, req := r.register("teacher"), judging("diamantes", "mute", "ana", "ben", "eve")
		unbroken, broken := teacher.organise(req), teacher.organise(req)
		all := playSchedule(teacher.schedule(unbroken))
		must(teacher.report(unbroken, all...))
		must(teacher.report(broken, all[:4]...)) // with two of mute's forfeits
		r.stop()
		r.writeCheckpoint()
		time.Sleep(2 * match.IdleLimit)
		r.resume(teacher)
		must(teacher.report(broken, all...))
		want(t, "the standings", teacher.contest(broken).GetStandings(), teacher.contest(unbroken).GetStandings())

		r.stop()
		store := admin.Store{FS: disk.OS, Dir: r.config.DataDir, Games: catalog.Games()}
		report := must(store.Check(t.Context()))
		want(t, "the findings", slices.Concat(report.Damage(), report.Notes), nil)
		want(t, "the matches", report.Matches, 2*9)
		var dump strings.Builder
		check(store.Dump(t.Context(), &dump))
		want(t, "whether the dump has notes, and seeds", []bool{strings.Contains(dump.String(), "a timeout"), strings.Contains(dump.String(), `"seed"`)}, []bool{true, false})
	})
}

func TestReportsThatRaceCountEachGameOnce(t *testing.T) {
	t.Parallel()
	teacher := newRig(t, Config{Unlimited: true}).register("teacher")
	req := judging("diamantes", "mute", "ana", "ben", "eve")
	alone, raced := teacher.organise(req), teacher.organise(req)
	all := playSchedule(teacher.schedule(alone))
	must(teacher.report(alone, all...))
	var reporting sync.WaitGroup
	for size := 1; size <= 4; size++ {
		reporting.Go(func() {
			for batch := range slices.Chunk(all, size) {
				must(teacher.report(raced, batch...))
			}
		})
	}
	reporting.Wait()
	want(t, "the standings", teacher.contest(raced).GetStandings(), teacher.contest(alone).GetStandings())
	want(t, "the matches", len(teacher.contestMatches(raced)), 9)
}

func TestAReportPastTheLimitOnStorageIsTakenAfterAWait(t *testing.T) {
	onOneMebibyteAnHour(t, func(t *testing.T, r *rig, ana *user) {
		id := ana.organise(judging("diamantes", numberedPrograms(5)...))
		all := playSchedule(ana.schedule(id))
		for _, g := range all {
			g.TurnLogs = make([]string, len(g.GetMoves()))
			g.TurnLogs[0] = strings.Repeat("x", 64<<10)
		}
		before := r.storedBytes()
		_, err := ana.report(id, all...)
		wantRefusal(t, err, "LIMIT_EXCEEDED", "1 MiB an hour")
		want(t, "the bytes stored", r.storedBytes(), before)
		_, delay, _ := strings.Cut(status.Convert(err).Message(), "try again in ")
		time.Sleep(must(time.ParseDuration(delay)))
		want(t, "over", must(ana.report(id, all...)).GetOver(), true)
	})
}
