package server

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
	"github.com/gamesd/gamesd/server/internal/store/postgres"
)

const missedMove = gamesv1.Pause_PAUSE_MISSED_MOVE

// holdArena opens and starts an arena of small boards.
func (u *user) holdArena(length, clock time.Duration, levels []string, entrants ...*user) (id string) {
	id = u.organise(&gamesv1.CreateContestRequest{
		Game: "diamantes", Options: &gamesv1.GameOptions{Size: new(int32(5))}, Arena: durationpb.New(length), Clock: durationpb.New(clock), Levels: levels,
	}, entrants...)
	must(u.startContest(id))
	return id
}

func (u *user) sitOut(id string) (*gamesv1.Contest, error) {
	resp, err := u.contests().PauseEntry(u.ctx, &gamesv1.PauseEntryRequest{ContestId: id})
	return resp.GetContest(), err
}

func (u *user) awaitContest(id string, wanted func(*gamesv1.Contest) bool) *gamesv1.Contest {
	ctx, cancel := context.WithCancel(u.ctx)
	defer cancel()
	for stream := must(u.contests().WatchContest(ctx, &gamesv1.WatchContestRequest{ContestId: id})); ; {
		if c := must(stream.Recv()).GetContest(); wanted(c) {
			return c
		}
	}
}

// allArePaired reports whether at most one entrant waits, and no game has yet to begin or to be conceded.
func allArePaired(c *gamesv1.Contest) bool {
	var waiting, playing int32
	for _, s := range c.GetStandings() {
		switch {
		case s.GetMatchId() != "" && s.GetWithdrawal() != 0:
			return false
		case s.GetMatchId() != "":
			playing++
		case s.GetPause() == 0 && s.GetWithdrawal() == 0:
			waiting++
		}
	}
	return waiting <= 1 && c.GetDecidedCount()+playing/2 == c.GetPairingCount()
}

func secondsLeft(c *gamesv1.Contest) float64 {
	return c.GetArena().GetTimeLeft().AsDuration().Seconds()
}

// wantRecordsToAgree checks an arena's standings against its matches, and that nobody has two under way.
func (u *user) wantRecordsToAgree(id string) {
	u.t.Helper()
	points, balance, playing := map[string]float64{}, map[string]int{}, map[string]string{}
	for _, listed := range u.contestMatches(id) {
		m := u.get(listed.GetMatchId())
		for i, seat := range m.GetSeats() {
			name := seat.GetPlayer()
			balance[name] += 1 - 2*i
			if results := m.GetOutcome().GetResults(); len(results) > 0 {
				points[name] += map[gamesv1.Result]float64{win: 2, gamesv1.Result_RESULT_DRAW: 1}[results[i]]
			} else if playing[name] != "" {
				u.t.Errorf("%s is in two games", name)
			} else {
				playing[name] = m.GetId()
			}
		}
	}
	for _, s := range u.contest(id).GetStandings() {
		name := s.GetPlayer()
		want(u.t, name+"'s points and game", []any{s.GetPoints(), s.GetMatchId()}, []any{points[name], playing[name]})
		if max(balance[name], -balance[name]) > 3 {
			u.t.Errorf("%s has had one seat %d times more than the other", name, balance[name])
		}
	}
}

// The server pairs while these people act, so no two runs are alike. The model's own test is repeatable, has longer
// evenings, times each wait, and holds the seats closer.
func TestAnEveningOfPeopleWhoComeAndGo(t *testing.T) {
	t.Parallel()
	for _, size := range []int{5, 21, 200} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			r, rng, people := newRig(t, Config{Unlimited: true}), rand.New(rand.NewPCG(uint64(size), 0)), map[string]*user{}
			organiser := r.register("organiser")
			for i := range size {
				people[fmt.Sprint("p", i)] = r.register(fmt.Sprint("p", i))
			}
			id := organiser.holdArena(time.Hour, time.Hour, nil)
			joined := map[string]bool{}
			for range 3 {
				for _, name := range slices.Sorted(maps.Keys(people)) {
					switch roll := rng.IntN(10); {
					case roll > 3:
						joined[name] = must(people[name].enter(id)).GetYouPlay()
					case roll == 0 && joined[name]:
						must(people[name].sitOut(id))
					case roll == 1 && joined[name]:
						joined[name] = must(people[name].leave(id)).GetYouPlay()
					}
				}
				organiser.awaitContest(id, allArePaired)
				organiser.wantRecordsToAgree(id)
				for _, m := range organiser.contestMatches(id) {
					if m.GetOutcome() == nil {
						playBriefly(m, people, rng)
					}
				}
			}
			organiser.awaitContest(id, allArePaired)
			organiser.wantRecordsToAgree(id)
		})
	}
}

