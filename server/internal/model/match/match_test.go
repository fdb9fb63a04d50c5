package match

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

var now = time.UnixMilli(1e12)

// A history is a match and the records that made it.
type history struct {
	*testing.T
	match   *Match
	records [][]byte
}

func begin(t *testing.T, request CreateRequest) *history {
	request.Creator, request.Seed = "ana", new(int64(1))
	plan, err := request.Plan(catalog.Games(), nil)
	if err != nil {
		t.Fatal(err)
	}
	h := &history{T: t}
	h.add(Create(plan, 0, now))
	return h
}

func (h *history) add(r *stored.Match, err error) {
	h.Helper()
	if err == nil {
		h.match, err = Next(0, catalog.Games(), h.match, r)
	}
	data, marshalErr := proto.Marshal(r)
	if err != nil || marshalErr != nil {
		h.Fatal(err, marshalErr)
	}
	h.records = append(h.records, data)
}

func randomAction(m *Match, rng *rand.Rand) Action {
	moves := m.Line.Position().Moves()
	kinds := slices.Concat(slices.Repeat([]ActionKind{Move, Move, Move, Move, Undo, OfferDraw}, 30), []ActionKind{Resign, Abandon})
	return Action{Kind: kinds[rng.IntN(len(kinds))], Move: moves[rng.IntN(len(moves))].String(), Expected: m.Sequence}
}

func TestAnyMatchReplaysToItselfAndKnowsItsRetries(t *testing.T) {
	requests := []CreateRequest{{Game: "2048"}, {Game: "2048-random"}, {Game: "alak", Opponent: Me}, {Game: "diamantes", Opponent: Me}, {Game: "alak", Opponent: Anyone}}
	for seed := range 100 {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		h := begin(t, requests[seed%len(requests)])
		if h.match.Waiting() {
			h.add(h.match.Join("ben", now))
		}
		type done struct {
			player string
			action Action
		}
		var all []done
		for !h.match.Over() {
			d := done{h.match.Seat(1 + rng.IntN(len(h.match.Setup.GetSeats()))).GetPlayer(), randomAction(h.match, rng)}
			if r, err := h.match.Act(d.player, d.action, now); !errors.Is(err, refusal.NotAllowed) && !errors.Is(err, refusal.NotYourTurn) {
				h.add(r, err)
				all = append(all, d)
			}
		}

		replayed, err := Replay(0, catalog.Games(), h.records, noYield)
		if err != nil || replayed.Line.Position().String() != h.match.Line.Position().String() || replayed.Sequence != h.match.Sequence {
			t.Fatalf("seed %d: the replay differs: %v", seed, err)
		}
		for _, d := range all {
			if r, err := replayed.Act(d.player, d.action, now); r != nil || err != nil {
				t.Fatalf("seed %d: a retry of %+v gave %v, %v", seed, d, r, err)
			}
			d.action.Kind = (d.action.Kind + 1) % (Abandon + 1)
			if _, err := replayed.Act(d.player, d.action, now); !errors.Is(err, refusal.StaleSequence) {
				t.Fatalf("seed %d: %+v passed for a retry: %v", seed, d, err)
			}
		}
	}
}

func TestAMatchEndsAtTheLimitOnEvents(t *testing.T) {
	h := begin(t, CreateRequest{Game: "2048"})
	for i := 0; !h.match.Over(); i++ {
		h.add(h.match.Act("ana", []Action{{Move: "up"}, {Kind: Undo}}[i%2], now))
	}
	if h.match.Sequence != MaxEvents || h.match.Ended.GetReason() != stored.Reason_REASON_MOVE_LIMIT {
		t.Errorf("it ended at event %d, by %v", h.match.Sequence, h.match.Ended.GetReason())
	}
}

func TestAGapInTheRecordsDoesNotReplay(t *testing.T) {
	h := begin(t, CreateRequest{Game: "2048"})
	for range 3 {
		h.add(h.match.Act("ana", Action{Move: "up"}, now))
	}
	for missing := range 3 {
		if _, err := Replay(0, catalog.Games(), slices.Delete(slices.Clone(h.records), missing, missing+1), noYield); err == nil {
			t.Errorf("it replays without record %d", missing+1)
		}
	}
}

func TestAnIDSurvivesBeingReadAloud(t *testing.T) {
	if id, err := ParseID(" OIL0123XYZ "); err != nil || id.String() != "0110123xyz" {
		t.Errorf("got %v, %v", id, err)
	}
}

func FuzzID(f *testing.F) {
	f.Add("7k3m9q2x4b")
	f.Add("OIL0123XYZ")
	f.Fuzz(func(t *testing.T, text string) {
		id, err := ParseID(text)
		if err != nil {
			return
		}
		spoken, err := ParseID(strings.ToUpper(id.String()))
		if stored, ok := IDFromKey(id.Key()); err != nil || !ok || spoken != id || stored != id {
			t.Errorf("%q is %v, which reads back as %v and %v", text, id, spoken, stored)
		}
	})
}

func noYield() error { return nil }

func TestAReplayStopsAtAnyMoveWhenItsYieldFails(t *testing.T) {
	played := begin(t, CreateRequest{Game: "2048"})
	for range 3 {
		played.add(played.match.Act("ana", Action{Move: "up"}, now))
	}
	imported := &history{T: t}
	imported.add(Create(Plan{Line: played.match.Line, Seats: played.match.InitialSeats()}, 0, now))
	for _, h := range []*history{played, imported} {
		yields := 0
		_, err := Replay(0, catalog.Games(), h.records, func() error {
			if yields++; yields == 4 {
				return context.Canceled
			}
			return nil
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("a replay of %d records made %d yields, and ended with %v", len(h.records), yields, err)
		}
	}
}
