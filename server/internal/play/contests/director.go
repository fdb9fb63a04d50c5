package contests

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
)

// A step that fails is tried again after a time that doubles from the one to the other.
const firstBackoff, maxBackoff = 100 * time.Millisecond, time.Minute

// direct starts the goroutine that runs a contest until it is settled, if it is under way and has
// none. It does not block. The goroutine keeps no state: each step does what the log shows to be
// due. So a restart changes nothing, and nor do two servers that both take the contest for theirs.
func (s *Service) direct(id contest.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c, err := s.config.State.Contests.Get(id); err != nil || !c.Started || c.Settled() || s.directed[id] || s.ctx.Err() != nil {
		return
	}
	s.directed[id] = true
	s.running.Go(func() {
		s.runUntilSettled(id)
		s.mu.Lock()
		delete(s.directed, id)
		s.mu.Unlock()
		s.direct(id) // another server may have begun a match just now, unaware of the end
	})
}

func (s *Service) runUntilSettled(id contest.ID) {
	for backoff := firstBackoff; s.ctx.Err() == nil; {
		c, changed, err := s.config.State.Contests.Watch(id)
		if err != nil || c.Settled() {
			return
		}
		// This comes before the step, so that a hold which ends during it is not missed.
		released := s.nextRelease(c)
		var heartbeat <-chan struct{} // an arena looks at the time with each
		if c.TimeRuns() {
			_, heartbeat = s.config.Cluster.View()
		}
		members, membersChanged := s.config.Cluster.Members()
		writable, writableChanged := s.config.Log.Writable()
		if writable && members.Owns(id.Key()) {
			err = s.step(pool.WithCaller(s.ctx, c.Opened.GetOrganiser()), id)
		}
		var retry <-chan time.Time
		if err == nil {
			backoff = firstBackoff
		} else if s.ctx.Err() == nil {
			s.config.Logger.Warn("a contest is held up", "contest", id, "err", err, "retry_in", backoff)
			retry, heartbeat, backoff = time.After(backoff), nil, min(2*backoff, maxBackoff)
		}
		select {
		case <-changed:
		case <-membersChanged:
		case <-writableChanged:
		case <-released:
		case <-heartbeat:
		case <-retry:
		case <-s.ctx.Done():
		}
	}
}

// nextRelease returns a channel that receives when the next entrant stops being held, or nil if none is held.
func (s *Service) nextRelease(c *contest.Contest) <-chan time.Time {
	now := s.config.Log.Now()
	if next, held := c.NextRelease(now); held {
		return time.After(next.Sub(now))
	}
	return nil
}

// step withdraws whoever must go, ends their matches, pairs in an arena, and starts the matches that are due.
func (s *Service) step(ctx context.Context, id contest.ID) (err error) {
	defer refusal.Recover(s.config.Logger, &err)
	c, err := s.update(ctx, id, s.advance)
	if err != nil {
		return err
	}
	return errors.Join(s.endMatches(ctx, c), s.startMatches(ctx, c))
}

func (s *Service) advance(c *contest.Contest) (*stored.Contest, error) {
	if r, err := s.enforce(c); r != nil || err != nil || !c.TimeRuns() {
		return r, err
	}
	game, err := s.config.Games.Find(c.Opened.GetSetup().GetGame())
	if err != nil {
		return nil, err
	}
	view, _ := s.config.Cluster.View()
	now := s.config.Log.Now()
	return c.Advance(view, now, func(player string) engine.Level {
		return s.config.State.Ratings.NearestLevel(game.Info(), player, c.Machines(), now)
	}), nil
}

// startMatches creates the due matches side by side, so that they share the log's syncs. Their
// storage counts as the organiser's.
func (s *Service) startMatches(ctx context.Context, c *contest.Contest) error {
	var creating errgroup.Group
	for _, p := range c.Due(s.config.Log.Now()) {
		creating.Go(func() error {
			_, err := s.config.Host.Create(ctx, host.Creation{
				Player: c.Opened.GetOrganiser(), RequestID: c.RequestID(p), Class: pool.ShortTasks, Unlimited: true,
				Plan: func(yield engine.Yield) (match.Plan, error) { return c.Plan(p, s.config.Games, yield) },
			})
			return err
		})
	}
	return creating.Wait()
}

func (s *Service) endMatches(ctx context.Context, c *contest.Contest) error {
	var ending errgroup.Group
	for _, e := range c.Endings() {
		ending.Go(func() error { return s.endMatch(ctx, e) })
	}
	return ending.Wait()
}

func (s *Service) endMatch(ctx context.Context, e contest.Ending) error {
	handle, err := s.config.Host.Open(ctx, e.Match)
	if err != nil {
		return err
	}
	defer handle.Close()
	_, err = handle.Commit(ctx, func(m *match.Match, now time.Time) (*stored.Match, error) {
		switch {
		case m.Over():
			return nil, nil
		case e.Loser == 0:
			return m.Expire(now), nil
		}
		return m.Concede(e.Loser, now), nil
	})
	return err
}
