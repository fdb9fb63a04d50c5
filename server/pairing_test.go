package server

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func (u *user) findMatch(ctx context.Context, req *gamesv1.FindMatchRequest) (*gamesv1.Match, error) {
	resp, err := gamesv1.NewPairingServiceClient(u.conn).FindMatch(ctx, req)
	return resp.GetMatch(), err
}

// A search is a call of FindMatch on fake time.
type search struct {
	cancel context.CancelFunc
	done   chan struct{}
	match  *gamesv1.Match
	err    error
}

// search returns once the call has been answered or is waiting.
func (u *user) search(req *gamesv1.FindMatchRequest) *search {
	ctx, cancel := context.WithCancel(u.ctx)
	s := &search{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(s.done)
		s.match, s.err = u.findMatch(ctx, req)
	}()
	synctest.Wait()
	return s
}

func (s *search) result() (*gamesv1.Match, error) {
	<-s.done
	return s.match, s.err
}

func (s *search) waits() bool {
	select {
	case <-s.done:
		return false
	default:
		return true
	}
}

var findAlak = &gamesv1.FindMatchRequest{Game: "alak"}

func TestPlayersWhoAskForTheSameArePaired(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		anas := r.register("ana").search(findAlak)
		otherGame := r.register("eve").search(&gamesv1.FindMatchRequest{Game: "diamantes"})
		otherClock := r.register("ian").search(&gamesv1.FindMatchRequest{Game: "alak", Clock: durationpb.New(5 * time.Minute)})
		time.Sleep(time.Hour)
		bens := r.register("ben").search(&gamesv1.FindMatchRequest{Game: "ALAK", Bank: bank(5*time.Minute, 3*time.Second)})

		a, b := must(anas.result()), must(bens.result())
		want(t, "the match", a.GetId(), b.GetId())
		want(t, "the seats", a.GetYourSeats()[0]+b.GetYourSeats()[0], 3)
		want(t, "rated", a.GetRated(), true)
		want(t, "time left", a.GetTimeLeft().AsDuration(), 5*time.Minute)
		want(t, "the others wait", otherGame.waits() && otherClock.waits(), true)

		r.stop()
		wantRefusal(t, errOf(otherGame.result()), "SERVER_STOPPING")
	})
}

func TestAPlayerWaitsForOneMatchAndMayLeave(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, ben := r.register("ana"), r.register("ben")
		older, newer := ana.search(findAlak), ana.search(findAlak)
		wantRefusal(t, errOf(older.result()), "NOT_ALLOWED", "one match at a time")
		want(t, "ana waits", newer.waits(), true)

		newer.cancel()
		synctest.Wait()
		bens := ben.search(findAlak)
		want(t, "ben waits", bens.waits(), true)

		alone := must(ben.search(&gamesv1.FindMatchRequest{Game: "2048"}).result())
		want(t, "a game for one", []any{alone.GetRated(), alone.GetYourTurn(), alone.GetClock().AsDuration()}, []any{true, true, 24 * time.Hour})
		wantRefusal(t, errOf(bens.result()), "NOT_ALLOWED")
	})
}

func TestNobodyIsPairedAcrossABlock(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, ben, eve := r.register("ana"), r.register("ben"), r.register("eve")
		must(ana.BlockPlayer(ana.ctx, &gamesv1.BlockPlayerRequest{Name: "ben"}))
		for _, order := range [][2]*user{{ana, ben}, {ben, ana}} {
			earlier, later := order[0].search(findAlak), order[1].search(findAlak)
			want(t, "eve's match", must(eve.search(findAlak).result()).GetId(), must(earlier.result()).GetId())
			want(t, "the later waits", later.waits(), true)
			later.cancel()
			synctest.Wait()
		}
	})
}

// pools describes each pool that a user sees.
func (u *user) pools() (pools []string) {
	for _, p := range must(gamesv1.NewPairingServiceClient(u.conn).ListPools(u.ctx, &gamesv1.ListPoolsRequest{})).GetPools() {
		pools = append(pools, fmt.Sprint(p.GetGame(), " ", p.GetClock().GetSeconds(), " ", p.GetBank().GetInitial().GetSeconds(), "+",
			p.GetBank().GetIncrement().GetSeconds(), ": ", p.GetWaitingCount(), " ", p.GetYouWaitedLonger()))
	}
	return pools
}

