package server

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/play/contests"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
)

func (u *user) contests() gamesv1.ContestServiceClient {
	return gamesv1.NewContestServiceClient(u.conn)
}

// organise opens a contest, and has the entrants join it.
func (u *user) organise(req *gamesv1.CreateContestRequest, entrants ...*user) (id string) {
	id = must(u.contests().CreateContest(u.ctx, req)).GetContest().GetId()
	for _, entrant := range entrants {
		must(entrant.enter(id))
	}
	return id
}

func (u *user) enter(id string) (*gamesv1.Contest, error) {
	resp, err := u.contests().JoinContest(u.ctx, &gamesv1.JoinContestRequest{ContestId: id})
	return resp.GetContest(), err
}

func (u *user) leave(id string) (*gamesv1.Contest, error) {
	resp, err := u.contests().LeaveContest(u.ctx, &gamesv1.LeaveContestRequest{ContestId: id})
	return resp.GetContest(), err
}

func (u *user) remove(id, name string) (*gamesv1.Contest, error) {
	resp, err := u.contests().RemoveEntrant(u.ctx, &gamesv1.RemoveEntrantRequest{ContestId: id, Name: name})
	return resp.GetContest(), err
}

func (u *user) startContest(id string) (*gamesv1.Contest, error) {
	resp, err := u.contests().StartContest(u.ctx, &gamesv1.StartContestRequest{ContestId: id})
	return resp.GetContest(), err
}

func (u *user) stopContest(id string) (*gamesv1.Contest, error) {
	resp, err := u.contests().StopContest(u.ctx, &gamesv1.StopContestRequest{ContestId: id})
	return resp.GetContest(), err
}

func (u *user) contest(id string) *gamesv1.Contest {
	return must(u.contests().GetContest(u.ctx, &gamesv1.GetContestRequest{ContestId: id})).GetContest()
}

func (u *user) awaitEnd(id string) *gamesv1.Contest {
	all := must(drain(must(u.contests().WatchContest(u.ctx, &gamesv1.WatchContestRequest{ContestId: id}))))
	return all[len(all)-1].GetContest()
}

// contestMatches reads every page, in small ones.
func (u *user) contestMatches(id string) (all []*gamesv1.ContestMatch) {
	for req := (&gamesv1.ListContestMatchesRequest{ContestId: id, PageSize: 5}); ; {
		page := must(u.contests().ListContestMatches(u.ctx, req))
		if all, req.PageToken = append(all, page.GetMatches()...), page.GetNextPageToken(); req.PageToken == "" {
			return all
		}
	}
}

// currentMatch waits until the user has a match under way, and returns its id.
func (u *user) currentMatch() string {
	ctx, cancel := context.WithCancel(u.ctx)
	defer cancel()
	stream := must(gamesv1.NewNotificationServiceClient(u.conn).WatchNotifications(ctx, &gamesv1.WatchNotificationsRequest{}))
	for {
		if n := must(stream.Recv()); n.GetKind() == gamesv1.NotificationKind_NOTIFICATION_KIND_STARTED {
			return n.GetMatch().GetId()
		}
	}
}

// playMatches has each user play so many matches to their ends.
func playMatches(count int, users ...*user) {
	var playing sync.WaitGroup
	for _, u := range users {
		playing.Go(func() {
			for range count {
				u.playOn(u.currentMatch(), 1<<20)
			}
		})
	}
	playing.Wait()
}

// results returns wins-draws-losses-forfeits and any withdrawal, by entrant.
func results(c *gamesv1.Contest) map[string]string {
	all := map[string]string{}
	for _, s := range c.GetStandings() {
		reason := strings.TrimPrefix(strings.TrimPrefix(s.GetWithdrawal().String(), "WITHDRAWAL_"), "UNSPECIFIED")
		all[s.GetPlayer()+s.GetLevel()] = fmt.Sprintf("%d-%d-%d-%d%s", s.GetWins(), s.GetDraws(), s.GetLosses(), s.GetForfeits(), reason)
	}
	return all
}

func startOf(record string) string {
	_, start, _ := strings.Cut(record, "\nstart ")
	start, _, _ = strings.Cut(start, "\n1. ")
	return start
}

const (
	contestOpen = gamesv1.ContestState_CONTEST_STATE_OPEN
	contestOver = gamesv1.ContestState_CONTEST_STATE_OVER
)

