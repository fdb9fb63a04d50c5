package journal

import (
	"errors"
	"fmt"
)

var (
	// ErrConflict means that the key is not at the version that Append was given.
	ErrConflict = errors.New("the key is at another version")
	// ErrFailed means that a write has failed and the journal takes no more. The
	// record may or may not be there after a restart.
	ErrFailed = errors.New("the journal cannot be written")
	// ErrClosed means that Close has been called.
	ErrClosed = errors.New("the journal is closed")
	// ErrNewerFormat means that a later version of the program wrote the journal.
	ErrNewerFormat = errors.New("written by a newer gamesd")
)

// A DamageError says where a file does not hold what was written to it.
type DamageError struct {
	File   string
	Offset int64
	Reason string
}

// Finding states the damage without advice.
func (e *DamageError) Finding() string {
	return fmt.Sprintf("%s is damaged at offset %d: %s", e.File, e.Offset, e.Reason)
}

func (e *DamageError) Error() string {
	return e.Finding() + "; restore a backup, or stop the server and run `gamesd repair` to keep all that is readable"
}

func damaged(file string, offset int, reason string) *DamageError {
	return &DamageError{File: file, Offset: int64(offset), Reason: reason}
}
