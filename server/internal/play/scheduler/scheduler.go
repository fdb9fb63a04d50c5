// Package scheduler makes the changes to a match that no player asks for: the
// machines' moves, losses on time, and the end of idle matches. It commits them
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
	"github.com/gamesd/gamesd/server/internal/store"
)

// Config is what a Scheduler needs.
type Config struct {
	Host   *host.Host
	Log    store.Log
	State  *state.State // that follows Log
	Pool   *pool.Pool
	Logger *slog.Logger

	// ExpireIdle ends matches that have not changed for match.IdleLimit.
	ExpireIdle bool
}

// A Scheduler has at most one job for each match: that of its current turn.
type Scheduler struct {
	config      Config
	started     time.Time
	ctx         context.Context
	cancel      context.CancelFunc
	unsubscribe func()
	running     sync.WaitGroup

	mu   sync.Mutex
	jobs map[match.ID]*job
}

// A job is a goroutine that will change a match, if that is still at the sequence.
type job struct {
	sequence int
	cancel   context.CancelFunc
}

// A task is the work of a job. It works out the change to m without holding the
// match's lock, so it may take long.
type task func(ctx context.Context, m *match.Match) (host.Decision, error)

// Start starts a job for each match that needs one, with every clock in full, and
// from then on follows the changes to matches.
func Start(c Config) *Scheduler {
	s := &Scheduler{config: c, started: time.Now(), jobs: map[match.ID]*job{}}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.unsubscribe = c.State.Subscribe(s.Reschedule)
	for _, summary := range c.State.Listing.Unfinished(needsJob) {
		s.Reschedule(summary)
	}
	if c.ExpireIdle {
		s.running.Go(s.expireIdle)
	}
	return s
}

// Stop halts the clocks and the machines, and waits for their jobs to end.
func (s *Scheduler) Stop() {
	s.unsubscribe()
	s.mu.Lock()
	s.cancel()
	s.mu.Unlock()
	s.running.Wait()
}

// halted reports whether nothing can be committed.
func (s *Scheduler) halted() bool {
	writable, _ := s.config.Log.Writable()
	return !writable || s.ctx.Err() != nil
}

// needsJob reports whether a match has a clock or a machine.
func needsJob(m match.Summary) bool {
	return m.Clock() > 0 || slices.ContainsFunc(m.Setup.GetSeats(), func(s *stored.Seat) bool { return s.GetLevel() != "" })
}

// Reschedule gives a match the job that its summary calls for, unless it has a job
// that is as new. It does not block. A job that has failed is not retried until this
// is called again.
func (s *Scheduler) Reschedule(m match.Summary) {
	if !needsJob(m) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.jobs[m.ID]; old != nil {
		if old.sequence >= m.Sequence {
			return
		}
		old.cancel()
		delete(s.jobs, m.ID)
	}
	switch deadline, running := s.Deadline(m); {
	case s.halted():
	case running:
		s.startJob(m, time.Until(deadline), timeOut)
	case m.Seat(m.SeatToMove).GetLevel() != "":
		s.startJob(m, 0, s.moveMachine)
	}
}

// startJob starts a job that does the task after a delay. The caller holds s.mu.
func (s *Scheduler) startJob(m match.Summary, delay time.Duration, do task) {
	ctx, cancel := context.WithCancel(s.ctx)
	j := &job{m.Sequence, cancel}
	s.jobs[m.ID] = j
	s.running.Go(func() {
		defer cancel()
		select {
		case <-time.After(delay):
			s.runJob(ctx, m.ID, j, do)
		case <-ctx.Done():
		}
	})
}

// runJob does a job's task unless the match has changed. It removes the job before
// it publishes a failure, so that a caller who sees the failure can Reschedule.
func (s *Scheduler) runJob(ctx context.Context, id match.ID, j *job, do task) {
	handle, err := s.config.Host.Open(ctx, id)
	if err == nil {
		defer handle.Close()
		err = commit(ctx, handle, j.sequence, do)
	}
	s.removeJob(id, j)
	if err == nil || ctx.Err() != nil {
		return
	}
	s.config.Logger.Error("a turn that was due failed", "match", id, "err", err)
	if handle != nil {
		handle.Fail(err)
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

func commit(ctx context.Context, handle *host.Handle, sequence int, do task) error {
	m := handle.Latest()
	if m.Sequence != sequence {
		return nil
	}
	decide, err := do(ctx, m)
	if err != nil {
		return err
	}
	_, err = handle.Commit(ctx, func(m *match.Match, now time.Time) (*stored.Match, error) {
		if m.Sequence != sequence {
			return nil, nil
		}
		return decide(m, now)
	})
	return err
}
