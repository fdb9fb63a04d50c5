// Package journal is one ordered, durable log of records under keys. It can
// append to a key that is still at a given version, fold all records in order,
// and read back one key. It knows nothing of what the records hold.
package journal

import (
	"encoding"
	"log/slog"
	"sync"
	"time"

	"github.com/gamesd/gamesd/server/internal/store/disk"
)

// A Record is one entry in the history of a key.
type Record struct {
	Key     string
	Version uint64 // from 1, per key
	Data    []byte
}

// A Fold is state that follows from all records in order. Apply is called by
// one goroutine at a time, and the record's Data is valid only during the call.
// UnmarshalBinary must leave the fold unchanged when it fails.
type Fold interface {
	Apply(Record) error
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

// Config says where a journal is and what follows it.
type Config struct {
	FS     disk.FS
	Dir    string
	Logger *slog.Logger
	// Fold is the live state, empty at first. The journal never marshals it.
	Fold Fold
	// NewFold returns an empty fold that shares nothing with the live one.
	// Checkpoints are built in it, in the background.
	NewFold func() Fold
	// SegmentSize is the size at which a new file is begun; 0 means 8 MiB.
	SegmentSize int64
}

// Stats counts what a journal has written since it was opened.
type Stats struct {
	Records     uint64
	Frames      uint64 // one fsync each
	Bytes       uint64
	SyncTime    time.Duration // spent writing and syncing frames
	Checkpoints uint64
}

// A Journal is safe for concurrent use. The caller sees to it that only one is
// open on a directory.
type Journal struct {
	cfg         Config
	writer      *writer // belongs to the leader of the oldest unfinished batch
	checkpoints *checkpointer
	readers     chan struct{} // a place for each read that has a file open
	failed      chan struct{}
	closeOnce   func() error

	mu      sync.Mutex // never held across I/O or a call to the fold
	index   *index
	pending map[string]*batch // keys with a record on its way; at most one each
	newest  *batch            // nil when no batch is unfinished
	spare   *frameBuilder     // buffers of a finished batch, for the next
	stats   Stats
	failure error
	closed  bool
}

// Failed is closed once a write or an fsync has failed. From then on every
// Append returns ErrFailed, and reads still work.
func (j *Journal) Failed() <-chan struct{} { return j.failed }

// Stats returns the counters as they stand.
func (j *Journal) Stats() Stats {
	j.mu.Lock()
	defer j.mu.Unlock()
	stats := j.stats
	stats.Checkpoints = j.checkpoints.written.Load()
	return stats
}

// Close lets the appends under way finish and marks the stop as clean. It may
// be called more than once. A journal that has failed returns that failure.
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
	if j.failure != nil {
		_ = j.writer.file.Close()
		return j.failure
	}
	return j.writer.close()
}