func TestAContestPlaysEachDealFromBothSeatsOfEveryPair(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"diamantes", "alak"} {
		r := newRig(t, Config{Limits: Limits{LiveMatches: 1}})
		teacher, ana, ben := r.register("teacher"), r.register("ana"), r.register("ben")
		teacher.create(&gamesv1.CreateMatchRequest{Game: "2048"}) // the organiser's limit holds up no contest
		id := teacher.organise(&gamesv1.CreateContestRequest{Game: game, Levels: []string{"Easy"}, Clock: durationpb.New(time.Hour)}, ana, ben)
		must(teacher.startContest(id))
		playMatches(8, ana, ben)
		c := r.connect("").awaitEnd(id)
		want(t, "the end", []any{c.GetState(), c.GetStopped(), c.GetPairingCount(), c.GetDecidedCount()}, []any{contestOver, false, int32(12), int32(12)})

		games, starts, points := map[string]bool{}, map[string]int32{}, map[string]float64{}
		for _, m := range teacher.contestMatches(id) {
			record, seating := teacher.export(m.GetMatchId()), ""
			for i, seat := range m.GetSeats() {
				seating += " " + seat.GetPlayer() + seat.GetLevel()
				points[seat.GetPlayer()+seat.GetLevel()] += map[gamesv1.Result]float64{win: 1, draw: 0.5}[m.GetOutcome().GetResults()[i]]
			}
			games[startOf(record)+seating], starts[startOf(record)] = true, m.GetDeal()
			if header := fmt.Sprintf("# id %s\n# contest %s deal %d\n", m.GetMatchId(), id, m.GetDeal()); !strings.Contains(record, header) {
				t.Errorf("the record lacks %q:\n%s", header, record)
			}
		}
		want(t, "distinct games and starts", []int{len(games), len(starts)}, []int{12, 2})
		for _, s := range c.GetStandings() {
			want(t, "points and share", []float64{s.GetPoints(), s.GetShare().GetMean() * 8}, []float64{points[s.GetPlayer()+s.GetLevel()], s.GetPoints()})
		}

		checkpoint, before := must(r.server.backend.State.MarshalBinary()), teacher.contest(id)
		r.restart(teacher, ana) // from the records alone, as so few make no checkpoint
		want(t, "the contest after a restart", teacher.contest(id), before)
		restored := state.New()
		check(restored.UnmarshalBinary(checkpoint))
		want(t, "the contests from a checkpoint", restored.Contests.Snapshot(), r.server.backend.State.Contests.Snapshot())
		want(t, "ratings", must(gamesv1.NewRatingServiceClient(ana.conn).GetProfile(ana.ctx, &gamesv1.GetProfileRequest{})).GetRatings(), nil)
	}
}

func TestAMatchOfMachinesAloneImports(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	for game, levels := range map[string][]string{"alak": {"random", "easy"}, "2048": {"random"}} {
		id := ana.organise(&gamesv1.CreateContestRequest{Game: game, Levels: levels})
		must(ana.startContest(id))
		ana.awaitEnd(id)
		played := ana.get(ana.contestMatches(id)[0].GetMatchId())
		imported := must(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: ana.export(played.GetId())})).GetMatch()
		want(t, "the last position", imported.GetPosition(), played.GetPosition())
	}
}

func TestOpeningAContest(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	req := &gamesv1.CreateContestRequest{Game: "Diamantes", Title: ` ="Año" 1 `, RequestId: "once"}
	c := ana.contest(ana.organise(req))
	want(t, "the defaults", c, &gamesv1.Contest{
		Id: ana.organise(req), State: contestOpen, Title: `="Año" 1`, Game: "diamantes", Options: withKomi(8, 2),
		Organiser: "ana", Deals: 2, Clock: durationpb.New(10 * time.Second), CreateTime: c.GetCreateTime(), YouOrganise: true,
	})
	for _, refused := range []struct {
		req            *gamesv1.CreateContestRequest
		reason, phrase string
	}{
		{&gamesv1.CreateContestRequest{Game: "chess"}, "UNKNOWN_GAME", "chess"},
		{&gamesv1.CreateContestRequest{Game: "2048", Options: &gamesv1.GameOptions{Target: new(int32(100))}}, "INVALID_OPTION", "power of two"},
		{&gamesv1.CreateContestRequest{Game: "alak", Options: &gamesv1.GameOptions{Size: new(int32(8))}}, "INVALID_OPTION", "no size"},
		{&gamesv1.CreateContestRequest{Game: "alak", Deals: 51}, "INVALID_REQUEST", "1 to 50"},
		{&gamesv1.CreateContestRequest{Game: "alak", Deals: -1}, "INVALID_REQUEST", "1 to 50"},
		{&gamesv1.CreateContestRequest{Game: "alak", Parallel: -1}, "INVALID_REQUEST", "at once"},
		{&gamesv1.CreateContestRequest{Game: "alak", Clock: durationpb.New(0)}, "INVALID_REQUEST", "out of range"},
		{&gamesv1.CreateContestRequest{Game: "alak", Levels: []string{"wise"}}, "UNKNOWN_LEVEL", "wise"},
		{&gamesv1.CreateContestRequest{Game: "alak", Levels: []string{"easy", "EASY"}}, "INVALID_REQUEST", "twice"},
		{&gamesv1.CreateContestRequest{Game: "alak", Title: strings.Repeat("é", 101)}, "INVALID_REQUEST", "100 characters"},
		{&gamesv1.CreateContestRequest{Game: "alak", Title: "a\x1b[2Jb"}, "INVALID_REQUEST", "control character"},
	} {
		wantRefusal(t, errOf(ana.contests().CreateContest(ana.ctx, refused.req)), refused.reason, refused.phrase)
	}
	wantRefusal(t, errOf(ana.enter("0000000000")), "UNKNOWN_CONTEST", "check the id")
	wantRefusal(t, errOf(ana.enter("x")), "UNKNOWN_CONTEST", "10 letters")
}

