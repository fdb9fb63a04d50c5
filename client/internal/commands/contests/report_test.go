package contests

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestProgramReportsReachEveryForm(t *testing.T) {
	contest := &gamesv1.Contest{Standings: []*gamesv1.ContestStanding{{Level: "easy"}, {Player: "ana"}, {Player: "ben"}, {Player: "eva-2"}}}
	n := programReports{
		"ana":   {program: "ana.py"},
		"ben":   {program: "ben.py", note: "It exited.\n\x1b[2JIt said: oops\n"},
		"eva-2": {program: "eva.py", renamed: true},
	}

	if got, want := programsText(render.Screen{}, contest, n), "\nben\n  It exited.\n  [2JIt said: oops\n\neva-2\n  is the name given to eva.py\n"; got != want {
		t.Errorf("the text is %q, want %q", got, want)
	}
	if rows := strings.Split(string(sheet(contest, n)), "\n"); !strings.Contains(rows[2], ",ana.py,,") || !strings.Contains(rows[3], ",ben.py,It exited. [2JIt said: oops,") {
		t.Errorf("the sheet is %q", rows)
	}
	fields, err := contestJSON(contest, n)
	if err != nil {
		t.Fatal(err)
	}
	encoded, _ := json.Marshal(fields)
	if text := string(encoded); strings.Count(text, `"note"`) != 1 || !strings.Contains(text, `"note":"It exited.\n[2JIt said: oops","player":"ben","points":0,"program":"ben.py"`) {
		t.Errorf("the JSON is %s", text)
	}
}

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
