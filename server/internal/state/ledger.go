// Package state joins the journal to the folds over it: players, scores and
// lists of matches.
package state

import (
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/datfiles"
	"github.com/gamesd/gamesd/server/internal/state/listing"
	"github.com/gamesd/gamesd/server/internal/store/disk"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// Config says where a ledger is kept.
type Config struct {
	FS          disk.FS
	DataDir     string
	Logger      *slog.Logger
	SegmentSize int64 // 0 for the journal's default
}

// A Ledger is an open journal and its folds, which show every record whose
// Append has returned.
type Ledger struct {
	*Fold
	Journal *journal.Journal
}

// JournalDir returns where a data directory keeps its journal.
func JournalDir(dataDir string) string { return filepath.Join(dataDir, "journal") }

// Open opens the journal of a data directory, whose lock the caller holds.
func Open(c Config) (*Ledger, error) {
	if err := checkNotEmptied(c); err != nil {
		return nil, err
	}
	fold := NewFold()
	j, err := journal.Open(journal.Config{
		FS: c.FS, Dir: JournalDir(c.DataDir), Logger: c.Logger, SegmentSize: c.SegmentSize,
		Fold: fold, NewFold: func() journal.Fold { return NewFold() },
	})
	if err != nil {
		return nil, err
	}
	if fold.identity == nil {
		if err := createIdentity(j); err != nil {
			return nil, errors.Join(err, j.Close())
		}
		if fold.Players.Len() == 0 {
			c.Logger.Info("store created", "dir", c.DataDir)
		}
	}
	return &Ledger{fold, j}, nil
}

// checkNotEmptied refuses a journal that has lost all its files. Begun anew, it would
// let anyone register the old players' names, and load their saves.
func checkNotEmptied(c Config) error {
	dir := JournalDir(c.DataDir)
	if names, err := c.FS.List(dir); err == nil && len(names) == 0 && c.FS.IsDir(filepath.Join(c.DataDir, datfiles.PlayersDir)) {
		return fmt.Errorf("%s is empty, though players have files beside it: restore a backup, or delete that folder to begin a new store", dir)
	}
	return nil
}

func createIdentity(j *journal.Journal) error {
	key := make([]byte, 32)
	rand.Read(key)
	data, err := proto.Marshal(&stored.Identity{IdKey: key})
	if err != nil {
		return err
	}
	return j.Append(IdentityKey, 0, data)
}

// IDKey returns the secret with which match ids are made.
func (l *Ledger) IDKey() []byte { return l.identity.GetIdKey() }

// Failed reports whether a write has failed, after which nothing can change.
func (l *Ledger) Failed() bool {
	select {
	case <-l.Journal.Failed():
		return true
	default:
		return false
	}
}

// List returns one page of matches, and the token of the next. A finished match
// costs one read, of its last record.
func (l *Ledger) List(q listing.Query) ([]match.Summary, string, error) {
	page, err := l.Listing.List(q)
	if err != nil {
		return nil, "", err
	}
	summaries := page.Unfinished
	for _, id := range page.Finished {
		last, _, err := l.Journal.Last(id.Key())
		if err != nil {
			return nil, "", err
		}
		var r stored.Match
		if err := proto.Unmarshal(last.Data, &r); err != nil {
			return nil, "", fmt.Errorf("the last record of match %s: %w", id, err)
		}
		summaries = append(summaries, match.Summary{ID: id}.After(&r))
	}
	return summaries, page.Next, nil
}
