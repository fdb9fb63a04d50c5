// Package scheduler does what falls due in a match with no player asking: it makes
// the machines' moves, runs the clocks and ends idle matches. It reaches matches
// through the host, as any player does.
package scheduler

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/state"
)

// Config is what a Keeper needs.
type Config struct {
	Host   *host.Host
	Ledger *state.Ledger
	Pool   *pool.Pool
	Log    *slog.Logger

	// ExpireIdle ends matches that have stood still for match.IdleLimit.
	ExpireIdle bool
}

// A Keeper has at most one job for each match: that of its current turn.
type Keeper struct {
	config  Config
	started time.Time
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu   sync.Mutex
	jobs map[match.ID]*job
}

type job struct {
	sequence int
	cancel   context.CancelFunc
}

// Start takes up the turns that are due, with every clock in full, and follows
// the host from then on.
func Start(c Config) *Keeper {
	k := &Keeper{config: c, started: time.Now(), jobs: map[match.ID]*job{}}
	k.ctx, k.stop = context.WithCancel(context.Background())
	c.Host.Notify(k.notice)
	for _, head := range c.Ledger.Listing.Unfinished(attended) {
		k.notice(head)
	}
	if c.ExpireIdle {
		k.running.Go(k.expireIdle)
	}
	return k
}

// Stop halts the clocks and the machines, and waits for them.
func (k *Keeper) Stop() {
	k.mu.Lock()
	k.stop()
	k.mu.Unlock()
	k.running.Wait()
}

// halted reports whether nothing more can be committed.
func (k *Keeper) halted() bool { return k.ctx.Err() != nil || k.config.Ledger.Failed() }

// attended reports whether a match ever has a job.
func attended(h match.Head) bool {
	return h.Clock() > 0 || slices.ContainsFunc(h.Setup.GetSeats(), func(s *stored.Seat) bool { return s.GetLevel() != "" })
}

// notice replaces a match's job with the one that its head calls for.
func (k *Keeper) notice(h match.Head) {
	if !attended(h) {
		return
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if old := k.jobs[h.ID]; old != nil {
		if old.sequence >= h.Sequence {
			return
		}
		old.cancel()
		delete(k.jobs, h.ID)
	}
	switch deadline, ticking := k.Deadline(h); {
	case k.halted():
	case ticking:
		k.begin(h, time.Until(deadline), timeOut)
	case h.Seat(h.SeatToMove).GetLevel() != "":
		k.begin(h, 0, k.moveMachine)
	}
}

// A task works out a change to m, which is the match as its job found it.
type task func(ctx context.Context, m *match.Match) (host.Decision, error)

// begin starts a job that does the task after a delay. The caller holds k.mu.
func (k *Keeper) begin(h match.Head, delay time.Duration, do task) {
	ctx, cancel := context.WithCancel(k.ctx)
	j := &job{h.Sequence, cancel}
	k.jobs[h.ID] = j
	k.running.Go(func() {
		defer cancel()
		select {
		case <-time.After(delay):
			k.perform(ctx, h.ID, j, do)
		case <-ctx.Done():
		}
	})
}

// perform does a job's task unless the match has moved on. It forgets the job before
// it tells the followers of a fault, so that the next follower starts a new one.
func (k *Keeper) perform(ctx context.Context, id match.ID, j *job, do task) {
	t, err := k.config.Host.Open(id)
	if err == nil {
		defer t.Close()
		err = commit(ctx, t, j.sequence, do)
	}
	k.forget(id, j)
	if err == nil || ctx.Err() != nil {
		return
	}
	k.config.Log.Error("a turn that was due failed", "match", id, "err", err)
	if t != nil {
		t.Fail(err)
	}
}

// forget drops a job, unless a newer one has taken its place.
func (k *Keeper) forget(id match.ID, j *job) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.jobs[id] == j {
		delete(k.jobs, id)
	}
}

func commit(ctx context.Context, t *host.Table, sequence int, do task) error {
	m := t.Match()
	if m.Sequence != sequence {
		return nil
	}
	decide, err := do(ctx, m)
	if err != nil {
		return err
	}
	_, err = t.Commit(func(m *match.Match, now time.Time) (*stored.Match, error) {
		if m.Sequence != sequence || ctx.Err() != nil {
			return nil, nil
		}
		return decide(m, now)
	})
	return err
}
