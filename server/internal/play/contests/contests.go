// Package contests makes the changes to contests: those that organisers and entrants ask for,
// and, once a contest has started, the matches and withdrawals that are due.
package contests

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"slices"
	"sync"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/keylock"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
)

// maxUnfinished is the most contests that one player may organise or play in at once. It also
// bounds their contest matches, which the limit on live matches does not refuse.
const maxUnfinished = 50

// entrySize is the least that a new contest or an entry counts as, against its player's storage.
// Most records are smaller, but they stay in memory.
const entrySize = 4 << 10

// Config is what a Service needs.
type Config struct {
	Host    *host.Host
	Log     store.Log
	Cluster store.Cluster
	State   *state.State // that follows Log
	Games   games.List
	Pool    *pool.Pool
	Logger  *slog.Logger
	// AdmitStorage may refuse a player's record of this size.
	AdmitStorage func(player string, bytes int) error
}

// A Service runs the contests. It is safe for concurrent use.
type Service struct {
	config Config

	ctx         context.Context
	cancel      context.CancelFunc
	unsubscribe func()
	running     sync.WaitGroup

	// updating makes this server's changes to a contest take turns, or all but one of a crowd would lose each race.
	updating keylock.Map[contest.ID]

	mu       sync.Mutex
	directed map[contest.ID]bool
}

// Start goes on with the contests that are under way. The caller must Close the service.
func Start(c Config) *Service {
	s := &Service{config: c, directed: map[contest.ID]bool{}}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.unsubscribe = c.State.SubscribeToContests(s.direct)
	for _, id := range c.State.Contests.UnderWay() {
		s.direct(id)
	}
	s.running.Go(func() { // a crash may have left deleted players in contests that have not started
		for _, player := range c.State.Players.DeletedIDs() {
			if err := s.WithdrawBarred(s.ctx, player); err != nil && s.ctx.Err() == nil {
				c.Logger.Warn("a deleted player is left in a contest", "err", err)
			}
		}
	})
	return s
}

// Close stops starting matches, and waits for what is being done.
func (s *Service) Close() {
	s.unsubscribe()
	s.mu.Lock()
	s.cancel()
	s.mu.Unlock()
	s.running.Wait()
}

// Create opens a contest, or returns the one that the organiser's request id opened before.
func (s *Service) Create(ctx context.Context, req contest.Request, requestID string) (*contest.Contest, error) {
	requestID = cmp.Or(requestID, rand.Text())
	for attempt := 0; ; {
		id, check := contest.NewID(s.config.State.IDKey(), req.Organiser, requestID, attempt)
		switch c, err := s.config.State.Contests.Get(id); {
		case err != nil:
			if err := s.open(ctx, id, check, req); err != nil {
				return nil, err
			}
		case c.Opened.GetRequestCheck() == check:
			return c, nil
		default:
			attempt++
		}
	}
}

