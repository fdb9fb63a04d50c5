// Package scheduler makes the changes to a match that no player asks for: the
// machines' moves, losses on time, and the end of idle matches and banned or deleted players'. It
// commits them through the host, as any player does.
package scheduler

import (
	"context"
	"log/slog"
	"sync"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/clocks"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
)

// Config is what a Scheduler needs.
type Config struct {
	Host    *host.Host
	Log     store.Log
	Cluster store.Cluster
	State   *state.State // that follows Log
	Clocks  clocks.Clocks
	Pool    *pool.Pool
	Logger  *slog.Logger

	// AwaitSpareStorage returns once a player's matches among machines may store more.
	AwaitSpareStorage func(ctx context.Context, player string) error
	// ExpireIdle ends matches that have not changed for match.IdleLimit.
	ExpireIdle bool
}

// A Scheduler has at most one job for each match that its server owns: that of the current turn.
type Scheduler struct {
	config      Config
	ctx         context.Context
	cancel      context.CancelFunc
	unsubscribe func()
	running     sync.WaitGroup

	mu   sync.Mutex
	jobs map[match.ID]*job
}

// Start starts a job for each match that needs one, and from then on follows the
// changes to matches.
func Start(c Config) *Scheduler {
	s := &Scheduler{config: c, jobs: map[match.ID]*job{}}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.endOverdue()
	s.unsubscribe = c.State.Subscribe(s.Reschedule)
	changed := s.rescheduleAll()
	s.running.Go(func() { s.followMembers(changed) })
	if c.ExpireIdle {
		s.running.Go(s.expireIdle)
	}
	return s
}

// followMembers takes over jobs, and gives them up, as servers come and go.
func (s *Scheduler) followMembers(changed <-chan struct{}) {
	for {
		select {
		case <-changed:
			changed = s.rescheduleAll()
		case <-s.ctx.Done():
			return
		}
	}
}

// rescheduleAll returns a channel that is closed when the servers change again.
func (s *Scheduler) rescheduleAll() <-chan struct{} {
	_, changed := s.config.Cluster.Members()
	for _, summary := range s.config.State.Listing.Unfinished(s.needsJob) {
		s.Reschedule(summary)
	}
	return changed
}

func (s *Scheduler) owns(id match.ID) bool {
	members, _ := s.config.Cluster.Members()
	return members.Owns(id.Key())
}

// Stop cancels the jobs, and waits for them to end.
func (s *Scheduler) Stop() {
	s.unsubscribe()
	s.mu.Lock()
	s.cancel()
	s.mu.Unlock()
	s.running.Wait()
}

// needsJob reports whether a match has a clock or a machine, or must be resigned.
func (s *Scheduler) needsJob(m match.Summary) bool {
	return m.Timed() || m.HasMachine() || s.mustResign(m) != ""
}

// Reschedule gives a match the job that its summary calls for, unless it has a job that is
// as new. If that job has failed, it is tried again at once. Reschedule does not block.
func (s *Scheduler) Reschedule(m match.Summary) {
	if !s.needsJob(m) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	owned := s.owns(m.ID)
	if old := s.jobs[m.ID]; old != nil {
		if owned && old.summary.Sequence >= m.Sequence {
			old.skipBackoff()
			return
		}
		old.cancel()
		delete(s.jobs, m.ID)
	}
	switch {
	case !owned || s.ctx.Err() != nil:
	case s.mustResign(m) != "":
		s.start(&job{summary: m, do: s.resign})
	case clocks.Runs(m):
		s.start(&job{summary: m, do: s.timeOut, awaitsClock: true})
	case m.Seat(m.SeatToMove).GetLevel() != "":
		s.start(&job{summary: m, do: s.moveMachine})
	}
}
