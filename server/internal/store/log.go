// Package store is the boundary between the server and its storage: a [Log] of
// records, [Saves], and the [Cluster] of servers that share them. The packages below it
// implement them on flat files and on PostgreSQL, and package storetest checks any
// implementation against the contracts stated here.
package store

import (
	"context"
	"fmt"
	"time"
)

// Format is the version of what this release stores, on files and in a database.
const Format = 3

// The limits of a record, in bytes.
const (
	MaxKeySize  = 255
	MaxDataSize = 4 << 20
)

// A Record is one entry in the history of a key.
type Record struct {
	Key     string // not empty; the caller keeps it to printable UTF-8
	Version uint64 // counts the key's records, from 1
	Data    []byte
}

// CheckSize fails for a record that is past the limits.
func CheckSize(key string, data []byte) error {
	if len(key) == 0 || len(key) > MaxKeySize || len(data) > MaxDataSize {
		return fmt.Errorf("a record needs a key of 1 to %d bytes and at most %d of data, not %d and %d", MaxKeySize, MaxDataSize, len(key), len(data))
	}
	return nil
}

// An OpenFunc opens a log. Before it returns, it brings live, which is empty, up
// to date; from then on the log applies each new record to it. The log never
// marshals live. It builds its checkpoints in empty folds from newFold.
type OpenFunc func(ctx context.Context, live Fold, newFold func() Fold) (Log, error)

// A Log is a durable sequence of records in one total order. It knows nothing of
// what they hold. It is safe for concurrent use, and other servers may share it.
//
// A method that gives up because its context has ended returns the context's cause.
type Log interface {
	// Append adds a record to a key that has exactly version records, unless one of the
	// claims is lost. It returns nil once the record is durable, readable and applied
	// to the fold, and [ErrConflict] once the same holds for the record that came first.
	//
	// After [ErrFailed] the record may or may not be stored. After any other error,
	// the context's included, it is not.
	Append(ctx context.Context, key string, version uint64, data []byte, claims ...Claim) error

	// Claim returns a claim. Call it before reading from the fold that the name is free.
	Claim(name string) Claim

	// Read returns a key's records, oldest first, and none for an unknown key. It has all
	// that the fold has been given, and none that is not durable.
	Read(ctx context.Context, key string) ([]Record, error)

	// Last returns a key's newest record, and whether it has any.
	Last(ctx context.Context, key string) (Record, bool, error)

	// CatchUp returns once the fold has every record that any server sharing the
	// log had acknowledged before the call.
	CatchUp(ctx context.Context) error

	// Now returns the time by the clock that all who share the log go by.
	Now() time.Time

	// Writable reports whether appends can succeed, and returns a channel that is
	// closed when that changes. It does not block, and a fold may call it.
	Writable() (ok bool, changed <-chan struct{})

	// Stats returns the log's counters.
	Stats() Stats

	// Close waits for the appends under way; later reads and appends get
	// [ErrClosed]. It may be called more than once.
	Close() error
}

// Stats counts what a Log has done since it was opened.
type Stats struct {
	Records     uint64
	Batches     uint64 // groups of records that were made durable together
	Bytes       uint64
	SyncTime    time.Duration // spent writing batches and making them durable
	Checkpoints uint64
	DamageMet   uint64 // by reads, and in building checkpoints
}
