package g2048

import (
	"math/rand/v2"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
)

func neverStop() error { return nil }

func playOut(t testing.TB, v variant, level engine.Level, target int, seed uint64) engine.Line {
	t.Helper()
	series := arena.Series{Game: v, Options: engine.Options{"target": target}, Entrants: []engine.Machine{v.Machine(level)}, Seed: seed}
	played, err := series.Play(0, neverStop)
	if err != nil {
		t.Fatal(err)
	}
	return played.Line
}

func TestEachLevelOutscoresTheOneBelow(t *testing.T) {
	for _, v := range []variant{puzzle, classic} {
		below := 0
		for _, level := range []engine.Level{engine.Random, engine.Easy, engine.Medium, engine.Hard} {
			total := 0
			for seed := range uint64(3) {
				total += playOut(t, v, level, defaultTarget, seed).Status().Points[0]
			}
			if total <= below {
				t.Errorf("%s: %s scores %d, and the level below %d", v.Info().ID, level, total, below)
			}
			below = total
		}
	}
}

func TestBestWinsAShortGame(t *testing.T) {
	for _, v := range []variant{puzzle, classic} {
		if line := playOut(t, v, engine.Best, 256, 1); line.Status().Results[0] != engine.Win {
			t.Errorf("%s is lost at %v", v.Info().ID, line.Position())
		}
	}
}

func TestBudgetsGrowWithTheLargeTiles(t *testing.T) {
	for top, want := range map[string]int64{"32,32,2,2": 10, "64,32,0,0": 20, "64,64,0,0": 30, "512,256,128,64": 30} {
		if got := (budget{10, 20, 30}).nodes(parse(t, classic, top+"/0,0,0,0/0,0,0,0/0,0,0,0")); got != want {
			t.Errorf("%s gets %d nodes, want %d", top, got, want)
		}
	}
}

const lastStage = "16384,8192,1024,4/4096,2048,512,2/8,2,0,0/2,0,0,0:400000:32768"

func TestThePolicyBuildsTheLastTileInMostGames(t *testing.T) {
	const games = 20
	rng, built := rand.New(rand.NewPCG(1, 2)), 0
	for range games {
		p := parse(t, classic, lastStage)
		for d, ok := p.policyMove(); ok && !p.lost; d, ok = p.policyMove() {
			next, _, err := p.Apply(d, engine.Chance{Rand: rng})
			if err != nil {
				t.Fatal(err)
			}
			p = next.(Position)
		}
		if p.board.Exactly(9).Count() == 2 {
			built++
		}
	}
	if built <= games/2 {
		t.Errorf("a second 512 was built in %d of %d games", built, games)
	}
}

func TestThePuzzleHasNoPolicy(t *testing.T) {
	if d, ok := parse(t, puzzle, lastStage).policyMove(); ok {
		t.Errorf("it pushes %v", d)
	}
}
