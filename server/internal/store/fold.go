package store

import (
	"encoding"
	"errors"
	"fmt"
)

// ErrCheckpointVersion means that a checkpoint is sound, but of a release whose folds differ.
var ErrCheckpointVersion = errors.New("it is from another release, so it is made anew")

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

// Apply is fold.Apply, with a panic turned into an error: a log whose fold has failed must
// still answer the appends that wait.
func Apply(fold Fold, r Record) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
		if err != nil {
			err = fmt.Errorf("record %d of %s cannot be applied: %w", r.Version, r.Key, err)
		}
	}()
	return fold.Apply(r)
}
