package server

import (
	"fmt"
	"strings"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const annotatedRecord = `gamesd-record 1
game diamantes
seat 1 player ana
seat 2 machine easy
start 4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3:1:0:0
1. 4,2  # 13.2ms
#> depth 4
2. 3,2
result timed-out loss win  # 1000.5ms
#> still thinking
`

func (u *user) view(record string) (string, error) {
	resp, err := u.ViewRecord(u.ctx, &gamesv1.ViewRecordRequest{Record: record})
	return resp.GetMatchId(), err
}

// turns returns the turns of a match that ListPositions, ReviewMatch and ExportMatch give.
func (u *user) turns(id string) (listed, reviewed []string, exported string) {
	add := func(list []string, number int32, turn *gamesv1.Turn) []string {
		if turn == nil {
			return list
		}
		return append(list, fmt.Sprintf("%d %v %q", number, turn.GetTime().AsDuration(), turn.GetLog()))
	}
	for _, p := range must(u.positions(id, 0, 0)) {
		listed = add(add(listed, p.GetNumber(), p.GetTurn()), p.GetNumber()+1, p.GetFailedTurn())
	}
	for _, move := range must(drain(must(u.ReviewMatch(u.ctx, &gamesv1.ReviewMatchRequest{MatchId: id})))) {
		reviewed = add(reviewed, move.GetNumber(), move.GetTurn())
	}
	_, exported, _ = strings.Cut(u.export(id), "\n1. ")
	return listed, reviewed, exported
}

func TestARecordsTimesAreForAllAndItsLogsForWhoeverBroughtIt(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, watcher := r.register("ana"), r.register("ben"), r.connect("")
	var ids []string
	for _, record := range []string{annotatedRecord, strings.Replace(annotatedRecord, "player ana", "machine hard", 1)} {
		ids = append(ids, must(ben.ImportMatch(ben.ctx, &gamesv1.ImportMatchRequest{Record: record})).GetMatch().GetId(), must(ben.view(record)))
	}
	r.restart(ana, ben, watcher)
	want(t, "the importer's scores", ben.score("diamantes", gamesv1.Role_ROLE_SOLO), [3]int32{})
	for _, id := range ids {
		listed, reviewed, exported := ben.turns(id)
		want(t, "listed", listed, []string{`1 13.2ms "depth 4\n"`, `3 1.0005s "still thinking\n"`})
		want(t, "reviewed", reviewed, listed[:1])
		want(t, "exported", exported, strings.Split(annotatedRecord, "\n1. ")[1])
		for _, other := range []*user{ana, watcher} {
			listed, reviewed, exported := other.turns(id)
			want(t, "listed to others", listed, []string{`1 13.2ms ""`, `3 1.0005s ""`})
			want(t, "reviewed for others", reviewed, listed[:1])
			want(t, "exported to others", exported, "4,2  # 13.2ms\n2. 3,2\nresult timed-out loss win  # 1000.5ms\n")
		}
	}
}

func TestAJudgedGamesLogsAreOnlyForTheOrganiser(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	teacher, ana := r.register("teacher"), r.register("ana")
	contest := teacher.organise(judging("alak", "ana", "ben"))
	s := teacher.schedule(contest)
	for _, pairing := range s.GetPairings() {
		g, _ := playPairing("alak", s, pairing, 1)
		g.Fault, g.TurnMicroseconds, g.TurnLogs = faultOf("crash"), []int64{1000, 5}, []string{"secret", "a\rresult"}
		must(teacher.report(contest, g))
	}
	id := teacher.contestMatches(contest)[0].GetMatchId()
	listed, reviewed, exported := teacher.turns(id)
	want(t, "listed", listed, []string{`1 1ms "secret"`, `2 5µs "a\rresult"`})
	want(t, "reviewed", reviewed, listed[:1])
	want(t, "exported", exported[len("0-4"):], "  # 1ms\n#> secret\nresult resigned win loss  # 0.005ms\n#> a\n#> result\n")
	for _, other := range []*user{ana, r.connect("")} {
		listed, reviewed, exported := other.turns(id)
		want(t, "listed to others", listed, []string{`1 1ms ""`, `2 5µs ""`})
		want(t, "reviewed for others", reviewed, listed[:1])
		want(t, "exported to others", exported[len("0-4"):], "  # 1ms\nresult resigned win loss  # 0.005ms\n")
	}
	want(t, "who plays in a view of its record", occupants(ana.get(must(ana.view(teacher.export(id))))), "ana ben")
}

func TestAnImportThatGoesOnHasNoTurns(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	record := strings.Replace(annotatedRecord, "timed-out loss win", "unfinished", 1)
	id := must(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: record})).GetMatch().GetId()
	want(t, "has comments", strings.Contains(ana.export(id), "#"), false)
}

func TestViewingARecordLeavesNoTrace(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	for _, edit := range [][]string{nil, {"timed-out loss win", "unfinished"}, {"player ana", "machine hard"}, {"player ana", "open"}, {"machine easy", "invited ben"}} {
		record := strings.NewReplacer(edit...).Replace(annotatedRecord)
		id := must(ana.view(record))
		want(t, "a second view", must(ana.view(record)), id)
		want(t, "is another's view", must(ben.view(record)) == id, false)
		want(t, "state", ana.get(id).GetState(), gamesv1.MatchState_MATCH_STATE_OVER)
		want(t, "own seats", len(ana.get(id).GetYourSeats()), 0)
	}
	for _, u := range []*user{ana, ben} {
		want(t, "matches", len(must(u.ListMatches(u.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()), 0)
		want(t, "scores", u.score("diamantes", gamesv1.Role_ROLE_SOLO), [3]int32{})
	}
	wantRefusal(t, errOf(ana.view("hello")), "INVALID_RECORD", "line 1")
	wantRefusal(t, errOf(r.connect("").view(annotatedRecord)), "INVALID_TOKEN")
}
