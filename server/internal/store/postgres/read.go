package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/gamesd/gamesd/server/internal/store"
)

// These return a key's records up to the cursor ($2, $3), since later ones may not be durable. They
// return a row of nulls if there are none, and no row if the cursor is gone.
const (
	keyRecords = `
SELECT r.version, r.data FROM gamesd.records AS cursor LEFT JOIN LATERAL (
  SELECT version, data FROM gamesd.records WHERE key = $1 AND pos + 0 <= $2 ` // the sum keeps the planner on the key's index
	atCursor = `) AS r ON true WHERE cursor.pos = $2 AND cursor.batch = $3 ORDER BY r.version`

	allOfKey  = keyRecords + atCursor
	lastOfKey = keyRecords + `ORDER BY version DESC LIMIT 1` + atCursor
)

// Read implements [store.Log].
func (l *Log) Read(ctx context.Context, key string) ([]store.Record, error) {
	return l.readKey(ctx, allOfKey, key)
}

// Last implements [store.Log].
func (l *Log) Last(ctx context.Context, key string) (store.Record, bool, error) {
	records, err := l.readKey(ctx, lastOfKey, key)
	if len(records) == 0 {
		return store.Record{}, false, err
	}
	return records[0], true, nil
}

func (l *Log) readKey(ctx context.Context, statement, key string) (records []store.Record, err error) {
	l.mu.Lock()
	err = l.refusal(ctx)
	l.mu.Unlock()
	if err != nil {
		return nil, err
	}
	at, forked := l.readable.Load(), false
	err = l.db.retry(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		var version *uint64
		var data []byte
		records = nil
		rows, _ := conn.Query(ctx, statement, key, at.pos, at.batch) // its error comes again below
		read, err := pgx.ForEachRow(rows, []any{&version, &data}, func() error {
			if version != nil {
				records = append(records, store.Record{Key: key, Version: *version, Data: data})
			}
			return nil
		})
		forked = read.RowsAffected() == 0
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case forked:
		return nil, store.ErrForked
	}
	return records, nil
}
