package report

import (
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// wantPage fails unless a page has all the parts, and nothing that is private.
func wantPage(t *testing.T, page []byte, err error, parts ...string) {
	t.Helper()
	if err != nil || !IsPage(page) || strings.Contains(string(page), "private") || strings.Contains(string(page), "<script") {
		t.Fatalf("%v: %s", err, page)
	}
	for _, part := range parts {
		if !strings.Contains(string(page), part) {
			t.Errorf("the page lacks %q:\n%s", part, page)
		}
	}
}

func TestAStudentsPageOfAContest(t *testing.T) {
	ana := &gamesv1.ContestStanding{
		Rank: 2, Player: "Ana", Name: "Ana <b>Núñez", Id: "007", Points: 1.5, Faults: 1, Wins: 3, Losses: 1,
		Note: "It said:\n    <script>", NoteEs: "Escribió:\n    <script>",
	}
	contest := &gamesv1.Contest{
		Id: "k7m2qx9abc", Game: "diamantes", Options: &gamesv1.GameOptions{Size: new(int32(8))}, Deals: 2, Clock: durationpb.New(time.Second),
		State: gamesv1.ContestState_CONTEST_STATE_RUNNING, DecidedCount: 1, PairingCount: 4,
		Standings: []*gamesv1.ContestStanding{{Rank: 2, Player: "private", Name: "private", Id: "private", Program: "private", Note: "private", NoteEs: "private"}, ana},
	}
	games := []Game{{Seat: 1, Match: &gamesv1.ContestMatch{
		MatchId: "lost", Deal: 1, Seats: []*gamesv1.Seat{{Player: "private"}, {Player: "Ana"}}, Points: []int32{9, 4},
		Outcome: &gamesv1.Outcome{
			Reason:  gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED,
			Results: []gamesv1.Result{gamesv1.Result_RESULT_WIN, gamesv1.Result_RESULT_LOSS},
		},
	}}}
	after := func(number int32, move, position, log string) *gamesv1.MatchPosition {
		return &gamesv1.MatchPosition{
			Number: number, Position: &gamesv1.Position{Notation: position}, LastMove: &gamesv1.Moved{Move: &gamesv1.Move{Notation: move}}, Turn: &gamesv1.Turn{Log: log},
		}
	}
	positions := []*gamesv1.MatchPosition{
		after(1, "4,2", "0,0,2,2/4,3,1,2/4,4,4,4/1,4,2,3:2:2:0", "private"),
		after(2, "4,1", "0,0,2,2/0,3,1,2/4,4,4,4/4,4,2,3:1:2:1", "my <script>"),
		after(3, "3,2", "0,0,0,2/0,0,2,2/0,0,1,4/0,3,2,3:2:7:1", "private"),
	}
	positions[2].FailedTurn = &gamesv1.Turn{Log: "my last words"}
	for language, parts := range map[string][]string{
		"en": {"NOT FINAL", "2 of 2 <small>(shared)", "withdrawn: 3.", ">1.5<", "It said:\n    &lt;script&gt;", "diamantes 8×8 · 2 deals · 1\u00a0s a move", "Lost <small>your program failed"},
		"es": {"PROVISIONAL", "2 de 2", ">1,5<", "Escribió:\n    &lt;script&gt;", "2 repartos", "Derrota <small>tu programa falló"},
	} {
		page, err := ContestPage(t.Context(), contest, ana, games, language, func(id string, _ int) ([]*gamesv1.MatchPosition, error) {
			return map[string][]*gamesv1.MatchPosition{"lost": positions}[id], nil
		})
		wantPage(t, page, err, append(parts, "Ana &lt;b&gt;Núñez", "007", "\u00a02</td><td>1</td><td>2</td>", "4–9",
			`<td>2</td><td class="bad">4,1</td><td class="good">3,2</td><td>0</td></tr><tr class="log"><td colspan="4"><pre>my &lt;script&gt;</pre>`, "my last words")...)
	}
}
