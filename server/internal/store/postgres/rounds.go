package postgres

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gamesd/gamesd/server/internal/store"
)

// A round is a batch of appends, which may be empty, and the reading that follows it.
type round struct {
	batch batch
	done  chan struct{}
	err   error // set before done is closed
}

// end answers those who wait for a round, which may be nil. It needs the log's lock.
func (r *round) end(err error) {
	if r != nil {
		r.batch.answer(err)
		r.err = err
		close(r.done)
	}
}

// nextRound returns a round that has not begun. It needs l.mu.
func (l *Log) nextRound() *round {
	if l.next == nil {
		l.next = &round{done: make(chan struct{})}
	}
	return l.next
}

// firstRound brings the fold up to date, however long that takes.
func (l *Log) firstRound(ctx context.Context) error {
	conn, err := l.db.dial(ctx)
	if err != nil {
		return err
	}
	defer hangUp(conn)
	_, err = l.follow(ctx, conn, &batch{})
	if errors.As(err, new(foldError)) {
		return fmt.Errorf("%w: %s", err, foldAdvice)
	}
	if err != nil {
		return err
	}
	return l.beatIfDue(ctx, conn)
}

// A foldError is a record that the fold has refused. Nothing can follow it.
type foldError struct{ error }

const foldAdvice = "upgrade gamesd if a newer one uses this database, or else run `gamesd check` on it"

// run connects again and again, until ctx ends.
func (l *Log) run(ctx context.Context) {
	var reported string
	for ctx.Err() == nil {
		worked, err := l.runConnection(ctx)
		if fatal, ok := errors.AsType[foldError](err); ok {
			l.fail(fmt.Errorf("%w: %w", store.ErrFailed, fatal.error))
			return
		}
		if errors.Is(err, store.ErrForked) {
			l.fail(store.ErrForked)
			sleep(ctx, time.Second)
			l.db.last.Store(nil) // so that the old primary is found if it comes back
		} else if cause := l.db.explain(err).Error(); ctx.Err() == nil && (worked || cause != reported) {
			l.logger.Warn("connecting to the database again", "err", cause)
			reported = cause
		}
		l.db.inDoubt.Store(true)
		l.db.pool.Reset()
		if !worked {
			sleep(ctx, retryDelay)
		}
	}
}

// runConnection does rounds on one connection until that fails, and reports whether any has ended.
func (l *Log) runConnection(ctx context.Context) (worked bool, err error) {
	conn, err := l.db.dial(ctx)
	if err != nil {
		return false, err
	}
	defer hangUp(conn)
	for {
		switch err := l.doRound(ctx, conn); {
		case codeOf(err) == lockNotAvailable:
			if err := l.evictLockHolder(ctx, conn); err != nil {
				return worked, err
			}
			continue
		case err != nil:
			return worked, err
		}
		worked = true
		l.checkpoints.buildIfDue(ctx)
		select {
		case <-l.wake:
		case <-l.heartbeatDue():
		case <-ctx.Done():
			return worked, context.Cause(ctx)
		}
	}
}

func (l *Log) doRound(ctx context.Context, conn *pgx.Conn) error {
	r, began := l.beginRound(), time.Now()
	if err := r.batch.send(ctx, conn, *l.readable.Load()); err != nil {
		return err
	}
	stored, err := l.follow(ctx, conn, &r.batch)
	if err != nil {
		return err
	}
	if err := l.db.verify(ctx, conn); err != nil {
		return err
	}
	// The heartbeat comes before the answers, so that they show the pause if this round was late.
	if err := l.beatIfDue(ctx, conn); err != nil {
		return err
	}
	l.watchdog.Reset(unavailableAfter)

	l.mu.Lock()
	defer l.mu.Unlock()
	l.heal()
	if stored {
		l.stats.Batches++
		l.stats.SyncTime += time.Since(began)
	}
	if l.current == r {
		r.batch.count(&l.stats)
		r.end(nil)
		l.current = nil
	}
	return nil
}

// beginRound returns the round that a lost connection cut short, or else a new one.
func (l *Log) beginRound() *round {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.current == nil {
		l.current, l.next = l.nextRound(), nil
		l.batches++
		l.current.batch, l.queue = newBatch(int64(l.writer.Load())<<32|int64(l.batches), l.queue, &l.recentClaims)
	}
	if len(l.queue) > 0 || l.next != nil {
		l.requestRound()
	}
	return l.current
}

// evictLockHolder ends the session that holds the append lock, if it is waiting for its server,
// which must be frozen or cut off. Its transaction is then rolled back.
func (l *Log) evictLockHolder(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, statementTimeout)
	defer cancel()
	ended, err := conn.Exec(ctx, `
		SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
		WHERE locktype = 'advisory' AND (classid, objid, objsubid) = (`+appendLock+`, 2) AND granted
		  AND datname = current_database() AND wait_event IN ('ClientRead', 'ClientWrite')`)
	if ended.RowsAffected() > 0 {
		l.logger.Warn("ended the session of a server that stood still while it held the append lock")
	}
	return err
}

// listen asks for a round when another server has appended. Without it, a record would wait for
// the next heartbeat.
func (l *Log) listen(ctx context.Context) {
	for ctx.Err() == nil {
		if writable, _ := l.Writable(); writable {
			l.listenOnce(ctx)
		}
		sleep(ctx, retryDelay)
	}
}

// listenOnce reports no error, since the rounds' connection meets the same ones.
func (l *Log) listenOnce(ctx context.Context) {
	conn, err := l.db.dial(ctx)
	if err != nil {
		return
	}
	defer hangUp(conn)
	// A primary that is cut off says nothing, so this connection goes when the log fails.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(l.Connected(), cancel)()
	if _, err := conn.Exec(ctx, "LISTEN gamesd"); err != nil {
		return
	}
	for l.requestRound(); ; {
		notification, err := conn.WaitForNotification(ctx)
		if err != nil {
			return
		}
		if notification.Payload != strconv.Itoa(int(l.writer.Load())) {
			l.requestRound()
		}
	}
}
