package server

import (
	"fmt"
	"regexp"
	"sync"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func ratedAgainst(opponent string) *gamesv1.CreateMatchRequest {
	return &gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: opponent, Rated: true}
}

// wantBothSeats starts matches until the viewer has had each seat.
func wantBothSeats(t *testing.T, start func() *gamesv1.Match) {
	t.Helper()
	seat := start().GetYourSeats()[0]
	for range 40 {
		if start().GetYourSeats()[0] != seat {
			return
		}
	}
	t.Errorf("every draw gave seat %d", seat)
}

func TestTheServerChoosesAllOfARatedMatch(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	for _, c := range []struct {
		request        *gamesv1.CreateMatchRequest
		reason, phrase string
	}{
		{&gamesv1.CreateMatchRequest{Game: "diamantes", Position: worked}, "INVALID_REQUEST", "leave out the position"},
		{&gamesv1.CreateMatchRequest{Game: "2048", Seed: new(int64)}, "INVALID_REQUEST", "leave out the seed"},
		{&gamesv1.CreateMatchRequest{Game: "alak", Seat: 1}, "INVALID_REQUEST", "leave out the seat"},
		{&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"}, "INVALID_REQUEST", "against yourself"},
		{&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ANA"}, "INVALID_REQUEST", "against yourself"},
		{&gamesv1.CreateMatchRequest{Game: "diamantes", Options: &gamesv1.GameOptions{Size: new(int32(6))}}, "INVALID_OPTION", "size 8, not 6"},
		{&gamesv1.CreateMatchRequest{Game: "diamantes", Options: &gamesv1.GameOptions{Komi: new(int32)}}, "INVALID_OPTION", "komi 2, not 0"},
		{&gamesv1.CreateMatchRequest{Game: "2048", Options: &gamesv1.GameOptions{Target: new(int32(2048))}}, "INVALID_OPTION", "target 32768"},
		{&gamesv1.CreateMatchRequest{Game: "alak", Options: &gamesv1.GameOptions{Size: new(int32(8))}}, "INVALID_OPTION", "size"},
	} {
		c.request.Rated = true
		wantRefusal(t, errOf(ana.CreateMatch(ana.ctx, c.request)), c.reason, c.phrase)
	}
	standard := &gamesv1.GameOptions{Size: new(int32(8)), Komi: new(int32(2))}
	want(t, "options", ana.create(ratedAgainst("random")).GetOptions(), standard)
	want(t, "stated", ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Options: standard, Rated: true}).GetRated(), true)
	wantBothSeats(t, func() *gamesv1.Match { return ana.do(ana.create(ratedAgainst("random")).GetId(), "resign") })
}

func TestAPlayerHasAtMostThreeRatedMatchesOfAGameAgainstMachines(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{Unlimited: true})
	ana := r.register("ana")
	finished := ana.do(ana.create(ratedAgainst("hard")).GetId(), "resign").GetId()
	ids := make(chan string, 10)
	var together sync.WaitGroup
	for range cap(ids) {
		together.Go(func() {
			if created, err := ana.CreateMatch(ana.ctx, ratedAgainst("hard")); err == nil {
				ids <- created.GetMatch().GetId()
			}
		})
	}
	together.Wait()
	want(t, "of ten requests at once", len(ids), 3)

	r.restart(ana)
	id := <-ids
	wantRefusal(t, errOf(ana.CreateMatch(ana.ctx, ratedAgainst("easy"))), "LIMIT_EXCEEDED", "3 unfinished rated matches of diamantes", id)
	wantRefusal(t, errOf(ana.tryRematch(&gamesv1.RematchRequest{MatchId: finished})), "LIMIT_EXCEEDED")
	for _, other := range []*gamesv1.CreateMatchRequest{ratedAgainst("anyone"), {Game: "diamantes"}, {Game: "alak", Rated: true}} {
		ana.create(other)
	}
	ana.do(id, "resign")
	ana.create(ratedAgainst("hard"))
}

func TestARatedMatchAlwaysHasAClock(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	want(t, "between players", ana.create(ratedAgainst("anyone")).GetBank(), bank(5*time.Minute, 3*time.Second))
	want(t, "against a machine", ana.create(ratedAgainst("easy")).GetClock().AsDuration(), 24*time.Hour)
	want(t, "alone", ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Rated: true}).GetClock().AsDuration(), 24*time.Hour)
	given := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "anyone", Rated: true, Clock: durationpb.New(time.Minute)})
	want(t, "given", []any{given.GetClock().AsDuration(), given.GetBank() == nil}, []any{time.Minute, true})
}

