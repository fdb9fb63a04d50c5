package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// runOfScripts returns a built run of shell scripts, in order.
func runOfScripts(t *testing.T, scripts ...string) *Run {
	t.Helper()
	var paths []string
	for i, script := range scripts {
		paths = append(paths, filepath.Join(t.TempDir(), fmt.Sprintf("bot%d.sh", i)))
		if err := os.WriteFile(paths[i], []byte(script), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return buildRun(t, paths)
}

// gradingOf returns terms under which no program runs out of time.
func gradingOf(game string, deals int, against ...string) GradeOptions {
	return GradeOptions{Series: Series{Game: game, Clock: durationpb.New(time.Hour), Seed: 1, Parallel: 2}, Deals: deals, Against: against}
}

func mustGrade(t *testing.T, r *Run, g GradeOptions) []Grade {
	t.Helper()
	grades, err := r.Grade(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return grades.Results
}

// outcomeOf returns all that a seed must repeat.
func outcomeOf(g Grade) string {
	parts := []any{g.Grade, g.Levels, g.Faults}
	for _, loss := range g.Losses {
		parts = append(parts, loss.Level, loss.Deal, loss.Seat, loss.Line.Steps())
	}
	return fmt.Sprint(parts...)
}

func TestAProgramsGradeDependsOnlyOnItsMovesAndTheSeed(t *testing.T) {
	for _, game := range []string{"alak", "diamantes", "2048", "2048-random"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			g := gradingOf(game, 2, "random", "medium")
			g.Parallel = 1
			alone := gradeStandIns(t, g, "first").Results[0]

			r := runOfScripts(t, "exit 1", playsFirstMove)
			r.Levels, g.Parallel, g.Against = []string{"easy"}, 5, []string{"medium", "random"}
			if got := mustGrade(t, r, g)[1]; outcomeOf(got) != outcomeOf(alone) || got.Note != (wording.Text{}) {
				t.Errorf("among others it gets\n%s %v\nand alone\n%s", outcomeOf(got), got.Note, outcomeOf(alone))
			}
			if g.Seed++; outcomeOf(gradeStandIns(t, g, "first").Results[0]) == outcomeOf(alone) {
				t.Error("another seed gives the same games")
			}
		})
	}
}

func TestAProgramThatNeverMovesGetsZero(t *testing.T) {
	for game, games := range map[string]int{"alak": 24, "2048": 12} {
		for script, clock := range map[string]time.Duration{"exit 1": time.Hour, "sleep 600": 50 * time.Millisecond} {
			t.Run(game+" "+script, func(t *testing.T) {
				t.Parallel()
				g := gradingOf(game, 12, "easy", "medium")
				g.Clock = durationpb.New(clock)
				got := mustGrade(t, runOfScripts(t, script), g)[0]
				want := []LevelResult{{Level: "easy", Losses: games}, {Level: "medium", Losses: games}}
				if got.Grade != 0 || !slices.Equal(got.Levels, want) || strings.Contains(got.Note.En, "played no more") != (got.Faults == maxTimeouts) {
					t.Errorf("it gets %s and the note %s", outcomeOf(got), got.Note.En)
				}
			})
		}
	}
}

func startOfDeal(t *testing.T, s Series, number int) string {
	t.Helper()
	d, err := (&Run{}).newDealer(s)
	if err != nil {
		t.Fatal(err)
	}
	deal, err := d.deal(t.Context(), number)
	if err != nil {
		t.Fatal(err)
	}
	return deal.Start.String()
}

func TestABoardOnWhichAProgramFailsCostsOnlyItsOwnGames(t *testing.T) {
	t.Parallel()
	g := gradingOf("diamantes", 3, "random", "easy")
	top := startOfDeal(t, g.Series, 0)[:16]
	r := runOfScripts(t, `read -r line; case "$line" in `+top+`*) exit 1;; esac; set -- $line; echo $2; `+playsFirstMove)
	got := mustGrade(t, r, g)[0]
	if l := got.Levels[0]; got.Faults < 2 || got.Faults > 4 || l.Wins+l.Draws+l.Losses != 6 || strings.Contains(got.Note.En, "no more") {
		t.Errorf("it gets %s and the note %s", outcomeOf(got), got.Note.En)
	}
}

func TestFaultsLoseTheirGamesAndEachKindIsShownOnce(t *testing.T) {
	t.Parallel()
	r := runOfScripts(t, `read -r p m r; echo "$m"; read -r p m r; [ $SEAT = 1 ] && exit 3; echo nonsense; sleep 600`,
		`[ $SEAT = 2 ] && exit 3; `+playsFirstMove)
	results := mustGrade(t, r, gradingOf("diamantes", 3, "random", "easy"))

	got := results[0]
	exit, illegal := strings.Index(got.Note.En, "exited with status 3"), strings.Index(got.Note.En, "It answered: nonsense")
	if got.Grade != 0 || got.Faults != 12 || exit < 0 || illegal < exit || strings.Count(got.Note.En, "bot0.sh") != 2 {
		t.Errorf("it gets %s and the note %s", outcomeOf(got), got.Note.En)
	}
	if len(got.Losses) != 2 || got.Losses[0].Fault.Kind == got.Losses[1].Fault.Kind {
		t.Errorf("its worst losses are %v", got.Losses)
	}

	got = results[1]
	if got.Faults != 6 {
		t.Errorf("failing in one seat gives %d faults and the note %s", got.Faults, got.Note.En)
	}
	if len(got.Losses) != 3 || slices.ContainsFunc(got.Losses, func(l Loss) bool { return l.Seat == 2 }) { // where it made no move
		t.Errorf("its worst losses are %v", got.Losses)
	}
}

func TestAGameForOneKeepsThePointsBeforeAFaultAndLittleOfItsLog(t *testing.T) {
	t.Parallel()
	r := runOfScripts(t, `for i in $(seq 40); do read -r p m r; printf '%03900d\n' 0 >&2; set -- $m $r; shift $((i % $#)); echo $1; done; read -r p; echo why >&2; exit 1`)
	got := mustGrade(t, r, gradingOf("2048-random", 4, "easy"))[0]
	if got.Grade <= 0 || got.Grade >= 50 || got.Faults != 4 || len(got.Losses) != 1 {
		t.Fatalf("it gets %s and the note %s", outcomeOf(got), got.Note.En)
	}
	var log strings.Builder
	for _, turn := range got.Losses[0].Turns {
		log.WriteString(turn.Log)
	}
	if log.Len() != maxLossLogBytes || !strings.HasSuffix(log.String(), "why\n") {
		t.Errorf("the log has %d bytes", log.Len())
	}
}

func TestAnEntrantThatCannotPlayGetsZeroAndItsProblem(t *testing.T) {
	problem := wording.Text{En: "It does not compile.", Es: "No compila."}
	r := &Run{Entrants: []Entrant{{Player: "ana", Problem: problem}}, Levels: []string{"easy"}}
	results := mustGrade(t, r, gradingOf("alak", 2, "easy"))
	if got := results[0]; got.Grade != 0 || got.Note != problem || !slices.Equal(got.Levels, []LevelResult{{Level: "easy"}}) {
		t.Errorf("it gets %+v", got)
	}
	if got := results[1]; got.Player != "easy" || got.Grade != 50 {
		t.Errorf("a level against itself gets %+v", got)
	}
}

func TestGradingEndsWithItsContext(t *testing.T) {
	t.Parallel()
	r := runOfScripts(t, "sleep 3600")
	r.Levels = []string{"easy"}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	g := gradingOf("diamantes", 1000)
	g.Options, g.Progress = &gamesv1.GameOptions{Size: new(int32(4))}, func(int, int, time.Duration) { cancel() }
	if _, err := r.Grade(ctx, g); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
