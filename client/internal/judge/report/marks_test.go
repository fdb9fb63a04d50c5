package report

import (
	"testing"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var (
	ana       = judge.Entrant{Player: "ana", Name: "=Ana", ID: "7", Source: "ana.py"}
	classmate = judge.Entrant{Player: "private"}
)

func wantCSV(t *testing.T, sheet func(gamesv1.SheetFormat) ([]byte, error), want string) {
	t.Helper()
	if got, err := sheet(gamesv1.SheetFormat_SHEET_FORMAT_CSV); err != nil || string(got) != want {
		t.Errorf("the CSV is (%v)\n%s\nwant\n%s", err, got, want)
	}
}

func TestTheReportOnChecks(t *testing.T) {
	fall := &checks.Rule{ID: "fall", Advice: wording.Text{En: "Let them fall.", Es: "Deja que caigan."}}
	scores := &checks.Rule{ID: "scores"}
	rules := []*checks.Rule{checks.Runs, fall, scores}
	broken, unread := checks.NewReport(rules), checks.NewReport(rules)
	broken.Pass(checks.Runs)
	broken.Fail(fall, checks.Failure{Input: "a longer input"})
	broken.Fail(fall, checks.Failure{Input: "1 2", Got: wording.Text{En: "<script>", Es: "<script>"}})
	broken.Pass(fall)
	broken.Skip(scores, wording.Text{En: "Unread.", Es: "Ilegible."})
	unread.Pass(checks.Runs)
	unread.Pass(fall)
	unread.Skip(scores, wording.Text{En: "private", Es: "private"})
	c := Checks{checks.Assignment{ID: "diamantes", Rules: rules}, []judge.Entrant{ana, classmate}, []*checks.Report{broken, unread}, "es"}

	page, err := c.Page(t.Context(), 0)
	wantPage(t, page, err, "33 <small>/ 100", "1 de 3", "<pre>1 2</pre>", "&lt;script&gt;", "Deja que caigan.", "Ilegible.", "sin comprobar")
	wantCSV(t, c.Sheet, "game,player,name,id,mark,result,runs,fall,scores,note,program\n"+
		"diamantes,ana,'=Ana,7,33,failed,passed,failed,not judged,scores: Ilegible.,ana.py\n"+
		"diamantes,private,,,66,not judged,passed,passed,not judged,scores: private,\n")
}

func TestTheReportOnGrades(t *testing.T) {
	for _, c := range []struct {
		game, start string
		moves       []string
		want        string
	}{
		{"diamantes", "0,0,2,2/4,3,1,2/4,4,4,4/1,4,2,3:1:0:2", []string{"4,1", "3,2"}, `<td class=" good">4</td>`},
		{"alak", "xxxoo___:x", []string{"2-5", "3-2"}, "<td>wins at once</td>"},
		{"2048", "2,4,8,16/4,8,16,32/8,16,32,64/16,32,128,128", []string{"up"}, "Risk of losing at once, in %</td><td>100</td><td>0</td>"},
	} {
		game, err := judge.FindGame(c.game)
		must(t, err)
		start, err := game.Parse(c.start)
		must(t, err)
		lost := referee.Game{Line: engine.NewLine(game, start), Turns: []referee.Turn{{Time: time.Second, Log: "depth 3\n"}, {Log: "private"}}}
		for _, move := range c.moves {
			lost.Line, err = lost.Line.PlayText(move, engine.Chance{})
			must(t, err)
		}
		levels := []judge.LevelResult{{Level: "easy", Share: 0.375, Wins: 1, Draws: 1, Losses: 2}}
		g := Grades{Seed: 5, Language: "en", Grades: &judge.Grades{Match: &gamesv1.Match{Game: c.game}, Against: []string{"easy"}, Results: []judge.Grade{
			{Entrant: ana, Grade: 37.5, Levels: levels, Losses: []judge.Loss{{Game: lost, Level: "easy", Deal: 2, Seat: 1}}},
			{Entrant: classmate, Levels: levels, Note: wording.Text{En: "private"}},
		}}}

		page, err := g.Page(t.Context(), 0)
		wantPage(t, page, err, c.want, "37.5 <small>/ 100", "seed 5", "Deal 2, in seat 1 against easy", `<td>1000</td></tr><tr class="log"><td colspan="4"><pre>depth 3</pre>`)
		wantCSV(t, g.Sheet, "game,player,name,id,grade,easy,faults,note,program,seed\n"+
			c.game+",ana,'=Ana,7,37.5,0.3750,0,,ana.py,5\n"+c.game+",private,,,0,0.3750,0,private,,5\n")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