// playBriefly has each seat move, and then usually ends the game: one of them resigns, or they agree a draw.
func playBriefly(m *gamesv1.ContestMatch, people map[string]*user, rng *rand.Rand) {
	id, seats, roll := m.GetMatchId(), []*user{people[m.GetSeats()[0].GetPlayer()], people[m.GetSeats()[1].GetPlayer()]}, rng.IntN(6)
	for _, u := range seats {
		if shown := u.get(id); shown.GetYourTurn() && (roll != 4 || u.do(id, "draw").GetOutcome() == nil) {
			u.do(id, shown.GetLegalMoves()[0].GetNotation())
		}
	}
	if roll < 4 && seats[0].get(id).GetOutcome() == nil {
		seats[roll%2].do(id, "resign")
	}
}

func TestAnArenaGoesOnFromEveryRecordOfItsLog(t *testing.T) {
	t.Parallel()
	source := newRig(t, Config{DataDir: t.TempDir()})
	ana, ben := source.register("ana"), source.register("ben")
	id := ana.holdArena(time.Hour, time.Hour, nil, ana, ben)
	firstGame := ana.currentMatch()
	ana.do(firstGame, ana.get(firstGame).GetLegalMoves()[0].GetNotation(), "resign")
	ana.awaitContest(id, func(c *gamesv1.Contest) bool { return c.GetPairingCount() == 2 && allArePaired(c) })
	source.stop()
	var records []store.Record
	must(journal.Scan(disk.OS, datadir.JournalDir(source.config.DataDir), func(r store.Record) error {
		r.Data = slices.Clone(r.Data)
		records = append(records, r)
		return nil
	}))

	start := slices.IndexFunc(records, func(r store.Record) bool { return strings.HasPrefix(r.Key, "contest/") && r.Version == 4 })
	want(t, "records: the start, a pairing, a match, a move, an end, a pairing and a match", len(records)-start, 7)
	for last := start; last < len(records); last++ {
		r := &rig{t: t}
		r.holdRecords(records[:last+1])
		watcher := r.open().connect("")
		c := watcher.awaitContest(id, allArePaired)
		want(t, fmt.Sprint("games paired, after record ", last-start), int(c.GetPairingCount()), 1+min(1, (last-start)/4))
		watcher.wantRecordsToAgree(id)
		r.stop()
	}
}

// holdRecords gives a rig that is not open yet a store which a kill has left with these records.
func (r *rig) holdRecords(records []store.Record) {
	var log store.Log
	if newDatabase == nil {
		r.config.DataDir = r.t.TempDir()
		log = must(datadir.LogConfig{FS: disk.OS, DataDir: r.config.DataDir, Logger: fixture.Quiet}.Open(r.t.Context(), state.New(), func() store.Fold { return state.New() }))
	} else {
		r.config.Store = newDatabase(r.t)
		db := must(postgres.Connect(r.t.Context(), r.config.Store))
		defer db.Close()
		check(db.Prepare(r.t.Context()))
		log = must(db.OpenLog(r.t.Context(), state.New(), func() store.Fold { return state.New() }, fixture.Quiet))
	}
	for _, record := range records {
		check(log.Append(r.t.Context(), record.Key, record.Version-1, record.Data))
	}
	check(log.Close())
}

func TestAnOutageIsAddedToAnArenaInWhichNobodyPlays(t *testing.T) {
	t.Parallel()
	r, outage := newRig(t, Config{}), time.Second
	ana, began := r.register("ana"), time.Now()
	id := ana.holdArena(time.Hour, time.Hour, nil)
	r.restartAfter(outage, ana)
	left := ana.contest(id).GetArena().GetTimeLeft().AsDuration()
	if least := time.Hour - time.Since(began) + outage; left < least {
		t.Errorf("%v is left, and at least %v should be", left, least)
	}
}

func TestAnArenaLastsItsTimeAndItsOutagesAndThenUntilItsLastGame(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, ben, eve := r.register("ana"), r.register("ben"), r.register("eve")
		id := ana.holdArena(time.Minute, time.Hour, nil)
		time.Sleep(20 * time.Second)
		want(t, "seconds left", secondsLeft(ana.contest(id)), 40)
		r.restartAfter(time.Hour, ana, ben, eve)
		want(t, "seconds left, with ten in which to reconnect", secondsLeft(ana.contest(id)), 50)

		began := time.Now()
		ana.awaitContest(id, func(c *gamesv1.Contest) bool { return secondsLeft(c) <= 5 })
		want(t, "when a watcher heard that, though nothing had changed", time.Since(began), 45*time.Second)
		must(ana.enter(id))
		must(ben.enter(id))
		last := ana.currentMatch()
		time.Sleep(5*time.Second + 250*time.Millisecond)
		synctest.Wait()
		wantRefusal(t, errOf(eve.enter(id)), "CONTEST_CLOSED", "time", "is up")
		want(t, "the state", ana.contest(id).GetState(), gamesv1.ContestState_CONTEST_STATE_RUNNING)

		playMatches(1, ana, ben)
		c := ana.awaitEnd(id)
		want(t, "games, seconds left and stopped", []any{c.GetDecidedCount(), secondsLeft(c), c.GetStopped()}, []any{int32(1), 0.0, false})
		want(t, "the game", ana.contestMatches(id)[0].GetMatchId(), last)
		ana.wantRecordsToAgree(id)
	})
}

