package server

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

const abandoned = gamesv1.OutcomeReason_OUTCOME_REASON_ABANDONED

func (u *user) save(id string) string {
	return must(u.SaveMatch(u.ctx, &gamesv1.SaveMatchRequest{MatchId: id})).GetPath()
}

func (u *user) importRecord(record string) *gamesv1.Match {
	return must(u.ImportMatch(u.ctx, &gamesv1.ImportMatchRequest{Record: record})).GetMatch()
}

// asFormat1 takes out of a save the lines that the first two releases did not write.
func (r *rig) asFormat1(path string) {
	text := regexp.MustCompile(`(?m)^(clock|left|retry) .*\n`).ReplaceAllString(r.read(path), "")
	r.write(path, strings.Replace(text, "gamesd-record 2", "gamesd-record 1", 1))
}

func TestALoadKeepsTheClockAndEndsTheMatchThatItReplaces(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		ana := newFakeTimeRig(t, Config{Limits: Limits{LiveMatches: 1}}).register("ana")
		id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me", Bank: bank(time.Minute, 3*time.Second)}).GetId()
		time.Sleep(10 * time.Second)
		ana.do(id, "0-4")
		ana.save(id)
		want(t, "with nothing changed", must(ana.load("alak")).GetId(), id)
		for range 3 {
			time.Sleep(20 * time.Second)
			ana.do(id, "7-6")
			loaded := must(ana.load("alak"))
			want(t, "the clock", loaded.GetBank(), bank(time.Minute, 3*time.Second))
			wantSeconds(t, loaded, 60, 53, 60)
			wantOutcome(t, ana.get(id), abandoned)
			id = loaded.GetId()
		}
		time.Sleep(time.Hour)
		want(t, "only the last was lost on time", ana.score("alak", second), [3]int32{0, 1, 0})
	})
}

func TestAMatchThatIsPutAsideByASaveIsNotLostOnTime(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{embedded: true})
		ana := r.register("ana")
		id := ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Clock: durationpb.New(time.Minute)}).GetId()
		ana.save(id)
		r.restartAfter(24*time.Hour, ana)
		wantOutcome(t, ana.get(id), abandoned)

		id = must(ana.load("2048")).GetId()
		ana.save(id)
		ana.do(id, "up")
		r.restartAfter(24*time.Hour, ana)
		wantOutcome(t, ana.get(id), timedOut, loss)
	})
}

func TestALoadEndsNoMatchThatCanWaitOrIsAnothers(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	untimed := ana.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId()
	ana.save(untimed)
	ana.do(untimed, "up")
	must(ana.load("2048"))

	timed := ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Clock: durationpb.New(time.Hour)}).GetId()
	text := r.read(ana.save(timed))
	r.write("players/ben/2048/tablero.dat", text)
	want(t, "the clock of a copied save", must(ben.load("2048")).GetClock().AsDuration(), time.Hour)

	rated := ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Rated: true}).GetId()
	r.write("players/ana/2048/tablero.dat", strings.Replace(text, timed, rated, 1))
	must(ana.load("2048"))
	for _, id := range []string{untimed, timed, rated} {
		want(t, "state", ana.get(id).GetState(), gamesv1.MatchState_MATCH_STATE_PLAYING)
	}
}

func TestASaveOfFormat1TakesItsClockFromItsMatch(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Clock: durationpb.New(time.Hour)}).GetId()
	r.asFormat1(ana.save(id))
	want(t, "with nothing changed", must(ana.load("2048")).GetId(), id)
	ana.do(id, "up")
	want(t, "the clock", must(ana.load("2048")).GetClock().AsDuration(), time.Hour)
	wantOutcome(t, ana.get(id), abandoned)
}

func TestARetryStaysPracticeHoweverItGoesOn(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	original := ana.create(&gamesv1.CreateMatchRequest{Game: "2048", Position: "4,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0:0:8"}).GetId()
	ana.do(original, "down", "resign")
	retry := must(ana.RetryMatch(ana.ctx, &gamesv1.RetryMatchRequest{MatchId: original, MoveNumber: 1})).GetMatch().GetId()
	path, record := ana.save(retry), ana.export(retry)
	ana.do(retry, "left")

	copies := []*gamesv1.Match{must(ana.load("2048")), ana.importRecord(record), must(ana.ContinueMatch(ana.ctx, &gamesv1.ContinueMatchRequest{MatchId: retry})).GetMatch()}
	r.asFormat1(path)
	for _, m := range append(copies, must(ana.load("2048"))) {
		want(t, "retry of", ana.do(m.GetId(), "resign").GetRetryOf(), original)
	}
	want(t, "only the original is scored", ana.score("2048", solo), [3]int32{0, 1, 0})
}
