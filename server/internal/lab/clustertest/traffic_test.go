//go:build cluster && linux

package clustertest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// trafficClock is shorter than it takes a client to leave a frozen server, so a match is lost on time
// unless that is given back.
const trafficClock = 1500 * time.Millisecond

// Traffic is tables at which clients play one timed match after another. Any call that fails, and any
// match that is not played out, fails the test.
type traffic struct {
	t       *testing.T
	tables  []*table
	stopped atomic.Bool
	group   *errgroup.Group
	ctx     context.Context // ends at the first failure

	mu           sync.Mutex
	acknowledged map[string][]acknowledgedMove // by match
}

type acknowledgedMove struct {
	sequence int32
	notation string
}

// A table has two players, or one who plays a machine.
type table struct {
	players []user
	moved   chan struct{} // has an element if a move was made since it was last taken
}

// startTraffic starts a table of each kind for each of three servers. The players of a table begin on different ones.
func startTraffic(t *testing.T, addresses func(first int) string, options ...client.Option) *traffic {
	tr := &traffic{t: t, acknowledged: map[string][]acknowledgedMove{}}
	tr.group, tr.ctx = errgroup.WithContext(t.Context())
	for i := range 6 {
		table := &table{moved: make(chan struct{}, 1)}
		for seat := range 1 + i%2 {
			table.players = append(table.players, register(t, addresses(i/2+seat), options...))
		}
		tr.tables = append(tr.tables, table)
	}
	for _, table := range tr.tables {
		tr.group.Go(func() (err error) {
			for err == nil && !tr.stopped.Load() {
				err = tr.playMatch(table)
			}
			return err
		})
	}
	tr.awaitMoves()
	return tr
}

func (tr *traffic) playMatch(table *table) error {
	creator, opponent := table.players[0], "easy"
	if len(table.players) > 1 {
		opponent = table.players[1].name
	}
	created, err := creator.Matches.CreateMatch(tr.ctx, diamantes(8, opponent, trafficClock))
	if err != nil {
		return fmt.Errorf("creating a match: %w", err)
	}
	id := created.GetMatch().GetId()
	players, ctx := errgroup.WithContext(tr.ctx)
	for _, u := range table.players {
		players.Go(func() error {
			if err := u.join(id); err != nil {
				return fmt.Errorf("joining: %w", err)
			}
			return playOut(ctx, u, id, func(move acknowledgedMove) { tr.record(table, id, move) })
		})
	}
	return players.Wait()
}

// playOut makes a player's moves until the match is over.
func playOut(ctx context.Context, u user, id string, moved func(acknowledgedMove)) error {
	session, err := u.Play(ctx, &gamesv1.Attach{MatchId: id, IncludeLegalMoves: true})
	if err != nil {
		return fmt.Errorf("attaching to %s: %w", id, err)
	}
	defer session.Close()
	for {
		m, err := session.WaitTurn(ctx)
		switch {
		case err != nil:
			return fmt.Errorf("waiting in %s: %w", id, err)
		case isOver(m) && m.GetOutcome().GetReason() != gamesv1.OutcomeReason_OUTCOME_REASON_PLAYED_OUT:
			return fmt.Errorf("%s ended by %v", id, m.GetOutcome().GetReason())
		case isOver(m):
			return nil
		}
		notation := m.GetLegalMoves()[int(m.GetSequence())%len(m.GetLegalMoves())].GetNotation()
		if _, err := session.Act(ctx, move(notation, m.GetSequence())); err != nil {
			return fmt.Errorf("moving in %s: %w", id, err)
		}
		moved(acknowledgedMove{m.GetSequence() + 1, notation})
	}
}

func (tr *traffic) record(table *table, id string, move acknowledgedMove) {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	tr.acknowledged[id] = append(tr.acknowledged[id], move)
	select {
	case table.moved <- struct{}{}:
	default:
	}
}

// awaitMoves returns once every table has made some more moves.
func (tr *traffic) awaitMoves() {
	tr.t.Helper()
	limit := time.After(waitLimit)
	for range 10 {
		for i, table := range tr.tables {
			select {
			case <-table.moved:
			case <-tr.ctx.Done():
				tr.t.Fatal(context.Cause(tr.ctx))
			case <-limit:
				tr.t.Fatalf("table %d stands still", i)
			}
		}
	}
}

// finish lets the matches end, and checks that each has every acknowledged move, once and in its place.
func (tr *traffic) finish() {
	tr.t.Helper()
	tr.awaitMoves()
	tr.stopped.Store(true)
	fixture.WantError(tr.t, tr.group.Wait(), nil)
	total := 0
	for id, moves := range tr.acknowledged {
		events := must(allEvents(tr.tables[0].players[0], id))
		for _, move := range moves {
			fixture.Want(tr.t, fmt.Sprintf("event %d of %s", move.sequence, id), events[move.sequence-1].GetMoved().GetMove().GetNotation(), move.notation)
		}
		total += len(moves)
	}
	tr.t.Logf("%d moves in %d matches", total, len(tr.acknowledged))
}

// allEvents reads a match's events from its first to its end, on one stream. It fails for a gap or a repeat.
func allEvents(u user, id string) (events []*gamesv1.MatchEvent, err error) {
	stream, err := u.Matches.WatchMatch(u.ctx, &gamesv1.WatchMatchRequest{MatchId: id, AfterSequence: new(int32)})
	for err == nil {
		var resp *gamesv1.WatchMatchResponse
		if resp, err = stream.Recv(); resp.GetEvent() == nil {
			continue
		}
		if events = append(events, resp.GetEvent()); int(resp.GetEvent().GetSequence()) != len(events) {
			return nil, fmt.Errorf("in %s, event %d came in place of %d", id, resp.GetEvent().GetSequence(), len(events))
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return events, err
}
