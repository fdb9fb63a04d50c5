package journal

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/gamesd/gamesd/server/internal/store"
)

// A batch is the appends that share one frame and one fsync. The first to join
// it is its leader and commits it, once the batch before is done, so that an
// appender who is alone never waits for another goroutine.
type batch struct {
	*frameBuilder
	claims   []store.Claim
	previous *batch
	closed   bool // nobody else may join
	done     chan struct{}
	err      error
}

// Append implements store.Log.
func (j *Journal) Append(ctx context.Context, key string, version uint64, data []byte, claims ...store.Claim) error {
	if err := store.CheckSize(key, data); err != nil {
		return err
	}
	b, leads, err := j.join(ctx, key, version, data, claims)
	if err != nil {
		return err
	}
	if leads {
		j.lead(b)
	}
	<-b.done
	return b.err
}

// join adds a record to the newest batch, or begins a batch that the caller must lead.
// From then on the append cannot be cancelled.
func (j *Journal) join(ctx context.Context, key string, version uint64, data []byte, claims []store.Claim) (b *batch, leads bool, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for earlier := j.rival(key, claims); earlier != nil; earlier = j.rival(key, claims) {
		j.mu.Unlock()
		<-earlier.done
		j.mu.Lock()
	}
	newest := j.index.get(key)
	switch {
	case ctx.Err() != nil:
		return nil, false, context.Cause(ctx)
	case j.closed:
		return nil, false, store.ErrClosed
	case j.failure != nil:
		return nil, false, j.failure
	case newest.version != version || j.recentClaims.Lost(claims):
		return nil, false, store.ErrConflict
	}
	b = j.newest
	if leads = b == nil || b.closed || !b.hasRoom(data); leads {
		b = &batch{frameBuilder: j.spare, previous: j.newest, done: make(chan struct{})}
		if b.frameBuilder == nil {
			b.frameBuilder = newFrameBuilder()
		}
		j.newest, j.spare = b, nil
	}
	b.add(key, newest, data)
	j.pending[key], b.claims = b, append(b.claims, claims...)
	for _, claim := range claims {
		j.pendingClaims[claim.Name] = b
	}
	return b, leads, nil
}

// rival returns an unfinished batch that has the key or one of the claims, or nil. It needs j.mu.
func (j *Journal) rival(key string, claims []store.Claim) *batch {
	for _, claim := range claims {
		if b := j.pendingClaims[claim.Name]; b != nil {
			return b
		}
	}
	return j.pending[key]
}

func (j *Journal) lead(b *batch) {
	if b.previous != nil {
		<-b.previous.done
		b.previous = nil
		// Others are appending too. Let those that are ready to run join first:
		// an fsync costs as much CPU time as dozens of appends.
		runtime.Gosched()
	}
	j.mu.Lock()
	b.closed, b.err = true, j.failure
	if b.err == nil {
		j.writingSince = time.Now()
	}
	j.mu.Unlock()
	if b.err == nil {
		if err := j.commit(b.frameBuilder); err != nil {
			j.cfg.Logger.Error("the journal has failed and takes no more changes; mend the cause and restart", "err", err)
			b.err = fmt.Errorf("%w: %w", store.ErrFailed, err)
		}
	}
	j.finish(b)
}

// commit makes a frame durable, then readable, then known to the fold.
func (j *Journal) commit(d *frameBuilder) error {
	if j.writer.full() {
		if err := j.writer.rotate(); err != nil {
			return err
		}
		defer j.checkpoints.notifySealed(j.writer.end.segment)
	}
	at, began := j.writer.end, time.Now()
	if err := j.writer.append(d.finish(at)); err != nil {
		return err
	}
	took := time.Since(began)

	j.mu.Lock()
	for _, r := range d.records {
		j.index.swap(r.key, head{r.version, at.plus(r.start)})
	}
	j.stats.Records += uint64(len(d.records))
	j.stats.Batches++
	j.stats.Bytes += uint64(len(d.frame))
	j.stats.SyncTime += took
	j.ends.advance(j.writer.end, j.index.records)
	j.mu.Unlock()

	for _, r := range d.records {
		if err := store.Apply(j.cfg.Fold, store.Record{Key: r.key, Version: r.version, Data: d.frame[r.data:r.end:r.end]}); err != nil {
			return err
		}
	}
	return nil
}

// maxSpare keeps one huge record from pinning its buffer.
const maxSpare = 256 << 10

func (j *Journal) finish(b *batch) {
	j.mu.Lock()
	for _, r := range b.records {
		delete(j.pending, r.key)
	}
	for _, claim := range b.claims {
		delete(j.pendingClaims, claim.Name)
	}
	j.recentClaims.Add(b.claims, j.finished.Add(1))
	if j.newest == b {
		j.newest = nil
	}
	if b.err != nil && j.failure == nil {
		j.failure = b.err
		close(j.failed)
	}
	if j.failure == nil {
		j.writingSince = time.Time{}
	}
	if cap(b.frame) <= maxSpare {
		b.reset()
		j.spare = b.frameBuilder
	}
	j.mu.Unlock()
	close(b.done)
}
