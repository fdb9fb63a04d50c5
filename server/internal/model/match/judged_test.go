package match

import (
	"slices"
	"testing"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// An endlessGame has no limits of its own on repetitions and moves.
type endlessGame struct{ engine.Game }

func (g endlessGame) Info() engine.Info {
	info := g.Game.Info()
	info.RepetitionLimit, info.MoveLimit = 0, 0
	return info
}

func TestAJudgedGameIsDrawnAtTheLimitOnMoves(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	alak, err := games.List(catalog.Games()).Find("alak")
	check(err)
	start, err := alak.Parse("xxxx___oooo:x")
	check(err)
	game := endlessGame{alak}
	g := JudgedGame{
		Moves: slices.Repeat([]string{"0-4", "10-6", "4-0", "6-10"}, MaxEvents/4)[:MaxMoves],
		Turns: &stored.Turns{Microseconds: make([]int64, MaxMoves)},
	}
	plan, err := g.Replay(Plan{Line: engine.NewLine(game, start), Seats: []*stored.Seat{{Program: "ana"}, {Program: "ben"}}}, func() error { return nil })
	check(err)
	r, err := Create(plan, 0, time.Time{})
	check(err)
	m, err := Next(1, games.List{game}, nil, r)
	check(err)
	if m.Ended.GetReason() != stored.Reason_REASON_MOVE_LIMIT || !slices.Equal(m.Ended.GetResults(), Drawn(2)) || m.Sequence != MaxEvents {
		t.Errorf("it ends at event %d with %v", m.Sequence, m.Ended)
	}
}
