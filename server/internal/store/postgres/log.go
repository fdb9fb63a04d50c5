package postgres

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gamesd/gamesd/server/internal/store"
)

// A Log implements [store.Log] and [store.Cluster].
//
// One goroutine works in rounds. It sends the appends that wait as one batch, reads the records
// that are new, whoever wrote them, and applies those. Only then does it answer the callers.
type Log struct {
	*membership
	db     *Database
	fold   store.Fold
	logger *slog.Logger

	// A record is readable before the fold has it.
	readable atomic.Pointer[cursor]
	applied  atomic.Int64
	// The writer names this server in its batches. It changes when a batch is given up, so that
	// the batch's claims, should it still be stored, count as another server's.
	writer atomic.Int32
	// The database checks claims against other writers, and the rounds' goroutine against these.
	recentClaims store.RecentClaims

	wake        chan struct{} // has an element if a round is wanted
	watchdog    *time.Timer   // fires when no round has ended for too long
	checkpoints checkpointer
	cancel      context.CancelFunc
	running     sync.WaitGroup // the goroutines
	calls       sync.WaitGroup // of Append and CatchUp

	mu         sync.Mutex
	queue      []*request // the appends that are in no batch yet
	next       *round     // nil until someone waits for it
	current    *round     // it is tried again until it ends, or is given up
	batches    uint32
	stats      store.Stats
	closed     bool
	changed    chan struct{}   // closed when the log fails or heals
	connected  context.Context // its cause is the log's failure
	disconnect context.CancelCauseFunc
}

// A cursor is the last record that was read. If its batch changes, so has history.
type cursor struct{ pos, batch int64 }

// OpenLog is a [store.OpenFunc] for a database that holds a store, but for its logger and its result.
// The server takes no share of the work before [Log.Join].
func (d *Database) OpenLog(ctx context.Context, live store.Fold, newFold func() store.Fold, logger *slog.Logger) (*Log, error) {
	l := &Log{db: d, fold: live, logger: logger, wake: make(chan struct{}, 1), changed: make(chan struct{})}
	l.membership = newMembership(logger, l.requestRound)
	l.connected, l.disconnect = context.WithCancelCause(context.Background())
	l.writer.Store(rand.Int32())
	l.checkpoints.log, l.checkpoints.newFold = l, newFold
	start, err := l.checkpoints.load(ctx, live)
	if err != nil {
		return nil, d.explain(err)
	}
	l.readable.Store(&start)
	l.applied.Store(start.pos)
	if err := l.firstRound(ctx); err != nil {
		return nil, d.explain(err)
	}
	ctx, l.cancel = context.WithCancel(context.WithoutCancel(ctx))
	l.watchdog = time.AfterFunc(unavailableAfter, func() { l.fail(store.ErrUnavailable) })
	l.running.Go(func() { l.run(ctx) })
	l.running.Go(func() { l.listen(ctx) })
	return l, nil
}

// Append implements [store.Log].
func (l *Log) Append(ctx context.Context, key string, version uint64, data []byte, claims ...store.Claim) error {
	if err := store.CheckSize(key, data); err != nil {
		return err
	}
	r := newRequest(ctx, key, version, data, claims)
	if err := l.enter(ctx, func() { l.queue = append(l.queue, r) }); err != nil {
		return err
	}
	defer l.calls.Done()
	return <-r.result
}

// CatchUp implements [store.Log]. All who wait share one round.
func (l *Log) CatchUp(ctx context.Context) error {
	var r *round
	if err := l.enter(ctx, func() { r = l.nextRound() }); err != nil {
		return err
	}
	defer l.calls.Done()
	select {
	case <-r.done:
		return r.err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// enter calls enqueue under l.mu, and asks for a round. Unless it fails, the caller must call l.calls.Done.
func (l *Log) enter(ctx context.Context, enqueue func()) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.refusal(ctx); err != nil {
		return err
	}
	enqueue()
	l.calls.Add(1)
	l.requestRound()
	return nil
}

// refusal returns why the log takes no call. It needs l.mu.
func (l *Log) refusal(ctx context.Context) error {
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case l.closed:
		return store.ErrClosed
	}
	return context.Cause(l.connected)
}

func (l *Log) requestRound() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// Claim implements [store.Log].
func (l *Log) Claim(name string) store.Claim { return store.Claim{Name: name, Since: l.applied.Load()} }

// Writable implements [store.Log].
func (l *Log) Writable() (ok bool, changed <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.connected.Err() == nil, l.changed
}

// Connected implements [store.Cluster].
func (l *Log) Connected() context.Context {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.connected
}

// Stats implements [store.Log].
func (l *Log) Stats() store.Stats {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.stats
}

// fail refuses all who wait, and all who come before the next round that ends.
func (l *Log) fail(cause error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch before := context.Cause(l.connected); {
	case before == nil:
		l.notifyChange()
	case errors.Is(cause, store.ErrUnavailable) || errors.Is(before, cause):
		return
	default: // the cause has become known
		l.connected, l.disconnect = context.WithCancelCause(context.Background())
	}
	l.disconnect(cause)
	l.writer.Store(rand.Int32())
	for _, r := range l.queue {
		r.result <- cause
	}
	l.current.end(cause)
	l.next.end(cause)
	l.queue, l.current, l.next = nil, nil, nil
	l.logFailure(cause)
}

func (l *Log) logFailure(cause error) {
	switch {
	case errors.Is(cause, store.ErrUnavailable):
		l.logger.Error("the database does not answer or takes no records, or this server stood still; calls are refused until that has passed")
	case errors.Is(cause, store.ErrForked):
		l.logger.Error("the history has forked: the database lacks records that it had acknowledged, as when a standby that lagged is promoted. "+
			"Calls are refused. To lose nothing, stop the standby and bring the old primary back; this server then goes on by itself. "+
			"To accept the loss, restart every server", "position", l.applied.Load())
	default:
		l.logger.Error("the log cannot be followed, so calls are refused; "+foldAdvice, "err", cause)
	}
}

// heal needs l.mu.
func (l *Log) heal() {
	if l.connected.Err() != nil {
		l.connected, l.disconnect = context.WithCancelCause(context.Background())
		l.notifyChange()
		l.logger.Info("the database is back")
	}
}

func (l *Log) notifyChange() {
	close(l.changed)
	l.changed = make(chan struct{})
}

// Close implements [store.Log]. It leaves the Database open.
func (l *Log) Close() error {
	l.mu.Lock()
	l.closed = true
	l.mu.Unlock()
	l.calls.Wait()
	l.cancel()
	l.running.Wait()
	l.watchdog.Stop()
	return nil
}
