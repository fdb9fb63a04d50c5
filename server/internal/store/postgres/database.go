// Package postgres is the store that several servers share: a [Log], with the [store.Cluster]
// of those who follow it, and [Saves], in the schema gamesd of one PostgreSQL database.
//
// No error or log line of this package holds the password.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gamesd/gamesd/server/internal/store"
)

const (
	// statementTimeout ends the wait for a database that neither answers nor hangs up.
	statementTimeout = 5 * time.Second
	// patience is how long callers wait for a database that is away, before they are refused.
	// It is less than dropAfter and resumeAfter together, so that they reach another server before
	// their clocks run again.
	patience   = 2 * time.Second
	retryDelay = 100 * time.Millisecond
)

// A Database is a pool of connections. It is safe for concurrent use.
type Database struct {
	pool *pgxpool.Pool
	name string
}

// Connect checks that the database at a URL answers. The caller must Close it.
func Connect(ctx context.Context, url string) (*Database, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	config.ConnConfig.OnNotice = noteWarning
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, err
	}
	d := &Database{pool: pool, name: nameOf(config.ConnConfig)}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, d.explain(err)
	}
	return d, nil
}

// Close waits for the statements under way.
func (d *Database) Close() { d.pool.Close() }

// String returns the database's [Name].
func (d *Database) String() string { return d.name }

// dial returns a connection from outside the pool, which the caller must hangUp.
func (d *Database) dial(ctx context.Context) (*pgx.Conn, error) {
	return pgx.ConnectConfig(ctx, d.pool.Config().ConnConfig)
}

func hangUp(conn *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.Background(), retryDelay)
	defer cancel()
	_ = conn.Close(ctx) // it closes the socket whatever else fails
}

// retry runs statements that may be repeated, until they work or patience has run out. They
// outlast ctx, since pgx drops the connection of a statement that is cancelled.
func (d *Database) retry(ctx context.Context, run func(context.Context, *pgx.Conn) error) error {
	for began := time.Now(); ctx.Err() == nil; {
		err := d.try(ctx, run)
		switch {
		case err == nil:
			return nil
		case ctx.Err() == nil && time.Since(began) > patience:
			return fmt.Errorf("%w: %w", store.ErrUnavailable, err)
		}
		sleep(ctx, retryDelay)
	}
	return context.Cause(ctx)
}

func (d *Database) try(ctx context.Context, run func(context.Context, *pgx.Conn) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), statementTimeout)
	defer cancel()
	return d.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error { return run(ctx, conn.Conn()) })
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

const warningKey = "warning"

func noteWarning(conn *pgconn.PgConn, notice *pgconn.Notice) {
	if notice.SeverityUnlocalized == "WARNING" {
		conn.CustomData()[warningKey] = notice.Message
	}
}

// durably runs a commit, and fails if that is not known to be on the standby. When its wait for
// the standby is cancelled, PostgreSQL reports success, with only a warning.
func durably(conn *pgx.Conn, commit func() error) error {
	notes := conn.PgConn().CustomData()
	delete(notes, warningKey)
	if err := commit(); err != nil {
		return err
	}
	if warning, ok := notes[warningKey].(string); ok {
		return errors.New(warning)
	}
	return nil
}