func TestARatedDealIsHiddenUntilBothSit(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	request := ratedAgainst("ben")
	request.IsPublic, request.IncludeLegalMoves = true, true
	created := ana.create(request)
	id := created.GetId()
	r.restart(ana, ben)

	stream := ana.attach(id, new(int32(0)))
	watch := must(ben.WatchMatch(ben.ctx, &gamesv1.WatchMatchRequest{MatchId: id, IncludeLegalMoves: true}))
	for _, m := range []*gamesv1.Match{created, ana.get(id), ana.join(id), ben.get(id), r.connect("").get(id), stream.match, must(watch.Recv()).GetMatch()} {
		if m.GetPosition() != nil || m.GetLegalMoves() != nil {
			t.Errorf("the deal is in %v", m)
		}
	}
	if e := stream.event(); e.GetCreated() == nil || e.GetCreated().GetStart() != nil || e.GetPosition() != nil {
		t.Errorf("the first event is %v", e)
	}
	wantRefusal(t, errOf(ana.ExportMatch(ana.ctx, &gamesv1.ExportMatchRequest{MatchId: id})), "MATCH_HIDDEN")
	wantRefusal(t, errOf(ana.Analyze(ana.ctx, &gamesv1.AnalyzeRequest{MatchId: id})), "NOT_ALLOWED")
	wantRefusal(t, errOf(ana.try(id, "1,1", 0)), "MATCH_WAITING")

	deal := ben.join(id).GetPosition()
	want(t, "rows", len(deal.GetDiamantes().GetRows()), 8)
	want(t, "the deal on the stream", stream.event().GetPosition(), deal)
}

func TestRatedSeatsAreDrawnAtTheJoinAndStreamsLearnOfIt(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	wantBothSeats(t, func() *gamesv1.Match {
		id := ana.create(ratedAgainst("anyone")).GetId()
		open := ana.attach(id, nil)
		bens := ben.join(id)
		anas := ana.get(id)
		for _, e := range []*gamesv1.MatchEvent{open.event(), ana.attach(id, new(int32(1))).event()} {
			want(t, "the draw", []any{e.GetSeats(), e.GetYourSeats(), e.GetYourTurn() && !anas.GetYourTurn()}, []any{anas.GetSeats(), anas.GetYourSeats(), false})
			want(t, "who joined", e.GetJoined().GetSeat(), bens.GetSeats()[bens.GetYourSeats()[0]-1])
		}
		r.restart(ana, ben)
		want(t, "after a restart", ana.get(id).GetSeats(), anas.GetSeats())
		want(t, "in the list", must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()[0].GetYourSeats(), anas.GetYourSeats())
		return anas
	})
}

func TestARatedMatchGivesNoHelpUntilItIsOver(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, watcher := r.register("ana"), r.connect("")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Rated: true}).GetId()
	review := func(u *user) error {
		return errOf(drain(must(u.ReviewMatch(u.ctx, &gamesv1.ReviewMatchRequest{MatchId: id}))))
	}
	for _, err := range []error{
		errOf(ana.try(id, "undo", 0)), errOf(ana.try(id, "abandon", 0)), errOf(ana.SaveMatch(ana.ctx, &gamesv1.SaveMatchRequest{MatchId: id})),
		errOf(ana.Analyze(ana.ctx, &gamesv1.AnalyzeRequest{MatchId: id})), errOf(watcher.Analyze(watcher.ctx, &gamesv1.AnalyzeRequest{MatchId: id})),
		review(ana), review(watcher),
	} {
		wantRefusal(t, err, "NOT_ALLOWED", "is rated")
	}
	ana.do(id, "resign")
	check(review(ana))
	want(t, "score", ana.score("2048", solo), [3]int32{0, 1, 0})
}

func TestAnExportTellsOfARatedMatchAndItsImportIsNotRated(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	request := ratedAgainst("random")
	request.Bank = bank(90*time.Minute, 30*time.Second)
	id := ana.create(request).GetId()
	ana.playOn(id, 1)
	unfinished := ana.export(id)
	m := ana.playOn(id, 100)
	finished, points := ana.export(id), m.GetPosition().GetPoints()
	t.Log(finished)
	for _, fact := range []string{id, m.GetCreateTime().AsTime().Format(time.DateOnly), "1h30m+30s", fmt.Sprint(points[0], " ", points[1])} {
		if !regexp.MustCompile(`(?m)^#.*` + regexp.QuoteMeta(fact)).MatchString(finished) {
			t.Errorf("no comment has %q in:\n%s", fact, finished)
		}
	}
	for _, record := range []string{unfinished, finished} {
		imported := must(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: record})).GetMatch()
		want(t, "the copy counts", imported.GetRated() || imported.GetRatings() != nil || imported.GetBank() != nil, false)
	}
}
