// Package store is the boundary between the server and its storage: a [Log] of
// records, and [Saves]. The packages below it implement both on flat files, and
// package storetest checks any implementation against the contracts stated here.
package store

import (
	"context"
	"encoding"
	"time"
)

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

// A Fold is state that is computed by applying all of a log's records in order.
// Its binary form lets a log keep checkpoints, and start from the newest.
// UnmarshalBinary must leave the fold unchanged when it fails.
type Fold interface {
	// Apply is called by one goroutine at a time, while appends wait: it must not
	// block, read or append. The record's Data is valid only during the call.
	Apply(Record) error
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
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
	// Append adds a record to a key that has exactly version records. It returns
	// nil once the record is durable, readable and applied to the fold, and
	// [ErrConflict] once the same holds for the record that was there first.
	//
	// After [ErrFailed] the record may or may not be stored. After any other error,
	// the context's included, it is not.
	Append(ctx context.Context, key string, version uint64, data []byte) error

	// Read returns a key's records, oldest first, and none for an unknown key.
	Read(ctx context.Context, key string) ([]Record, error)

	// Last returns a key's newest record, and whether it has any.
	Last(ctx context.Context, key string) (Record, bool, error)

	// CatchUp returns once the fold has every record that any server sharing the
	// log had acknowledged before the call.
	CatchUp(ctx context.Context) error

	// Writable reports whether appends can succeed, and returns a channel that is
	// closed when that changes. It does not block, and a fold may call it.
	Writable() (ok bool, changed <-chan struct{})

	// Stats returns the log's counters.
	Stats() Stats

	// Close waits for the appends under way; later reads and appends get
	// [ErrClosed]. It may be called more than once.
	Close() error
}

// Stats counts what a Log has written since it was opened.
type Stats struct {
	Records     uint64
	Batches     uint64 // groups of records that were made durable together
	Bytes       uint64
	SyncTime    time.Duration // spent writing batches and making them durable
	Checkpoints uint64
}
