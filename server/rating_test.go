package server

import (
	"crypto/rand"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

func (u *user) ratings() gamesv1.RatingServiceClient { return gamesv1.NewRatingServiceClient(u.conn) }

func (u *user) profile(name string) *gamesv1.GetProfileResponse {
	return must(u.ratings().GetProfile(u.ctx, &gamesv1.GetProfileRequest{Name: name}))
}

func (u *user) leaders(game string) []*gamesv1.Leader {
	return must(u.ratings().ListLeaders(u.ctx, &gamesv1.ListLeadersRequest{Game: game})).GetLeaders()
}

// ranking returns the players on a leaderboard, as in "1 ana, 2 ben?".
func (u *user) ranking(game string) string {
	var rows []string
	for _, l := range u.leaders(game) {
		if l.GetPlayer() != "" {
			rows = append(rows, fmt.Sprint(l.GetRank(), " ", l.GetPlayer(), map[bool]string{true: "?"}[l.GetProvisional()]))
		}
	}
	return strings.Join(rows, ", ")
}

// moveAndResign moves first, since the winner would otherwise gain nothing.
func (u *user) moveAndResign(id string, opponent *user) *gamesv1.Match {
	if !u.get(id).GetYourTurn() {
		opponent.do(id, "0-4")
	}
	u.do(id, u.get(id).GetLegalMoves()[0].GetNotation())
	return u.do(id, "resign")
}

// beat has the loser resign a rated match of Alak, after a move.
func (u *user) beat(loser *user) *gamesv1.Match {
	id := u.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "anyone", Rated: true}).GetId()
	loser.join(id)
	return loser.moveAndResign(id, u)
}

func TestARatedMatchShowsRatingsAndTheirChange(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	waiting := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben", Rated: true})
	want(t, "while waiting", waiting.GetRatings(), nil)
	id, newcomer := waiting.GetId(), &gamesv1.SeatRating{Rating: 1500, Provisional: true}
	begun := ben.join(id)
	want(t, "once begun", begun.GetRatings(), []*gamesv1.SeatRating{newcomer, newcomer})

	stream := ana.attach(id, nil)
	left := []*gamesv1.SeatRating{{Rating: 1742, Provisional: true, Change: new(int32(242))}, {Rating: 1258, Provisional: true, Change: new(int32(-242))}}
	if begun.GetYourSeats()[0] == 1 {
		left[0], left[1] = left[1], left[0]
	}
	want(t, "in the reply", ben.moveAndResign(id, ana).GetRatings(), left)
	events := must(drain(stream))
	want(t, "in the last event", events[len(events)-1].GetEvent().GetRatings(), left)
	ben.beat(ana)
	want(t, "after another match", ana.get(id).GetRatings(), left)
	want(t, "in the profile", ana.profile("").GetRecentMatches()[1].GetRatings(), left)
}

func TestWhatWasNotPlayedHereAsRatedChangesNoRating(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, unrated := r.duel()
	rated := ana.beat(ben).GetId()
	before := ana.profile("")

	cancelled := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben", Rated: true}).GetId()
	imported := must(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: ana.export(rated)})).GetMatch()
	for _, m := range []*gamesv1.Match{ana.do(unrated, "resign"), ana.do(cancelled, "resign"), imported} {
		want(t, "the match's ratings", m.GetRatings(), nil)
	}
	after := ana.profile("")
	after.Ratings[0].Deviation = before.GetRatings()[0].GetDeviation() // it grows by the millisecond
	want(t, "the profile", after, before)
}

func TestAProfileHasResultsAgainstMachinesAndTheCaller(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	ana.beat(ben)
	for _, level := range []string{"hard", "easy"} {
		m := ana.resignTo(level)
		want(t, "the machine's rating", m.GetRatings()[2-m.GetYourSeats()[0]], &gamesv1.SeatRating{Rating: int32(alak.Game().Info().Ratings[engine.Level(level)])})
	}
	puzzle := ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Rated: true}).GetId()
	points := ana.do(puzzle, "up", "left", "up", "left", "resign").GetPosition().GetPoints()[0]

	byGame := map[string]*gamesv1.Rating{}
	for _, rating := range ben.profile("ANA").GetRatings() {
		byGame[rating.GetGame()] = rating
	}
	lost, got := &gamesv1.Tally{Losses: 1}, byGame["alak"]
	want(t, "the results", []*gamesv1.Tally{got.GetResults(), got.GetAgainstYou()}, []*gamesv1.Tally{{Wins: 1, Losses: 2}, {Wins: 1}})
	want(t, "against the levels", got.GetAgainstLevels(), []*gamesv1.LevelTally{{Level: "easy", Results: lost}, {Level: "hard", Results: lost}})
	want(t, "the course", []float64{math.Round(got.GetHistory()[0].GetRating()), got.GetHistory()[2].GetRating()}, []float64{1742, got.GetRating()})
	want(t, "the game for one", byGame["2048"], &gamesv1.Rating{Game: "2048", Matches: 1, BestPoints: points})
	want(t, "its leaders", ben.leaders("2048"), []*gamesv1.Leader{{Rank: 1, Player: "ana", Matches: 1, BestPoints: points}})
	want(t, "the recent matches, with no token", len(r.connect("").profile("ana").GetRecentMatches()), 4)
}

