package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/gamesd/gamesd/server/internal/store"
)

// A page is at most so many rows, and takes no more once it has so many bytes.
const maxPageRows, maxPageBytes = 2000, 8 << 20

// readStatement returns the cursor's row and a page of those after it. If there are any, its message
// makes the commit wait for the disk and the standby, which covers every row that it has read.
const readStatement = `
SELECT pos, batch, key, version, data,
  CASE WHEN pos > $1 THEN (SELECT pg_logical_emit_message(true, 'gamesd', '')) END
FROM (
  SELECT *, sum(length(data)) OVER (ORDER BY pos ROWS UNBOUNDED PRECEDING) - length(data) AS bytes_before
  FROM (SELECT pos, batch, key, version, CASE WHEN pos > $1 THEN data ELSE '' END AS data FROM gamesd.records WHERE pos >= $1 ORDER BY pos LIMIT $2) AS next
) AS page
WHERE bytes_before < $3 ORDER BY pos`

type row struct {
	cursor
	store.Record
}

// readPage returns the durable records after a cursor, and whether more may follow.
func readPage(ctx context.Context, conn *pgx.Conn, after cursor) (page []row, more bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, statementTimeout)
	defer cancel()
	size := 0
	err = durably(conn, func() error {
		var r row
		rows, _ := conn.Query(ctx, readStatement, after.pos, maxPageRows, maxPageBytes) // its error comes again below
		_, err := pgx.ForEachRow(rows, []any{&r.pos, &r.batch, &r.Key, &r.Version, &r.Data, nil}, func() error {
			page, size = append(page, r), size+len(r.Data)
			return nil
		})
		return err
	})
	switch {
	case err != nil:
		return nil, false, err
	case len(page) == 0 || page[0].cursor != after:
		return nil, false, store.ErrForked
	}
	return page[1:], len(page) == maxPageRows || size >= maxPageBytes, nil
}

// follow applies all the records that are new, and reports whether any was of the batch.
func (l *Log) follow(ctx context.Context, conn *pgx.Conn, b *batch) (stored bool, err error) {
	for more := true; more; {
		var page []row
		if page, more, err = readPage(ctx, conn, *l.readable.Load()); err != nil || len(page) == 0 {
			return stored, err
		}
		last := page[len(page)-1].cursor
		l.readable.Store(&last)
		for _, r := range page {
			if err := store.Apply(l.fold, r.Record); err != nil {
				return stored, foldError{err}
			}
			stored = b.note(r, &l.recentClaims) || stored
		}
		l.applied.Store(last.pos)
	}
	return stored, nil
}
