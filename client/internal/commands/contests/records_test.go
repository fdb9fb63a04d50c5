package contests

import (
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestRecordNames(t *testing.T) {
	for want, seats := range map[string][]*gamesv1.Seat{
		"id.deal03.José.vs.easy.txt":    {{Player: "José"}, {Level: "easy"}},
		"id.m._deleted_.vs.ana.txt":     {{Player: "(deleted)"}, {Player: "ana"}},
		"id.deal03.con.txt":             {{Player: "con"}},
		"id.deal03.___x.vs.a_vs_b_.txt": {{Player: "../x"}, {Player: `a.vs.b\`}},
	} {
		if got := recordName(&gamesv1.Contest{Id: "id"}, &gamesv1.ContestMatch{MatchId: "m", Deal: 3, Seats: seats}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