func TestLeaderboardsFollowBansAndRenames(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	anyone := r.connect("")
	want(t, "the landmarks", len(anyone.leaders("alak")), len(engine.Levels()))
	r.register("ana").beat(r.register("ben"))
	want(t, "at first", anyone.ranking("ALAK"), "1 ana?, 2 ben?")
	r.setBanned("ana", true)
	want(t, "after the ban", anyone.ranking("alak"), "1 ben?")
	r.setBanned("ana", false)
	must(r.operator().RenamePlayer(t.Context(), &control.RenamePlayerRequest{Name: "ana", NewName: "Anita"}))
	want(t, "after the unban and the rename", anyone.ranking("alak"), "1 Anita?, 2 ben?")
	want(t, "the profile by the former name", anyone.profile("ana").GetRatings()[0].GetResults(), &gamesv1.Tally{Wins: 1})
}

// resignTo loses a rated match of Alak against a machine.
func (u *user) resignTo(level string) *gamesv1.Match {
	return u.do(u.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: level, Rated: true}).GetId(), "resign")
}

func TestNothingIsGainedFromSomeoneWhoNeverMoved(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	begin := func() string {
		return ben.join(ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben", Rated: true}).GetId()).GetId()
	}
	for range 80 {
		ben.do(begin(), "resign")
	}
	r.restart(ana, ben)
	winner, loser := ana.profile("").GetRatings()[0], ben.profile("").GetRatings()[0]
	want(t, "the winner", []any{winner.GetRating(), winner.GetDeviation(), winner.GetProvisional(), winner.GetResults().GetWins()}, []any{1500.0, 500.0, true, int32(80)})
	want(t, "the loser still loses", loser.GetRating() < 1000, true)

	id := begin()
	for !ben.get(id).GetYourTurn() {
		ben.do(id, "resign")
		id = begin()
	}
	ben.do(id, "draw", "0-4")
	ratings := ana.do(id, "draw").GetRatings()
	want(t, "a draw that the stronger accepted unmoved: the weaker's gain, and whether the stronger loses", []any{ratings[0].GetChange(), ratings[1].GetChange() < 0}, []any{int32(0), true})
}

func TestARatingIsAtLeast100(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	ana.resignTo("random")
	m := ana.resignTo("random")
	want(t, "in the match and the profile", []float64{float64(m.GetRatings()[m.GetYourSeats()[0]-1].GetRating()), ana.profile("").GetRatings()[0].GetRating()}, []float64{100, 100})
}

// writeCheckpoint gives a stopped server, on fake time, a checkpoint of all its records. A
// journal makes one only when a segment is full, so it is opened with tiny ones.
func (r *rig) writeCheckpoint() {
	tiny := datadir.LogConfig{FS: disk.OS, DataDir: r.config.DataDir, Logger: fixture.Quiet, SegmentSize: 1}
	_, log, err := state.Open(r.t.Context(), tiny.Open, fixture.Quiet)
	check(err)
	check(log.Append(r.t.Context(), players.InviteKey(rand.Text()), 0, nil))
	synctest.Wait()
	check(log.Close())
}

func TestAnIdleRatingBecomesProvisionalAndNeedsNoCheckpoint(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana, ben, eve := r.register("ana"), r.register("ben"), r.register("eve")
		for range 12 {
			ben.beat(ana)
			ana.beat(ben)
			time.Sleep(time.Second)
		}
		eve.beat(ben)
		want(t, "after one opponent and two", ana.ranking("alak"), "1 eve?, 2 ana?, 3 ben?")
		for _, level := range []string{"hard", "best"} {
			ana.resignTo(level)
			ben.resignTo(level)
		}
		want(t, "at first", ana.ranking("alak"), "1 ana, 2 ben, 3 eve?")
		r.stop()
		r.writeCheckpoint()
		time.Sleep(365 * 24 * time.Hour)
		r.resume(ana)
		want(t, "a year later", ana.ranking("alak"), "1 eve?, 2 ana?, 3 ben?")

		leaders, profile := ana.leaders("alak"), ana.profile("ben")
		r.stop()
		check(os.Remove(filepath.Join(datadir.JournalDir(r.config.DataDir), "checkpoint")))
		r.resume(ana)
		want(t, "the leaders without the checkpoint", ana.leaders("alak"), leaders)
		want(t, "a profile without it", ana.profile("ben"), profile)
	})
}

func TestRatingServiceRefusals(t *testing.T) {
	t.Parallel()
	u := newRig(t, Config{}).connect("")
	list := func(req *gamesv1.ListLeadersRequest) error { return errOf(u.ratings().ListLeaders(u.ctx, req)) }
	wantRefusal(t, list(&gamesv1.ListLeadersRequest{Game: "chess"}), "UNKNOWN_GAME", "alak")
	wantRefusal(t, list(&gamesv1.ListLeadersRequest{Game: "alak", PageSize: -1}), "INVALID_REQUEST", "1 to 200")
	wantRefusal(t, list(&gamesv1.ListLeadersRequest{Game: "alak", PageToken: "a1"}), "INVALID_REQUEST", "no page token")
	wantRefusal(t, errOf(u.ratings().GetProfile(u.ctx, &gamesv1.GetProfileRequest{Name: "nobody"})), "UNKNOWN_PLAYER")
	wantRefusal(t, errOf(u.ratings().GetProfile(u.ctx, &gamesv1.GetProfileRequest{})), "INVALID_TOKEN")
}
