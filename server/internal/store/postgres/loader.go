package postgres

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/certs"
)

// A Loader fills a new store.
type Loader struct {
	// TLSFiles takes the certificates and their keys.
	TLSFiles certs.Folder

	tx    pgx.Tx
	last  cursor
	rows  [][]any // that have yet to be sent
	bytes int
}

// Load makes a store in a database that holds none, and has fill fill it. It is one transaction:
// if it fails, the database is as it was.
func (d *Database) Load(ctx context.Context, fill func(*Loader) error) error {
	return d.withSchemaLock(ctx, func(tx pgx.Tx, exists bool) error {
		if exists {
			return fmt.Errorf("%s is not empty: it holds a store, and a restore never overwrites. Name a new database or, to give up all that this one holds, stop its servers and run DROP SCHEMA gamesd CASCADE in it", d)
		}
		if err := d.createStore(ctx, tx); err != nil {
			return err
		}
		// A batch of its own lets a server that still runs on an earlier store see that this is another.
		l := &Loader{TLSFiles: tlsFiles{d, tx}, tx: tx, last: cursor{batch: rand.Int64()}}
		if err := fill(l); err != nil {
			return err
		}
		return l.flush(ctx)
	})
}

// AddRecord adds the next record of the log.
func (l *Loader) AddRecord(ctx context.Context, r store.Record) error {
	l.last.pos++
	l.rows = append(l.rows, []any{l.last.pos, l.last.batch, int64(r.Version), r.Key, append([]byte{}, r.Data...)})
	if l.bytes += len(r.Key) + len(r.Data); l.bytes < maxBatchBytes {
		return nil
	}
	return l.flush(ctx)
}

func (l *Loader) flush(ctx context.Context) error {
	_, err := l.tx.CopyFrom(ctx, pgx.Identifier{"gamesd", "records"}, []string{"pos", "batch", "version", "key", "data"}, pgx.CopyFromRows(l.rows))
	l.rows, l.bytes = l.rows[:0], 0
	return err
}

// AddDowntime adds the pauses. The last is empty, and the first server to start makes it last until then.
func (l *Loader) AddDowntime(ctx context.Context, d cluster.Downtime) error {
	if d.LastSeen.IsZero() {
		d.LastSeen = time.Now()
	}
	pauses := d.Pauses.With(cluster.Pause{From: d.LastSeen, Until: d.LastSeen})
	_, err := l.tx.CopyFrom(ctx, pgx.Identifier{"gamesd", "pauses"}, []string{"start", "finish"},
		pgx.CopyFromSlice(len(pauses), func(i int) ([]any, error) { return []any{pauses[i].From, pauses[i].Until}, nil }))
	return err
}

// AddSave adds a save.
func (l *Loader) AddSave(ctx context.Context, key store.SaveKey, data []byte) error {
	_, err := l.tx.Exec(ctx, writeSave, key.Player, key.Game, data, 0)
	return err
}
