package scheduler

import (
	"context"
	"errors"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A job that fails is tried again after a time that doubles from the one to the other.
const firstBackoff, maxBackoff = 100 * time.Millisecond, 10 * time.Minute

// A job is a goroutine that will change a match, if that is still as in the summary.
type job struct {
	summary     match.Summary
	do          task
	awaitsClock bool

	cancel context.CancelFunc
	retry  chan struct{}
}

// A task is the work of a job. It works out the change to m without holding the
// match's lock, so it may take long.
type task func(ctx context.Context, m *match.Match) (host.Decision, error)

func (j *job) skipBackoff() {
	select {
	case j.retry <- struct{}{}:
	default:
	}
}

// start starts a job. The caller holds s.mu.
func (s *Scheduler) start(j *job) {
	ctx, cancel := context.WithCancel(s.ctx)
	j.cancel, j.retry = cancel, make(chan struct{}, 1)
	s.jobs[j.summary.ID] = j
	s.running.Go(func() {
		defer s.remove(j)
		if !j.awaitsClock || s.config.Clocks.Wait(ctx, j.summary) == nil {
			s.runUntilDone(pool.WithCaller(ctx, s.config.State.Contests.OwnerOf(j.summary)), j)
		}
	})
}

// remove drops a job, unless a newer one has taken its place.
func (s *Scheduler) remove(j *job) {
	j.cancel()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.jobs[j.summary.ID] == j {
		delete(s.jobs, j.summary.ID)
	}
}

func (s *Scheduler) runUntilDone(ctx context.Context, j *job) {
	for backoff := firstBackoff; s.awaitWritable(ctx); backoff = min(2*backoff, maxBackoff) {
		err := s.attempt(ctx, j)
		if err == nil || ctx.Err() != nil {
			return
		}
		if errors.Is(err, store.ErrUnavailable) { // the log has reported it, and will heal
			backoff = firstBackoff
		} else {
			s.config.Logger.Error("a change that was due failed", "match", j.summary.ID, "err", err, "retry_in", backoff)
		}
		select {
		case <-time.After(backoff):
		case <-j.retry:
		case <-ctx.Done():
		}
	}
}

// awaitWritable returns true once the log can be written, and false if ctx ends first.
func (s *Scheduler) awaitWritable(ctx context.Context) bool {
	for ctx.Err() == nil {
		writable, changed := s.config.Log.Writable()
		if writable {
			return true
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
	return false
}

// attempt does a job's task unless the match has changed, and publishes a failure to
// those who wait for the match.
func (s *Scheduler) attempt(ctx context.Context, j *job) error {
	handle, err := s.config.Host.Open(ctx, j.summary.ID)
	if err != nil {
		return err
	}
	defer handle.Close()
	if err = commit(ctx, handle, j.summary.Sequence, j.do); err != nil && ctx.Err() == nil {
		select {
		case <-j.retry: // Whoever asked before now gets this failure.
		default:
		}
		handle.Fail(err)
	}
	return err
}

func commit(ctx context.Context, handle *host.Handle, sequence int, do task) error {
	m := handle.Match()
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
