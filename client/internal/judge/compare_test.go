//go:build linux

package judge

import (
	"context"
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
	"github.com/gamesd/gamesd/client/internal/judge/sequential"
)

const playsFirstMove = `while read -r position move rest; do echo "$move"; done`

// comparedScripts are the programs that a test may name.
var comparedScripts = map[string]string{
	"plain":   playsFirstMove,
	"copy":    playsFirstMove,
	"quitter": `read -r position move rest; echo "$move"; read -r line; echo out of ideas >&2; exit 3`,
	"mute":    `while read -r line; do :; done`,
	"empty":   ``,
}

func comparing(game, first, second string) CompareOptions {
	series := Series{Game: game, Seed: 1, Parallel: 2, Clock: durationpb.New(time.Minute)}
	return CompareOptions{Series: series, First: first, Second: second, Progress: func(Comparison) {}}
}

// compareScripts is Compare for levels and comparedScripts. It checks what holds of every comparison.
func compareScripts(ctx context.Context, t *testing.T, c CompareOptions) (Comparison, error) {
	t.Helper()
	run := &Run{}
	var paths []string
	for _, name := range slices.Compact([]string{c.First, c.Second}) {
		if script, ok := comparedScripts[name]; ok {
			path := filepath.Join(t.TempDir(), name+".sh")
			if script == "" {
				path = strings.TrimSuffix(path, ".sh") + ".txt"
			}
			if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
				t.Fatal(err)
			}
			paths = append(paths, path)
		}
	}
	if len(paths) > 0 {
		run = buildRun(t, paths)
	}
	got, err := run.Compare(ctx, c)
	ordered := -sequential.MaxElo <= got.EloLow && got.EloLow <= got.Elo && got.Elo <= got.EloHigh && got.EloHigh <= sequential.MaxElo
	if !ordered || got.Wins+got.Draws+got.Losses != got.Games || err != nil && got.Verdict != sequential.Unsure {
		t.Errorf("%+v, with the error %v, contradicts itself", got, err)
	}
	return got, err
}