func TestEntriesBeforeTheStart(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	teacher, ana, ben, eve, ian := r.register("teacher"), r.register("ana"), r.register("ben"), r.register("eve"), r.register("ian")
	id := teacher.organise(&gamesv1.CreateContestRequest{Game: "alak", Levels: []string{"easy"}}, ana, ana, ben, eve, ian)
	must(ben.leave(id))
	must(ben.leave(id))
	must(eve.leave(id))
	must(teacher.remove(id, "EVE"))
	must(teacher.remove(id, "eve"))
	must(eve.leave(id))
	must(teacher.remove(id, "easy"))
	r.setBanned("ian", true)
	r.restart(teacher, ana, ben, eve)
	want(t, "entrants", results(teacher.contest(id)), map[string]string{"ana": "0-0-0-0"})

	wantRefusal(t, errOf(teacher.startContest(id)), "TOO_FEW_ENTRANTS", "has 1 entrant,", "at least 2")
	wantRefusal(t, errOf(eve.enter(id)), "NOT_ALLOWED", "removed you")
	wantRefusal(t, errOf(teacher.leave(id)), "NOT_ALLOWED", "not joined")
	wantRefusal(t, errOf(teacher.remove(id, "hard")), "NOT_ALLOWED", "hard is no entrant")
	wantRefusal(t, errOf(teacher.remove(id, "nobody")), "UNKNOWN_PLAYER")
	must(r.operator().RenamePlayer(t.Context(), &control.RenamePlayerRequest{Name: "teacher", NewName: "miss"}))
	wantRefusal(t, errOf(ana.startContest(id)), "NOT_ORGANISER", "organised by miss")

	want(t, "ben is back", must(ben.enter(id)).GetYouPlay(), true)
	must(teacher.startContest(id))
	must(teacher.startContest(id))
	wantRefusal(t, errOf(ana.startContest(id)), "NOT_ORGANISER")
	must(ana.enter(id))
	wantRefusal(t, errOf(teacher.enter(id)), "CONTEST_CLOSED", "has started")
}

// hangUpAfterAppend is a log whose caller goes while their record is written.
type hangUpAfterAppend struct {
	store.Log
	hangUp context.CancelFunc
}

func (l hangUpAfterAppend) Append(ctx context.Context, key string, version uint64, data []byte, claims ...store.Claim) error {
	defer l.hangUp()
	return l.Log.Append(ctx, key, version, data, claims...)
}

func TestAContestBeginsThoughItsOrganiserHangsUp(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	id := ana.organise(&gamesv1.CreateContestRequest{Game: "diamantes", Levels: []string{"random", "easy"}})
	ctx, hangUp := context.WithCancel(t.Context())
	b := r.server.backend
	service := contests.Start(contests.Config{
		Host: b.Host, Log: hangUpAfterAppend{b.Log, hangUp}, Cluster: b.Cluster, State: b.State, Games: b.Games, Pool: b.Pool, Logger: b.Logger,
		AdmitStorage: func(string, int) error { return nil },
	})
	defer service.Close()
	must(service.Start(ctx, must(contest.ParseID(id)), "ana"))
	want(t, "decided", ana.awaitEnd(id).GetDecidedCount(), 4)
}

