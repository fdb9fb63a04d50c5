package postgres

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gamesd/gamesd/server/internal/store"
)

const (
	// statementTimeout ends the wait for a database that neither answers nor hangs up.
	statementTimeout = 5 * time.Second
	// unavailableAfter is how long callers wait for a database that is away. It is less than dropAfter
	// and resumeAfter together, so that they reach another server before their clocks run again.
	unavailableAfter = 2 * time.Second
	retryDelay       = 100 * time.Millisecond
)

// retry runs statements that may be repeated, until they work, are refused, or have failed for too long.
// They outlast ctx, since pgx drops the connection of a statement that is cancelled.
func (d *Database) retry(ctx context.Context, run func(context.Context, *pgx.Conn) error) error {
	for began := time.Now(); ctx.Err() == nil; sleep(ctx, retryDelay) {
		err := d.try(ctx, run)
		if err == nil {
			return nil
		}
		if refused := refusalOf(err); refused != nil {
			return errors.New("the database says: " + refused.Message)
		}
		d.inDoubt.Store(true)
		if ctx.Err() == nil && time.Since(began) > unavailableAfter {
			return fmt.Errorf("%w: %w", store.ErrUnavailable, err)
		}
	}
	return context.Cause(ctx)
}

func (d *Database) try(ctx context.Context, run func(context.Context, *pgx.Conn) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), statementTimeout)
	defer cancel()
	return d.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error { return run(ctx, conn.Conn()) })
}

// transientClasses begin the SQLSTATE codes of a lost connection, a server that has become a standby, a
// deadlock, and a statement or a server that was stopped.
var transientClasses = []string{"08", "25", "40", "57"}

// refusalOf returns the database's error if it has answered a statement, and would answer so again.
func refusalOf(err error) *pgconn.PgError {
	refused, answered := errors.AsType[*pgconn.PgError](err)
	if _, connecting := errors.AsType[*pgconn.ConnectError](err); connecting || !answered || slices.Contains(transientClasses, refused.Code[:2]) {
		return nil
	}
	return refused
}

// verify fails if a statement has failed, and the database still takes no record or no reader. A heartbeat alone
// would not show that: it has a connection of its own, and needs no room on the disk.
func (d *Database) verify(ctx context.Context, conn *pgx.Conn) error {
	if !d.inDoubt.Swap(false) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, statementTimeout)
	defer cancel()
	const trial = `BEGIN; INSERT INTO gamesd.records (pos, batch, version, key, data) VALUES (%[1]d, 0, %[1]d, '', ''); ROLLBACK`
	if _, err := conn.Exec(ctx, fmt.Sprintf(trial, -1-rand.Int64N(1<<62))); err != nil {
		return err
	}
	return d.pool.Ping(ctx)
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
