package host

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/clocks"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A hookedLog is the real log, with hooks that run around its calls.
type hookedLog struct {
	store.Log
	reads                                            atomic.Int32
	beforeRead, afterRead, beforeAppend, afterAppend func()
}

func (l *hookedLog) Read(ctx context.Context, key string) ([]store.Record, error) {
	l.reads.Add(1)
	l.beforeRead()
	defer l.afterRead()
	return l.Log.Read(ctx, key)
}

func (l *hookedLog) Append(ctx context.Context, key string, version uint64, data []byte, claims ...store.Claim) error {
	l.beforeAppend()
	defer l.afterAppend()
	return l.Log.Append(ctx, key, version, data, claims...)
}

type testHost struct {
	*Host
	t   *testing.T
	log *hookedLog
}

func newTestHost(t *testing.T, liveLimit int) testHost {
	s, log := fixture.OpenState(t, disk.OS)
	hooked := &hookedLog{Log: log, beforeRead: func() {}, afterRead: func() {}, beforeAppend: func() {}, afterAppend: func() {}}
	c := Config{
		Log: hooked, State: s, Games: catalog.Games(), Pool: pool.New(1), Logger: fixture.Quiet,
		Clocks:    clocks.Clocks{Listing: s.Listing, Log: log, Cluster: fixture.StartHeartbeat(t, log)},
		LiveLimit: liveLimit, Storage: fixture.UnlimitedStorage{}, OnDamage: func() {},
		IsSaved: func(context.Context, match.Summary) bool { return false },
	}
	return testHost{New(c), t, hooked}
}

// restart forgets every match in memory.
func (h *testHost) restart() { h.Host = New(h.config) }

// creation is a request of ana's.
func creation(requestID string, req match.CreateRequest) Creation {
	req.Creator = "ana"
	plan := func(engine.Yield) (match.Plan, error) { return req.Plan(catalog.Games(), nil) }
	return Creation{Player: "ana", RequestID: requestID, Plan: plan, Class: pool.ShortTasks}
}

func alak(requestID, opponent string) Creation {
	return creation(requestID, match.CreateRequest{Game: "alak", Opponent: opponent})
}

// create returns a new match of Alak, with ana in seat 1.
func (h testHost) create(opponent string) *match.Match {
	h.t.Helper()
	m, err := h.Create(h.t.Context(), alak("", opponent))
	fixture.WantError(h.t, err, nil)
	return m
}

// use opens a match until the test ends.
func (h testHost) use(id match.ID) *Handle {
	h.t.Helper()
	handle, err := h.Open(h.t.Context(), id)
	fixture.WantError(h.t, err, nil)
	h.t.Cleanup(handle.Close)
	return handle
}

func (h testHost) get(id match.ID) *match.Match {
	h.t.Helper()
	m, err := h.Match(h.t.Context(), id)
	fixture.WantError(h.t, err, nil)
	return m
}

// act does an action of ana's.
func (h testHost) act(ctx context.Context, id match.ID, a match.Action) error {
	handle, err := h.Open(ctx, id)
	if err != nil {
		return err
	}
	defer handle.Close()
	_, _, err = handle.Act(ctx, "ana", a)
	return err
}

var (
	firstMove = match.Action{Kind: match.Move, Move: "0-4"}
	resign    = match.Action{Kind: match.Resign}
)

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