func TestAnEntrantWhoGoesMidwayForfeitsTheRest(t *testing.T) {
	t.Parallel()
	for reason, takeOut := range map[string]func(r *rig, teacher, ben *user, id string){
		"LEFT":    func(_ *rig, _, ben *user, id string) { must(ben.leave(id)) },
		"REMOVED": func(_ *rig, teacher, _ *user, id string) { must(teacher.remove(id, "ben")) },
		"BANNED":  func(r *rig, _, _ *user, _ string) { r.setBanned("ben", true) },
	} {
		r := newRig(t, Config{})
		teacher, ana, ben := r.register("teacher"), r.register("ana"), r.register("ben")
		id := teacher.organise(&gamesv1.CreateContestRequest{Game: "diamantes", Clock: durationpb.New(time.Hour)}, ana, ben)
		must(teacher.startContest(id))
		ana.do(ana.currentMatch(), "1,1", "resign")
		second := ben.currentMatch()
		ben.do(second, "1,1")
		takeOut(r, teacher, ben, id)
		c := teacher.awaitEnd(id)
		want(t, reason, results(c), map[string]string{"ana": "3-0-1-0", "ben": "1-0-3-2" + reason})
		wantOutcome(t, ana.get(second), gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED, loss, win)
		wantRefusal(t, errOf(ana.leave(id)), "CONTEST_CLOSED", "is over")
	}
}

func TestAStopKeepsWhatWasFinished(t *testing.T) {
	t.Parallel()
	for _, stop := range []func(r *rig, teacher *user, id string){
		func(_ *rig, teacher *user, id string) { must(teacher.stopContest(id)) },
		func(r *rig, _ *user, _ string) { r.setBanned("teacher", true) },
	} {
		r := newRig(t, Config{})
		teacher, ana, ben := r.register("teacher"), r.register("ana"), r.register("ben")
		id := teacher.organise(&gamesv1.CreateContestRequest{Game: "alak", Clock: durationpb.New(time.Hour)}, ana, ben)
		must(teacher.startContest(id))
		ana.do(ana.currentMatch(), "resign")
		second := ana.currentMatch()
		stop(r, teacher, id)
		c := ana.contest(id)
		want(t, "the end", []any{c.GetState(), c.GetStopped(), c.GetDecidedCount()}, []any{contestOver, true, int32(1)})
		want(t, "results", results(c), map[string]string{"ana": "0-0-1-1", "ben": "1-0-0-0"})
		wantOutcome(t, ana.get(second), gamesv1.OutcomeReason_OUTCOME_REASON_ABANDONED)
	}
}

func TestAnAbsenteeHoldsAContestUpForThreeClocks(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana := r.register("ana")
		id, began := ana.organise(&gamesv1.CreateContestRequest{Game: "alak", Deals: 5, Levels: []string{"random"}}, ana), time.Now()
		must(ana.startContest(id))
		want(t, "results", results(ana.awaitEnd(id)), map[string]string{"random": "10-0-0-0", "ana": "0-0-10-10NO_MOVES"})
		want(t, "time", time.Since(began).Round(time.Second), 30*time.Second)
	})
}

func TestEntrantsHaveTimeToReconnectAfterARestart(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana := r.register("ana")
		req := &gamesv1.CreateContestRequest{Game: "2048", Deals: 1, Clock: durationpb.New(time.Second)}
		id := ana.organise(req, ana)
		must(ana.startContest(id))
		matchID := ana.currentMatch()
		r.stop()
		time.Sleep(time.Hour)
		r.resume(ana)
		restarted := time.Now()
		want(t, "time left", ana.get(matchID).GetTimeLeft().AsDuration(), time.Second)
		ana.awaitEnd(id)
		want(t, "it lasts", time.Since(restarted).Round(time.Second), 11*time.Second)
	})
}

func TestAContestMatchHasTheRulesOfARatedOne(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	id := ana.organise(&gamesv1.CreateContestRequest{Game: "2048", Deals: 1, Clock: durationpb.New(time.Hour)}, ana)
	must(ana.startContest(id))
	m := ana.playOn(ana.currentMatch(), 8)
	want(t, "the match", []any{m.GetContestId(), m.GetRated(), m.GetOptions().GetTarget()}, []any{id, false, int32(32768)})
	analyze := &gamesv1.AnalyzeRequest{MatchId: m.GetId(), Time: durationpb.New(time.Millisecond)}
	for _, err := range []error{
		errOf(ana.try(m.GetId(), "undo", 0)),
		errOf(ana.try(m.GetId(), "abandon", 0)),
		errOf(ana.SaveMatch(ana.ctx, &gamesv1.SaveMatchRequest{MatchId: m.GetId()})),
		errOf(ana.Analyze(ana.ctx, analyze)),
		errOf(drain(must(ana.ReviewMatch(ana.ctx, &gamesv1.ReviewMatchRequest{MatchId: m.GetId()})))),
	} {
		wantRefusal(t, err, "NOT_ALLOWED", "belongs to", "contest")
	}
	wantRefusal(t, errOf(ana.tryRematch(&gamesv1.RematchRequest{MatchId: m.GetId(), SameStart: true})), "INVALID_REQUEST", "belongs to a contest")

	imported := must(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: ana.export(m.GetId())})).GetMatch()
	want(t, "a copy's contest", ana.do(imported.GetId(), "resign").GetContestId(), "")
	want(t, "decided by the copy", ana.contest(id).GetDecidedCount(), 0)
	ana.do(m.GetId(), "resign")
	want(t, "points", ana.awaitEnd(id).GetStandings()[0].GetPoints(), float64(m.GetPosition().GetPoints()[0]))
}

