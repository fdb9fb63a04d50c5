package postgres

import (
	"context"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gamesd/gamesd/server/internal/store"
)

// A batch is at most so many records, and takes no more once it has so many bytes.
const maxBatchRecords, maxBatchBytes = 1000, 1 << 20

// lockStatement begins each transaction that appends or beats. Positions are given out under the
// lock, so they become visible in order. Its commit waits for no disk, or the lock would be held
// meanwhile: readStatement does that.
const lockStatement = `
SELECT set_config('synchronous_commit', 'off', true), set_config('lock_timeout', '400ms', true), pg_advisory_xact_lock(` + appendLock + `)`

// appendStatement stores each record whose key is at its version and whose claims no other writer
// has taken. It stores none if the cursor ($2, $3) is gone. Sending it twice stores nothing twice.
const appendStatement = `
WITH head AS MATERIALIZED (
  SELECT (SELECT max(pos) FROM gamesd.records) AS pos, clock_timestamp() AS time, pg_notify('gamesd', ($1::bigint >> 32)::text)
  WHERE EXISTS (SELECT FROM gamesd.records WHERE pos = $2 AND batch = $3))
INSERT INTO gamesd.records (pos, batch, version, time, key, data, claims)
SELECT head.pos + new.number, $1, new.version, head.time, new.key, new.data, new.claims::bigint[]
FROM head, unnest($4::text[], $5::bigint[], $6::bytea[], $7::text[], $8::bigint[]) WITH ORDINALITY AS new (key, version, data, claims, since, number)
WHERE (new.version = 1 OR (SELECT true FROM gamesd.records WHERE key = new.key AND version = new.version - 1))
  AND (new.claims IS NULL OR (
    SELECT true FROM gamesd.records
    WHERE pos > new.since AND claims IS NOT NULL AND batch >> 32 <> $1 >> 32 AND claims && new.claims::bigint[] LIMIT 1) IS NULL)
ON CONFLICT (key, version) DO NOTHING`

// A request is one call of Append.
type request struct {
	ctx     context.Context
	key     string
	version int64 // that the record will have
	data    []byte
	claims  []store.Claim
	hashes  *string // of the claims' names, as an array's text
	since   int64   // of the oldest claim

	stored bool // its row has been read; it belongs to the log's goroutine
	result chan error
}

func newRequest(ctx context.Context, key string, version uint64, data []byte, claims []store.Claim) *request {
	// The data is copied, since a batch that is given up may still be on its way.
	r := &request{ctx: ctx, key: key, version: int64(version) + 1, data: append([]byte{}, data...), claims: claims, since: math.MaxInt64, result: make(chan error, 1)}
	if len(claims) > 0 {
		hashes := make([]string, len(claims))
		for i, claim := range claims {
			hash := fnv.New64a()
			hash.Write([]byte(claim.Name))
			hashes[i], r.since = strconv.FormatInt(int64(hash.Sum64()), 10), min(r.since, claim.Since)
		}
		r.hashes = new("{" + strings.Join(hashes, ",") + "}")
	}
	return r
}

// A batch is the appends of one transaction. It has at most one for each key, so a row with the
// batch's id shows which has won, and at most one for each claim.
type batch struct {
	id       int64
	requests []*request
	byKey    map[string]*request
}

// newBatch takes what fits from a queue, and returns the rest. It refuses those whose callers have
// left, and those that have lost a claim to an earlier batch.
func newBatch(id int64, queue []*request, recent *store.RecentClaims) (b batch, rest []*request) {
	b = batch{id: id, byKey: make(map[string]*request, min(len(queue), maxBatchRecords))}
	size, claimed := 0, map[string]bool{}
	isClaimed := func(c store.Claim) bool { return claimed[c.Name] }
	for _, r := range queue {
		switch {
		case r.ctx.Err() != nil:
			r.result <- context.Cause(r.ctx)
		case recent.Lost(r.claims):
			r.result <- store.ErrConflict
		case b.byKey[r.key] != nil || slices.ContainsFunc(r.claims, isClaimed) || len(b.requests) == maxBatchRecords || size >= maxBatchBytes:
			rest = append(rest, r)
		default:
			b.requests, b.byKey[r.key] = append(b.requests, r), r
			for _, claim := range r.claims {
				claimed[claim.Name] = true
			}
			size += len(r.data)
		}
	}
	return b, rest
}

func (b *batch) send(ctx context.Context, conn *pgx.Conn, at cursor) error {
	n := len(b.requests)
	if n == 0 {
		return nil
	}
	keys, versions, data, claims, since := make([]string, n), make([]int64, n), make([][]byte, n), make([]*string, n), make([]int64, n)
	for i, r := range b.requests {
		keys[i], versions[i], data[i], claims[i], since[i] = r.key, r.version, r.data, r.hashes, r.since
	}
	ctx, cancel := context.WithTimeout(ctx, statementTimeout)
	defer cancel()
	var transaction pgx.Batch
	transaction.Queue(lockStatement)
	transaction.Queue(appendStatement, b.id, at.pos, at.batch, keys, versions, data, claims, since)
	return conn.SendBatch(ctx, &transaction).Close()
}

// note marks the request that a row stores, and reports whether there is one.
func (b *batch) note(r row, recent *store.RecentClaims) bool {
	own := r.batch == b.id && b.byKey[r.Key] != nil
	if own {
		b.byKey[r.Key].stored = true
		recent.Add(b.byKey[r.Key].claims, r.pos)
	}
	return own
}

// answer gives every request the error or, if that is nil, its own result.
func (b *batch) answer(err error) {
	for _, r := range b.requests {
		if err == nil && !r.stored {
			r.result <- store.ErrConflict
		} else {
			r.result <- err
		}
	}
}

func (b *batch) count(stats *store.Stats) {
	for _, r := range b.requests {
		if r.stored {
			stats.Records++
			stats.Bytes += uint64(len(r.key) + len(r.data))
		}
	}
}