func TestPoolsCountWhomTheCallerCouldMeet(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, ben, eve, visitor := r.register("ana"), r.register("ben"), r.register("eve"), r.connect("")
		must(ana.BlockPlayer(ana.ctx, &gamesv1.BlockPlayerRequest{Name: "ben"}))
		want(t, "at first", len(visitor.pools()), 0)

		eves := eve.search(&gamesv1.FindMatchRequest{Game: "diamantes", Clock: durationpb.New(90 * time.Second)})
		time.Sleep(time.Second)
		ana.search(findAlak)
		want(t, "ben's", ben.pools(), []string{"diamantes 90 0+0: 1 false"})
		ben.search(findAlak)
		want(t, "a visitor's", visitor.pools(), []string{"diamantes 90 0+0: 1 false", "alak 0 300+3: 2 false"})
		want(t, "ana's", ana.pools(), []string{"diamantes 90 0+0: 1 false"})
		want(t, "eve's", eve.pools(), []string{"alak 0 300+3: 2 true"})

		eves.cancel()
		must(r.register("ian").search(findAlak).result())
		want(t, "after one has left and one is paired", visitor.pools(), []string{"alak 0 300+3: 1 false"})
	})
}

func TestTheNearestLevelFollowsTheRatingInEachGame(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana := r.register("ana")
		nearest := func(u *user) []string {
			levels := must(gamesv1.NewPairingServiceClient(u.conn).ListPools(u.ctx, &gamesv1.ListPoolsRequest{})).GetNearestLevels()
			return []string{levels["alak"], levels["diamantes"], levels["2048"]}
		}
		want(t, "a visitor's", nearest(r.connect("")), []string{"medium", "medium", ""})
		for range 3 {
			ana.do(ana.create(&gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "easy", Rated: true}).GetId(), "resign")
		}
		want(t, "after losses", nearest(ana), []string{"medium", "random", ""})
	})
}

func TestARetryFindsItsPairingAndLimitsApply(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{Limits: Limits{LiveMatches: 1}})
		ana, ben := r.register("ana"), r.register("ben")
		request := &gamesv1.FindMatchRequest{Game: "alak", RequestId: "the same for both"}
		ana.search(request)
		id := must(ben.search(request).result()).GetId()

		r.restart(ana, ben)
		for _, u := range []*user{ana, ben} {
			want(t, "the retry", must(u.search(request).result()).GetId(), id)
		}
		wantRefusal(t, errOf(ana.search(findAlak).result()), "LIMIT_EXCEEDED", "live matches")
		wantRefusal(t, errOf(ana.search(&gamesv1.FindMatchRequest{Game: "go"}).result()), "UNKNOWN_GAME")
		wantRefusal(t, errOf(ana.search(&gamesv1.FindMatchRequest{Game: "alak", Bank: bank(0, 0)}).result()), "INVALID_REQUEST", "out of range")
	})
}

func TestAWaitOutlastsAnOpponentWhoIsRefused(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		var free atomic.Uint64
		free.Store(1 << 40)
		r := newFakeTimeRig(t, Config{space: func() (disk.Space, error) { return disk.Space{Free: free.Load(), Total: 1 << 40}, nil }})
		ana, ben := r.register("ana"), r.register("ben")
		anas := ana.search(findAlak)
		free.Store(0)
		wantRefusal(t, errOf(ben.search(findAlak).result()), "LIMIT_EXCEEDED", "disk")
		free.Store(1 << 40)
		want(t, "the match", must(ben.search(findAlak).result()).GetId(), must(anas.result()).GetId())
	})
}

func TestOfManyWhoAskAtOnceOrLeaveEachGetsOneMatchOrNone(t *testing.T) {
	t.Parallel()
	const staying, leaving = 40, 40
	r, chance := newRig(t, Config{}), rand.New(rand.NewPCG(1, 2))
	var users []*user
	for i := range staying + leaving {
		users = append(users, r.register(fmt.Sprint("player", i)))
	}

	answers, finished := make([]*gamesv1.Match, len(users)), make(chan int, len(users))
	stay, giveUp := context.WithCancel(t.Context())
	var calls sync.WaitGroup
	for i, u := range users {
		patience := time.Duration(chance.IntN(20_000)) * time.Microsecond
		calls.Go(func() {
			request := &gamesv1.FindMatchRequest{Game: "alak", RequestId: "one"}
			short, cancel := context.WithTimeout(stay, patience)
			defer cancel()
			answers[i], _ = u.findMatch(short, request)
			// As the Go package would, after a dropped connection. The first call may arrive later, and replace it.
			for i < staying && answers[i] == nil && stay.Err() == nil {
				answers[i], _ = u.findMatch(stay, request)
			}
			finished <- i
		})
	}
	for range len(users) - 1 { // one may be left over
		<-finished
	}
	giveUp()
	calls.Wait()

	r.restart(users...)
	seated := map[string]int{}
	for i, u := range users {
		ids := u.list(&gamesv1.ListMatchesRequest{})
		if answers[i] != nil {
			want(t, "the matches of one who was answered", ids, []string{answers[i].GetId()})
		} else if len(ids) > 1 {
			t.Errorf("player %d left, and has the matches %v", i, ids)
		}
		for _, id := range ids {
			seated[id]++
		}
	}
	for id, count := range seated {
		want(t, "the players of "+id, count, 2)
	}
}
