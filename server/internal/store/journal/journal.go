// Package journal implements store.Log on flat files: numbered segments of frames,
// each with a checksum, and a checkpoint. docs/journal.md has the format.
package journal

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
)

// Config says where a journal is and what follows it.
type Config struct {
	FS     disk.FS
	Dir    string
	Logger *slog.Logger
	// Fold is the live state, empty at first. The journal never marshals it.
	Fold store.Fold
	// NewFold returns an empty fold that shares nothing with the live one.
	// Checkpoints are built in it, in the background.
	NewFold func() store.Fold
	// SegmentSize is the size at which a new file is begun; 0 means 8 MiB.
	SegmentSize int64
}

// A Journal is a store.Log. The caller ensures that only one is open on a directory.
type Journal struct {
	cfg         Config
	writer      *writer // belongs to the leader of the oldest unfinished batch
	checkpoints *checkpointer
	ends        *endWriter
	damage      damageCount
	readers     chan struct{} // a semaphore of the reads that have a file open
	failed      chan struct{}
	closeOnce   func() error
	finished    atomic.Int64 // counts the batches that are done; claims go by it

	mu      sync.Mutex // never held across I/O or a call to the fold
	index   *index
	pending map[string]*batch // keys with a record on its way; at most one each
	newest  *batch            // nil when no batch is unfinished
	spare   *frameBuilder     // buffers of a finished batch, for the next
	stats   store.Stats
	failure error
	closed  bool

	pendingClaims map[string]*batch // as pending, by the claims' names
	recentClaims  store.RecentClaims

	writingSince time.Time // of the batch that is being committed, or that failed; zero if there is none
}

// A damageCount is how often some work on an open journal has met damage.
type damageCount struct{ atomic.Uint64 }

// note counts an error if it is damage, and returns it.
func (c *damageCount) note(err error) error {
	if _, damaged := errors.AsType[*store.DamageError](err); damaged {
		c.Add(1)
	}
	return err
}

// LastReady returns the latest time at which an append would not have had to wait for the
// disk: now, unless a write is under way or has failed.
func (j *Journal) LastReady() time.Time {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.writingSince.IsZero() {
		return time.Now()
	}
	return j.writingSince
}

// Writable implements store.Log. A failed write or fsync lasts until the journal is
// opened again, since the system may have dropped the data. Reads still work.
func (j *Journal) Writable() (ok bool, changed <-chan struct{}) {
	select {
	case <-j.failed:
		return false, nil
	default:
		return true, j.failed
	}
}

// CatchUp implements store.Log. It has nothing to do: a journal has one writer.
func (*Journal) CatchUp(context.Context) error { return nil }

// Claim implements store.Log.
func (j *Journal) Claim(name string) store.Claim {
	return store.Claim{Name: name, Since: j.finished.Load()}
}

// Now implements store.Log.
func (*Journal) Now() time.Time { return time.Now() }

// Stats implements store.Log. A batch is one frame, and one fsync.
func (j *Journal) Stats() store.Stats {
	j.mu.Lock()
	defer j.mu.Unlock()
	stats := j.stats
	stats.Checkpoints, stats.DamageMet = j.checkpoints.written.Load(), j.damage.Load()+j.checkpoints.damage.Load()
	return stats
}

// Close implements store.Log. A journal that has failed returns that failure.
func (j *Journal) Close() error { return j.closeOnce() }

func (j *Journal) close() error {
	j.mu.Lock()
	j.closed = true
	last := j.newest
	j.mu.Unlock()
	if last != nil {
		<-last.done
	}
	j.checkpoints.stop()
	j.ends.close()
	if j.failure != nil {
		_ = j.writer.file.Close()
		return j.failure
	}
	return j.writer.close()
}
