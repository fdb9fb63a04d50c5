package postgres

import (
	"context"
	"errors"
	"io/fs"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/gamesd/gamesd/server/internal/store/certs"
)

// A querier is the pool, or a transaction.
type querier interface {
	Exec(ctx context.Context, sql string, arguments ...any) (pgconn.CommandTag, error)
	QueryRow(ctx context.Context, sql string, arguments ...any) pgx.Row
}

type tlsFiles struct {
	db *Database
	querier
}

// TLSFiles returns the folder in which all the servers keep their certificates.
func (d *Database) TLSFiles() certs.SharedFolder { return tlsFiles{d, d.pool} }

// ChangeTLSFiles calls change with the folder to itself, and keeps all that it writes or nothing.
func (d *Database) ChangeTLSFiles(ctx context.Context, change func(certs.Folder) error) error {
	return d.explain(d.withLock(ctx, tlsLock, func(tx pgx.Tx) error { return change(tlsFiles{d, tx}) }))
}

func (f tlsFiles) Read(ctx context.Context, name string) (data []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, statementTimeout)
	defer cancel()
	err = f.QueryRow(ctx, `SELECT data FROM gamesd.tls_files WHERE name = $1`, name).Scan(&data)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, fs.ErrNotExist
	}
	return data, f.db.explain(err)
}

func (f tlsFiles) Write(ctx context.Context, name string, data []byte) error {
	return f.change(ctx, `INSERT INTO gamesd.tls_files VALUES ($1, coalesce($2, ''::bytea)) ON CONFLICT (name) DO UPDATE SET data = excluded.data`, name, data)
}

func (f tlsFiles) Delete(ctx context.Context, name string) error {
	return f.change(ctx, `DELETE FROM gamesd.tls_files WHERE name = $1`, name)
}

func (f tlsFiles) change(ctx context.Context, statement string, arguments ...any) error {
	ctx, cancel := context.WithTimeout(ctx, statementTimeout)
	defer cancel()
	_, err := f.Exec(ctx, statement, arguments...)
	return f.db.explain(err)
}

func (tlsFiles) Location(name string) string {
	if name == "" {
		return "the table gamesd.tls_files"
	}
	return name + " in the table gamesd.tls_files"
}