func buildRun(t *testing.T, paths []string) *Run {
	t.Helper()
	box, err := sandbox.New(sandbox.Config{Dir: t.TempDir()})
	sandboxtest.SkipIfUnsupported(t, err)
	box.Close()
	run, _, err := Find(t.TempDir(), Settings{Limits: sandbox.DefaultLimits}, paths, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(run.Close)
	if _, err := run.Build(t.Context(), func(int) {}); err != nil {
		t.Fatal(err)
	}
	return run
}

func mustCompare(t *testing.T, c CompareOptions) Comparison {
	t.Helper()
	got, err := compareScripts(t.Context(), t, c)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func TestCompareFindsTheStrongerOnAnyNumberOfCores(t *testing.T) {
	for _, game := range []string{"diamantes", "alak", "2048", "2048-random"} {
		t.Run(game, func(t *testing.T) {
			c := comparing(game, "easy", "random")
			got := mustCompare(t, c)
			if got.Verdict != sequential.First || got.EloLow <= 0 || got.Wins <= got.Losses {
				t.Errorf("easy against random is %+v", got)
			}
			for _, c.Parallel = range []int{1, 7} {
				if again := mustCompare(t, c); again != got {
					t.Errorf("on %d cores it is %+v, and on 2 %+v", c.Parallel, again, got)
				}
			}
			swapped := mustCompare(t, comparing(game, "random", "easy"))
			if swapped.Verdict != sequential.Second || swapped.Losses != got.Wins || swapped.EloHigh != -got.EloLow {
				t.Errorf("random against easy is %+v, and the reverse %+v", swapped, got)
			}
		})
	}
}

func TestCompareCallsALevelEvenWithItself(t *testing.T) {
	for _, game := range []string{"diamantes", "2048-random"} {
		if got := mustCompare(t, comparing(game, "random", "random")); got.Verdict != sequential.Even || got.Elo != 0 {
			t.Errorf("at %s it is %+v", game, got)
		}
	}
}

func TestCompareKeepsWithinMaxGames(t *testing.T) {
	for game, gamesByLimit := range map[string]map[int]int{"diamantes": {1: 0, 7: 6, 8: 8}, "2048-random": {1: 1, 7: 7}} {
		for limit, want := range gamesByLimit {
			c := comparing(game, "random", "random")
			c.MaxGames = limit
			if got := mustCompare(t, c); got.Games != want || got.Verdict != sequential.Unsure || got.Exhausted {
				t.Errorf("%s with at most %d games is %+v, want %d and unsure", game, limit, got, want)
			}
		}
	}
}

func TestCompareReturnsTheGamesSoFarWhenInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c := comparing("diamantes", "random", "random")
	var shown Comparison
	c.Progress = func(now Comparison) {
		if shown = now; now.Games == 10 {
			cancel()
		}
	}
	if got, err := compareScripts(ctx, t, c); !errors.Is(err, context.Canceled) || got.Games != 10 || got != shown {
		t.Errorf("it returns %+v and %v, after showing %+v", got, err, shown)
	}
}

func TestCompareTellsApartProgramsThatAlwaysChooseAlikeAt2048(t *testing.T) {
	if got := mustCompare(t, comparing("2048", "medium", "plain")); got.Verdict != sequential.First {
		t.Errorf("it is %+v", got)
	}
}

func TestRepeatsOfOneWinAreNoEvidence(t *testing.T) {
	c := comparing("alak", "hard", "random")
	c.MaxGames = DefaultMaxGames
	p := &comparisonPlay{CompareOptions: c, early: map[int]pair{}, seen: map[[sha256.Size]byte]bool{}}
	for err := p.prepare(&Run{}); err == nil; err = p.decide() {
		won, err := p.dealer.playPair(t.Context(), 0, [2]string{c.First, c.Second})
		if err != nil {
			t.Fatal(err)
		}
		p.count(won)
		p.summarize()
	}
	if got := p.result; got.Games != 2 || got.Wins != 2 || got.Repeats != 2*maxRepeatsInARow || !got.Exhausted || got.Verdict != sequential.Unsure {
		t.Errorf("it is %+v", got)
	}
}

func TestCompareCountsFaultsAsLosses(t *testing.T) {
	for _, game := range []string{"diamantes", "2048-random"} {
		got := mustCompare(t, comparing(game, "random", "quitter"))
		if got.Verdict != sequential.First || got.Wins != got.Games || got.Faults != [2]int{0, got.Games} ||
			got.Notes[0].En != "" || strings.Count(got.Notes[1].En, "out of ideas") != 1 {
			t.Errorf("at %s it is %+v", game, got)
		}
	}
}

func TestCompareGivesUpOnAProgramThatNeverMoves(t *testing.T) {
	c := comparing("diamantes", "random", "mute")
	c.Clock = durationpb.New(20 * time.Millisecond)
	got, err := compareScripts(t.Context(), t, c)
	if err == nil || !strings.HasPrefix(err.Error(), "mute lost its first 3 games") || !strings.Contains(err.Error(), headline(got.Notes[1])) || got.Faults != [2]int{0, 4} {
		t.Errorf("it returns %+v and %v", got, err)
	}
}

func TestCompareDoesNotCallBrokenProgramsEven(t *testing.T) {
	c := comparing("diamantes", "quitter", "quitter")
	got, err := compareScripts(t.Context(), t, c)
	if err == nil || !strings.Contains(err.Error(), "most games ended in a fault") || !strings.Contains(err.Error(), "exited with status 3") || got.Faults[0] != got.Losses {
		t.Errorf("it returns %+v and %v", got, err)
	}
}

func TestCompareRefusesAProgramThatCannotPlay(t *testing.T) {
	got, err := compareScripts(t.Context(), t, comparing("alak", "easy", "empty"))
	if err == nil || !strings.HasPrefix(err.Error(), "empty cannot play: ") || !strings.Contains(err.Error(), "empty.txt") || got.Games != 0 {
		t.Errorf("it returns %+v and %v", got, err)
	}
}

func TestCompareRefusesAnUnknownName(t *testing.T) {
	if got, err := compareScripts(t.Context(), t, comparing("alak", "easy", "harder")); err == nil || got.Games != 0 {
		t.Errorf("it returns %+v and %v", got, err)
	}
}

func BenchmarkCompareHardWithMediumAtDiamantes(b *testing.B) {
	c, games := comparing("diamantes", "hard", "medium"), 0
	for c.Seed = 0; b.Loop(); c.Seed++ {
		got, err := new(Run).Compare(b.Context(), c)
		if err != nil || got.Verdict != sequential.First {
			b.Fatalf("the seed %d gives %+v and %v", c.Seed, got, err)
		}
		games += got.Games
	}
	b.ReportMetric(float64(games)/float64(b.N), "games/op")
}
