package datadir

import (
	"context"
	"fmt"
	"log/slog"
	"testing"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/simdisk"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/storetest"
)

func TestTheJournalIsALog(t *testing.T) {
	for _, segmentSize := range []int64{0, 2000} { // The small one brings rotations and checkpoints.
		t.Run(fmt.Sprint("SegmentSize=", segmentSize), func(t *testing.T) {
			storetest.TestLog(t, func(t *testing.T) storetest.Storage {
				fsys := &simdisk.FailingSync{FS: disk.OS}
				c := LogConfig{FS: fsys, DataDir: t.TempDir(), Logger: slog.New(slog.DiscardHandler), SegmentSize: segmentSize}
				return storetest.Storage{
					Open: func(ctx context.Context, live store.Fold, newFold func() store.Fold) (store.Log, error) {
						fsys.Broken.Store(false)
						return c.Open(ctx, live, newFold)
					},
					FailWrites: func() { fsys.Broken.Store(true) },
				}
			})
		})
	}
}

func TestTheFilesAreSaves(t *testing.T) {
	storetest.TestSaves(t, func(t *testing.T) store.Saves { return Saves{FS: disk.OS, DataDir: t.TempDir()} })
}
