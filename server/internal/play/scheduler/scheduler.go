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
	Logger *slog.Logger

	// ExpireIdle ends matches that have stood still for match.IdleLimit.
	ExpireIdle bool
}

// A Scheduler has at most one job for each match: that of its current turn.
type Scheduler struct {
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
func Start(c Config) *Scheduler {
	s := &Scheduler{config: c, started: time.Now(), jobs: map[match.ID]*job{}}
	s.ctx, s.stop = context.WithCancel(context.Background())
	c.Host.Notify(s.Reschedule)
	for _, summary := range c.Ledger.Listing.Unfinished(needsJob) {
		s.Reschedule(summary)
	}
	if c.ExpireIdle {
		s.running.Go(s.expireIdle)
	}
	return s
}

// Stop halts the clocks and the machines, and waits for them.
func (s *Scheduler) Stop() {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.running.Wait()
}

// halted reports whether nothing more can be committed.
func (s *Scheduler) halted() bool { return s.ctx.Err() != nil || s.config.Ledger.Failed() }

// needsJob reports whether a match ever has a job.
func needsJob(h match.Summary) bool {
	return h.Clock() > 0 || slices.ContainsFunc(h.Setup.GetSeats(), func(s *stored.Seat) bool { return s.GetLevel() != "" })
}

// Reschedule replaces a match's job with the one that its head calls for.
func (s *Scheduler) Reschedule(h match.Summary) {
	if !needsJob(h) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.jobs[h.ID]; old != nil {
		if old.sequence >= h.Sequence {
			return
		}
		old.cancel()
		delete(s.jobs, h.ID)
	}
	switch deadline, running := s.Deadline(h); {
	case s.halted():
	case running:
		s.begin(h, time.Until(deadline), timeOut)
	case h.Seat(h.SeatToMove).GetLevel() != "":
		s.begin(h, 0, s.moveMachine)
	}
}

// A task works out a change to m, which is the match as its job found it.
type task func(ctx context.Context, m *match.Match) (host.Decision, error)

// begin starts a job that does the task after a delay. The caller holds k.mu.
func (s *Scheduler) begin(h match.Summary, delay time.Duration, do task) {
	ctx, cancel := context.WithCancel(s.ctx)
	j := &job{h.Sequence, cancel}
	s.jobs[h.ID] = j
	s.running.Go(func() {
		defer cancel()
		select {
		case <-time.After(delay):
			s.runJob(ctx, h.ID, j, do)
		case <-ctx.Done():
		}
	})
}

// runJob does a job's task unless the match has moved on. It forgets the job before
// it tells the followers of a fault, so that the next follower starts a new one.
func (s *Scheduler) runJob(ctx context.Context, id match.ID, j *job, do task) {
	t, err := s.config.Host.Open(id)
	if err == nil {
		defer t.Close()
		err = commit(ctx, t, j.sequence, do)
	}
	s.removeJob(id, j)
	if err == nil || ctx.Err() != nil {
		return
	}
	s.config.Logger.Error("a turn that was due failed", "match", id, "err", err)
	if t != nil {
		t.Fail(err)
	}
}

// removeJob drops a job, unless a newer one has taken its place.
func (s *Scheduler) removeJob(id match.ID, j *job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.jobs[id] == j {
		delete(s.jobs, id)
	}
}

func commit(ctx context.Context, t *host.Handle, sequence int, do task) error {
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
