package contests

import (
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestRecordNames(t *testing.T) {
	for want, seats := range map[string][]*gamesv1.Seat{
		"id.deal03.José.vs.easy.txt":    {{Player: "José"}, {Level: "easy"}},
		"id.deal03.con.txt":             {{Player: "con"}},
		"id.deal03.___x.vs.a_vs_b_.txt": {{Player: "../x"}, {Player: `a.vs.b\`}},
	} {
		if got := recordName("id", &gamesv1.ContestMatch{Deal: 3, Seats: seats}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
