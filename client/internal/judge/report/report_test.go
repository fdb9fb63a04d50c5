package report

import (
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestAStudentsPage(t *testing.T) {
	ana := &gamesv1.ContestStanding{
		Rank: 2, Player: "Ana", Name: "Ana <b>Núñez", Id: "007", Points: 1.5, Faults: 1, Wins: 3, Losses: 1,
		Note: "It said:\n    <script>", NoteEs: "Escribió:\n    <script>",
	}
	contest := &gamesv1.Contest{
		Id: "k7m2qx9abc", Game: "diamantes", Options: &gamesv1.GameOptions{Size: new(int32(8))}, Deals: 2, Clock: durationpb.New(time.Second),
		State: gamesv1.ContestState_CONTEST_STATE_RUNNING, DecidedCount: 1, PairingCount: 4,
		Standings: []*gamesv1.ContestStanding{{Rank: 2, Player: "José", Name: "private", Id: "private", Program: "private", Note: "private", NoteEs: "private"}, ana},
	}
	games := []Game{{Seat: 1, Record: "José.vs.Ana.txt", Match: &gamesv1.ContestMatch{
		Deal: 1, Seats: []*gamesv1.Seat{{Player: "José"}, {Player: "Ana"}}, Points: []int32{9, 4},
		Outcome: &gamesv1.Outcome{
			Reason:  gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED,
			Results: []gamesv1.Result{gamesv1.Result_RESULT_WIN, gamesv1.Result_RESULT_LOSS},
		},
	}}}
	for language, parts := range map[string][]string{
		"en": {"NOT FINAL", "2 of 2 <small>(shared)", "withdrawn: 3.", ">1.5<", "It said:\n    &lt;script&gt;", "diamantes 8×8 · 2 deals · 1\u00a0s a move", "Lost</a> <small>your program failed"},
		"es": {"PROVISIONAL", "2 de 2", ">1,5<", "Escribió:\n    &lt;script&gt;", "2 repartos", "Derrota</a> <small>tu programa falló"},
	} {
		page, err := ContestPage(contest, ana, games, language)
		if err != nil || !IsPage(page) || strings.Contains(string(page), "private") {
			t.Fatalf("%v: %s", err, page)
		}
		for _, part := range append(parts, "Ana &lt;b&gt;Núñez", "007", `<bdi>José</bdi></td><td>1</td><td>2</td><td><a href="./Jos%c3%a9.vs.Ana.txt">`, "4–9") {
			if !strings.Contains(string(page), part) {
				t.Errorf("the page lacks %q:\n%s", part, page)
			}
		}
	}
}