// open returns nil once there is a contest with the id.
func (s *Service) open(ctx context.Context, id contest.ID, check uint64, req contest.Request) error {
	var r *stored.Contest
	plan := func(yield engine.Yield) (err error) {
		r, err = req.Open(s.config.Games, check, s.config.Log.Now(), yield)
		return err
	}
	class := pool.ShortTasks
	if req.Judging != nil {
		class = pool.LongTasks
	}
	if _, err := s.config.Pool.Run(ctx, class, plan); err != nil {
		return err
	}
	for admit := s.admission(req.Organiser, id); ; {
		claim := s.claimEntry(req.Organiser)
		if _, err := s.config.State.Contests.Get(id); err == nil {
			return nil
		}
		if err := admit(r); err != nil {
			return err
		}
		if err := s.append(ctx, id, 0, r, claim); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// claimEntry comes before an admission, so that requests sent together cannot all slip under maxUnfinished.
func (s *Service) claimEntry(player string) store.Claim {
	return s.config.Log.Claim("contests/" + player)
}

// admission returns the check that lets a player into a contest by a record. It counts the
// record's storage once, however many races that loses.
func (s *Service) admission(player string, id contest.ID) func(*stored.Contest) error {
	counted := false
	return func(r *stored.Contest) error {
		unfinished := s.config.State.Contests.UnfinishedOf(player)
		if len(unfinished) >= maxUnfinished && !slices.Contains(unfinished, id) {
			return refusal.LimitExceeded.Because("the limit is %d unfinished contests for each player: stop or leave one first", maxUnfinished)
		}
		if counted {
			return nil
		}
		counted = true
		return s.config.AdmitStorage(player, max(entrySize, proto.Size(r)))
	}
}

// Join enters a player.
func (s *Service) Join(ctx context.Context, id contest.ID, player string, acknowledgesResults bool) (*contest.Contest, error) {
	admit := s.admission(player, id)
	return s.update(ctx, id, func(c *contest.Contest) (*stored.Contest, error) {
		r, err := c.Join(player, acknowledgesResults)
		if r != nil {
			err = admit(r)
		}
		return r, err
	}, player)
}

// Acknowledge notes that a player has seen how one of their matches ended.
func (s *Service) Acknowledge(ctx context.Context, id contest.ID, player string, ended match.ID) error {
	_, err := s.update(ctx, id, func(c *contest.Contest) (*stored.Contest, error) {
		return c.Acknowledge(player, ended, s.config.Log.Now()), nil
	})
	return err
}

// Pause lets a player sit out of an arena.
func (s *Service) Pause(ctx context.Context, id contest.ID, player string) (*contest.Contest, error) {
	return s.update(ctx, id, func(c *contest.Contest) (*stored.Contest, error) { return c.Pause(player) })
}

// Leave takes a player out.
func (s *Service) Leave(ctx context.Context, id contest.ID, player string) (*contest.Contest, error) {
	return s.updateAndEndMatches(ctx, id, func(c *contest.Contest) (*stored.Contest, error) { return c.Leave(player) })
}

// Remove takes out, for the organiser, the player, program or level with the given name.
func (s *Service) Remove(ctx context.Context, id contest.ID, caller, name string) (*contest.Contest, error) {
	return s.updateAndEndMatches(ctx, id, func(c *contest.Contest) (*stored.Contest, error) {
		if level, err := games.Level(name); err == nil {
			return c.Remove(caller, "", string(level))
		}
		if c.Judged() {
			return c.RemoveProgram(caller, name)
		}
		p, err := s.config.State.Players.Find(name)
		if err != nil {
			return nil, err
		}
		return c.Remove(caller, p.ID, "")
	})
}

// Start starts a contest for its organiser. The first matches follow at once.
func (s *Service) Start(ctx context.Context, id contest.ID, caller string) (*contest.Contest, error) {
	return s.update(ctx, id, func(c *contest.Contest) (r *stored.Contest, err error) {
		if err := c.RequireStartable(caller); err != nil || c.Started {
			return nil, err
		}
		_, err = s.config.Pool.Run(ctx, pool.LongTasks, func(yield engine.Yield) (err error) {
			r, err = c.Start(s.config.Games, yield)
			return err
		})
		if r != nil {
			err = s.config.AdmitStorage(caller, proto.Size(r))
		}
		return r, err
	})
}

// Stop ends a contest for its organiser.
func (s *Service) Stop(ctx context.Context, id contest.ID, caller string) (*contest.Contest, error) {
	return s.updateAndEndMatches(ctx, id, func(c *contest.Contest) (*stored.Contest, error) { return c.Stop(caller) })
}

// WithdrawBarred withdraws a banned or deleted player from their contests, and stops those that cannot go on.
// Call it after either. What a crash leaves over is done once the contest is under way.
func (s *Service) WithdrawBarred(ctx context.Context, player string) (err error) {
	for _, id := range s.config.State.Contests.UnfinishedOf(player) {
		_, failure := s.updateAndEndMatches(ctx, id, s.enforce)
		err = cmp.Or(err, failure)
	}
	return err
}

func (s *Service) enforce(c *contest.Contest) (*stored.Contest, error) {
	return c.Enforce(func(player string) stored.Withdrawal {
		switch players := s.config.State.Players; {
		case players.IsDeleted(player):
			return stored.Withdrawal_WITHDRAWAL_DELETED
		case players.IsBanned(player):
			return stored.Withdrawal_WITHDRAWAL_BANNED
		}
		return stored.Withdrawal_WITHDRAWAL_UNSPECIFIED
	}), nil
}

// A decision returns the record of a change to a contest, or nil if it needs none.
type decision func(*contest.Contest) (*stored.Contest, error)

// update appends the records that decide returns until it returns none, and returns the contest
// that it then saw. So a record that loses a race is decided again. The entering players are those whom
// decide admits.
func (s *Service) update(ctx context.Context, id contest.ID, decide decision, entering ...string) (*contest.Contest, error) {
	unlock, err := s.updating.Lock(ctx, id)
	if err != nil {
		return nil, err
	}
	defer unlock()
	for {
		var claims []store.Claim
		for _, player := range entering {
			claims = append(claims, s.claimEntry(player))
		}
		c, err := s.config.State.Contests.Get(id)
		if err != nil {
			return nil, err
		}
		r, err := decide(c)
		if r == nil || err != nil {
			return c, err
		}
		r.Time = s.config.Log.Now().UnixMilli()
		if err := s.append(ctx, id, c.Version, r, claims...); err != nil && !errors.Is(err, store.ErrConflict) {
			return nil, err
		}
	}
}

// updateAndEndMatches is update, and then ends the matches that the change rules out.
func (s *Service) updateAndEndMatches(ctx context.Context, id contest.ID, decide decision) (*contest.Contest, error) {
	c, err := s.update(ctx, id, decide)
	if err == nil {
		err = s.endMatches(ctx, c)
	}
	if err != nil {
		return nil, err
	}
	return s.config.State.Contests.Get(id)
}

func (s *Service) append(ctx context.Context, id contest.ID, version uint64, r *stored.Contest, claims ...store.Claim) error {
	data, err := proto.Marshal(r)
	if err != nil {
		return err
	}
	return s.config.Log.Append(ctx, id.Key(), version, data, claims...)
}
