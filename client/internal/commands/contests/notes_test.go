package contests

import (
	"testing"

	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestNotesNameOnlyWhomTheyMust(t *testing.T) {
	const long = "one two three four five six seven eight nine ten eleven twelve"
	contest := &gamesv1.Contest{Judged: true, Standings: []*gamesv1.ContestStanding{
		{Level: "easy"},
		{Player: "ana", Program: "students/ana.py"},
		{Player: "José-Núñez", Name: "José Núñez", Id: "1", Program: "bot.py"},
		{Player: "María-del-Carmen-Fernánd", Name: "María del Carmen Fernández de la Vega", Id: "2"},
		{Player: "Eva-Gil", Name: "Eva Gil", Id: "3"},
		{Player: "Eva-Gil-2", Name: "Eva Gil", Id: "4"},
		{Player: "best-player", Program: "best.sh"},
		{Player: "Ben-Ali", Name: "Ben Ali", Id: "5", Faults: 2, Note: long + "\n  It was sent: " + long + "\n    " + long + "\n"},
		{Player: "leo", Program: "leo.c", Note: "It does not compile."},
	}}
	const want = `
Eva-Gil is the name given to Eva Gil (id 3)
Eva-Gil-2 is the name given to Eva Gil (id 4)
best-player is the name given to best.sh

Ben-Ali: Ben Ali (id 5)
  one two three four five six seven eight nine ten eleven twelve
    It was sent: ` + long + `
      ` + long + `
  Games lost by a fault: 2.

leo
  It does not compile.
`
	if got := notesText(render.Screen{Width: 50}, contest, "en"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
