package rpc

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const (
	// feedBytesPerSecond spreads a large update over time, so that its watchers are not all served at once.
	feedBytesPerSecond = 64 << 20
	// arrivalsPerInterval is how often in a contestInterval new watchers can have the standings worked out.
	arrivalsPerInterval = 20
	// A watcher counts an arena's time down, which an outage may add to. So it is sent again after arenaRefresh,
	// and is at most arenaPrecision old when it is.
	arenaRefresh, arenaPrecision = 5 * time.Second, 500 * time.Millisecond
)

// contestInterval returns the least time between two messages of WatchContest. It grows as
// the size of the standings does.
func contestInterval(c *contest.Contest) time.Duration {
	const least = 200 * time.Millisecond
	if c.Arena() {
		return max(least, time.Duration(len(c.Entrants))*5*time.Millisecond)
	}
	return max(least, time.Duration(c.Progress().Pairings)*100*time.Microsecond)
}

// contestFeeds has a feed for each contest that is being watched. The zero value is ready for use.
type contestFeeds struct {
	mu   sync.Mutex
	byID map[contest.ID]*contestFeed
}

// A contestFeed works out and encodes each update of one contest once, for all its watchers.
type contestFeed struct {
	backend  *Backend
	id       contest.ID
	watchers int // guarded by contestFeeds.mu
	sending  *semaphore.Weighted

	turn   *semaphore.Weighted // guards latest, with its messages
	latest *contestUpdate
}

// A contestUpdate is a contest as it stood at one time.
type contestUpdate struct {
	time      time.Time
	contest   *contest.Contest
	changed   <-chan struct{}
	renames   uint64
	standings []contest.Standing
	messages  map[contestForm][]byte
}

// awaitStale returns nil once there is something newer to send, or else ctx's cause.
func (u *contestUpdate) awaitStale(ctx context.Context) error {
	var refresh <-chan time.Time
	if u.contest.TimeRuns() {
		refresh = time.After(time.Until(u.time.Add(arenaRefresh)))
	}
	select {
	case <-u.changed:
	case <-refresh:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	return nil
}

// A contestForm is all in which the messages of one update differ.
type contestForm struct {
	youOrganise, youPlay, crosstable, json bool
	yourWithdrawal                         stored.Withdrawal
	yourPause                              stored.Pause
}

// open returns a contest's feed, which lasts until closeFeed is called.
func (all *contestFeeds) open(b *Backend, id contest.ID) (_ *contestFeed, closeFeed func()) {
	all.mu.Lock()
	defer all.mu.Unlock()
	f := all.byID[id]
	if f == nil {
		f = &contestFeed{backend: b, id: id, sending: semaphore.NewWeighted(1), turn: semaphore.NewWeighted(1)}
		if all.byID == nil {
			all.byID = map[contest.ID]*contestFeed{}
		}
		all.byID[id] = f
	}
	f.watchers++
	return f, func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		if f.watchers--; f.watchers == 0 {
			delete(all.byID, id)
		}
	}
}

// next returns the caller's message of an update that shows all that had happened by since.
func (f *contestFeed) next(ctx context.Context, req *gamesv1.WatchContestRequest, since time.Time) (*contestUpdate, []byte, error) {
	if f.turn.Acquire(ctx, 1) != nil {
		return nil, nil, context.Cause(ctx)
	}
	defer f.turn.Release(1)
	update, err := f.update(ctx, since)
	if err != nil {
		return nil, nil, err
	}
	message, err := f.message(ctx, req, update)
	return update, message, err
}

// send first waits for a large message's share of the feed's rate.
func (f *contestFeed) send(ctx context.Context, message []byte) error {
	if len(message) > largeReplyBytes {
		if err := f.pace(ctx, len(message)); err != nil {
			return err
		}
	}
	return callOf(ctx).send(message)
}

// pace holds no place for a watcher who has left.
func (f *contestFeed) pace(ctx context.Context, bytes int) error {
	if f.sending.Acquire(ctx, 1) != nil {
		return context.Cause(ctx)
	}
	defer f.sending.Release(1)
	return await(ctx, time.After(time.Duration(bytes)*time.Second/feedBytesPerSecond))
}

func (f *contestFeed) update(ctx context.Context, since time.Time) (_ *contestUpdate, err error) {
	state := f.backend.State
	if old := f.latest; old != nil {
		now, _ := state.Contests.Get(f.id) // it was there before
		timely := !old.contest.TimeRuns() || time.Since(old.time) < arenaPrecision
		if timely && (old.time.After(since) || now == old.contest && state.Players.Renames() == old.renames) {
			return old, nil
		}
		if err := await(ctx, time.After(time.Until(old.time.Add(contestInterval(now)/arrivalsPerInterval)))); err != nil {
			return nil, err
		}
	}
	u := &contestUpdate{time: time.Now(), renames: state.Players.Renames(), messages: map[contestForm][]byte{}}
	if u.contest, u.changed, err = state.Contests.Watch(f.id); err != nil {
		return nil, err
	}
	if u.standings, err = f.backend.standings(ctx, u.contest); err == nil {
		f.latest = u
	}
	return u, err
}

func (f *contestFeed) message(ctx context.Context, req *gamesv1.WatchContestRequest, u *contestUpdate) ([]byte, error) {
	call, player := callOf(ctx), callerOf(ctx).ID()
	form := contestForm{
		youOrganise: u.contest.Organises(player), youPlay: u.contest.Plays(player), yourWithdrawal: u.contest.WithdrawalOf(player), yourPause: u.contest.PauseOf(player),
		json: call.isJSON(), crosstable: req.MaxCrosstableCells == nil || u.contest.CrosstableCells() <= int(req.GetMaxCrosstableCells()),
	}
	if message, known := u.messages[form]; known {
		return message, nil
	}
	var shown *gamesv1.Contest
	err := f.backend.Pool.RunShort(ctx, true, func() error {
		shown = f.backend.viewer(ctx, nil).Contest(u.contest, u.standings, form.crosstable)
		return nil
	})
	if err != nil {
		return nil, err
	}
	message, err := call.encode(&gamesv1.WatchContestResponse{Contest: shown})
	if err == nil {
		u.messages[form] = message
	}
	return message, err
}
