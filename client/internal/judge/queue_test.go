package judge

import (
	"context"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/gamesd/gamesd/client/internal/judge/referee"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func queueOf(entrants ...int32) *queue {
	var pairings []*gamesv1.Pairing
	for i, entrant := range entrants {
		pairings = append(pairings, &gamesv1.Pairing{Number: int32(i), Entrants: []int32{entrant}})
	}
	return newQueue(pairings)
}

func finishWithLog(q *queue, j *job, bytes int) {
	q.finish(j, &gamesv1.JudgedGame{Pairing: j.GetNumber(), TurnLogs: []string{strings.Repeat("x", bytes)}})
}

func TestPlayWaitsOnceTooMuchIsBehindASlowGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := queueOf(0, 0, 0)
		slow := q.take(t.Context())
		finishWithLog(q, q.take(t.Context()), maxUnreportedBytes)
		taken := make(chan *job, 1)
		go func() { taken <- q.take(t.Context()) }()
		synctest.Wait()
		if b, _ := q.nextBatch(); len(b.games) > 0 || len(taken) > 0 {
			t.Fatalf("before the first game is over, %d are reported and %d more begun", len(b.games), len(taken))
		}
		finishWithLog(q, slow, 1)
		b, _ := q.nextBatch()
		if q.reported(b, nil); len(b.games) != 2 || b.games[0].GetPairing() != 0 || (<-taken).GetNumber() != 2 {
			t.Errorf("the batch has %d games", len(b.games))
		}
	})
}

func TestAWithdrawnEntrantsGamesAreDropped(t *testing.T) {
	q := queueOf(7, 8, 7, 8)
	dropped, kept := q.take(t.Context()), q.take(t.Context())
	q.reported(batch{}, []int32{7})
	if dropped.ctx.Err() != context.Canceled || kept.ctx.Err() != nil || q.take(t.Context()).GetNumber() != 3 || q.take(t.Context()) != nil {
		t.Errorf("the games under way have %v and %v, and %d are unfinished", dropped.ctx.Err(), kept.ctx.Err(), q.unfinished())
	}
}

func TestOneSeatsLogsDoNotCrowdOutAnothersOrTheLast(t *testing.T) {
	turns := []referee.Turn{{Log: "aaaa"}, {Log: "b"}, {Log: "ññññ"}, {Log: "bb"}, {Log: "why"}}
	if got, want := logsWithin(turns, 2, 10), []string{"a", "b", "ñññ", "bb", "why"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