func TestRivalsShareLuckThatNoneSeesBeforeTheEnd(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	teacher, ana, ben, nobody := r.register("teacher"), r.register("ana"), r.register("ben"), r.connect("")
	req := &gamesv1.CreateContestRequest{Game: "2048-random", Deals: 1, Clock: durationpb.New(time.Hour), IsPublic: true}
	for _, organiser := range []*user{teacher, ben} {
		id := organiser.organise(req, ana, ben)
		must(organiser.startContest(id))
		anas := ana.playOn(ana.currentMatch(), 20)
		ana.do(anas.GetId(), "resign")

		for _, rival := range []*user{ben, nobody} {
			want(t, "the lobby", must(rival.ListMatches(rival.ctx, &gamesv1.ListMatchesRequest{Lobby: true})).GetMatches(), nil)
			rival.wantHidden(anas.GetId())
		}
		want(t, "ana sees her own", ana.get(anas.GetId()).GetPosition(), anas.GetPosition())
		if organiser == teacher {
			want(t, "an organiser who has not entered sees it", teacher.get(anas.GetId()).GetPosition(), anas.GetPosition())
		}

		bens := ben.playOn(ben.currentMatch(), 20)
		ben.do(bens.GetId(), "resign")
		nobody.awaitEnd(id)
		want(t, "the same moves, seen after the end", nobody.get(anas.GetId()).GetPosition(), bens.GetPosition())
	}
}

// wantHidden tries every RPC whose request names a match.
func (u *user) wantHidden(matchID string) {
	eachMethod(func(method protoreflect.MethodDescriptor) {
		request := fmt.Sprintf(`{"matchId": %q}`, matchID)
		if method.Input().Fields().ByName("attach") != nil {
			request = `{"attach": ` + request + `}`
		} else if method.Input().Fields().ByName("match_id") == nil || method.Name() == "AcknowledgeResult" { // whose reply is empty
			return
		}
		if reason := u.call(method, request); reason != "MATCH_HIDDEN" && (u.token != "" || reason != "INVALID_TOKEN") {
			u.t.Errorf("%s of a rival's match got %q", method.Name(), reason)
		}
	})
}

func TestListsOfContests(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	teacher, ana := r.register("teacher"), r.register("ana")
	var ids []string
	for i := range 50 {
		ids = append(ids, teacher.organise(&gamesv1.CreateContestRequest{Game: "alak", IsPublic: i < 3}))
	}
	wantRefusal(t, errOf(teacher.contests().CreateContest(teacher.ctx, &gamesv1.CreateContestRequest{Game: "alak"})), "LIMIT_EXCEEDED", "50 unfinished contests")
	must(teacher.stopContest(ids[0]))
	teacher.organise(&gamesv1.CreateContestRequest{Game: "alak"})
	wantRefusal(t, errOf(teacher.startContest(ids[0])), "CONTEST_CLOSED", "is over")
	for _, i := range []int{7, 4, 9, 5} {
		must(ana.enter(ids[i]))
	}
	must(ana.leave(ids[5]))

	list := func(lobby bool) (listed []string) {
		for req := (&gamesv1.ListContestsRequest{Lobby: lobby, PageSize: 2}); ; {
			page := must(ana.contests().ListContests(ana.ctx, req))
			for _, c := range page.GetContests() {
				listed = append(listed, c.GetId())
			}
			if req.PageToken = page.GetNextPageToken(); req.PageToken == "" {
				return listed
			}
		}
	}
	for range 2 {
		want(t, "ana's", list(false), []string{ids[9], ids[7], ids[4]})
		want(t, "public", list(true), []string{ids[2], ids[1], ids[0]})
		r.restart(ana)
	}
	wantRefusal(t, errOf(ana.contests().ListContests(ana.ctx, &gamesv1.ListContestsRequest{PageToken: "-1"})), "INVALID_REQUEST", "no page token")
}