func TestWhoeverMakesNoMoveIsPausedUntilTheyComeBack(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	id := ana.holdArena(time.Hour, time.Second, nil, ana, ben)
	ana.awaitContest(id, func(c *gamesv1.Contest) bool { return c.GetYourPause() == missedMove })
	c := ben.contest(id)
	want(t, "results, games and ben's pause", []any{results(c), c.GetPairingCount(), c.GetYourPause()},
		[]any{map[string]string{"ana": "0-0-1-1", "ben": "1-0-0-0"}, int32(1), gamesv1.Pause_PAUSE_UNSPECIFIED})
	must(ana.enter(id))
	ana.awaitContest(id, func(c *gamesv1.Contest) bool { return c.GetPairingCount() == 2 })
}

func TestAPhoneThatSleepsInMidGameLosesOnlyThatOneAndIsTold(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, ben := r.register("ana"), r.register("ben")
		id := ana.holdArena(time.Hour, 10*time.Second, nil, ana, ben)
		game := ana.currentMatch()
		for _, u := range []*user{ana, ben} {
			u.do(game, u.get(game).GetLegalMoves()[0].GetNotation())
		}
		news := must(gamesv1.NewNotificationServiceClient(ana.conn).WatchNotifications(ana.ctx, &gamesv1.WatchNotificationsRequest{IncludeChanges: true}))
		began := time.Now()
		for must(news.Recv()).GetKind() != gamesv1.NotificationKind_NOTIFICATION_KIND_CONTEST_CHANGED {
			continue
		}
		want(t, "when she was told", time.Since(began), 10*time.Second)
		r.restartFromCheckpoint(ana, ben)
		time.Sleep(time.Minute)
		c := ana.contest(id)
		want(t, "her results and pause", []any{results(c)["ana"], c.GetPairingCount(), c.GetYourPause()}, []any{"0-0-1-0", int32(1), missedMove})
		want(t, "her pause in the standings", c.GetStandings()[1].GetPause(), missedMove)
	})
}

func TestSomeoneLeftOverPlaysTheMachineNearestTheirRating(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, began := r.register("ana"), time.Now()
		id := ana.holdArena(time.Hour, time.Minute, []string{"random", "medium", "best"}, ana)
		m := ana.get(ana.currentMatch())
		want(t, "the wait and the machine", []any{time.Since(began), m.GetSeats()[1].GetLevel()}, []any{30 * time.Second, "medium"})
		c := ana.contest(id)
		want(t, "entrants, rows and machines", []int{int(c.GetEntrantCount()), len(c.GetStandings()), len(c.GetArena().GetLevels())}, []int{1, 1, 3})
	})
}

func TestWhatAnArenaRefuses(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, hour := r.register("ana"), durationpb.New(time.Hour)
	for phrase, req := range map[string]*gamesv1.CreateContestRequest{
		"cannot last 0s":  {Game: "alak", Arena: durationpb.New(0)},
		"to 24 hours":     {Game: "alak", Arena: durationpb.New(25 * time.Hour)},
		"game for one":    {Game: "2048", Arena: hour},
		"new deal":        {Game: "alak", Arena: hour, Deals: 2},
		"matches at once": {Game: "alak", Arena: hour, Parallel: 2},
		"judged":          {Game: "alak", Arena: hour, Judging: &gamesv1.Judging{}},
	} {
		wantRefusal(t, errOf(ana.contests().CreateContest(ana.ctx, req)), "INVALID_REQUEST", phrase)
	}
	id := ana.organise(&gamesv1.CreateContestRequest{Game: "alak", Arena: hour})
	c := ana.contest(id)
	want(t, "the clock and the time left", []float64{c.GetClock().AsDuration().Seconds(), secondsLeft(c)}, []float64{30, 3600})
	wantRefusal(t, errOf(ana.sitOut(id)), "NOT_ALLOWED", "not joined")
	wantRefusal(t, errOf(ana.sitOut(ana.organise(&gamesv1.CreateContestRequest{Game: "alak"}, ana))), "NOT_ALLOWED", "no arena")
}
