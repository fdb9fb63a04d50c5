package journal

import (
	"fmt"
	"os"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
)

func TestRecordsOutliveTheJournal(t *testing.T) {
	for _, segmentSize := range []int64{0, 1, 300} {
		synctest.Test(t, func(t *testing.T) {
			f := onDisk(t, segmentSize)
			var want []string
			for range 3 {
				j := f.open(t)
				f.wantRecords(t, j, want)
				fill(t, j, 20)
				want = f.fold.all()
				f.wantRecords(t, j, want)
				synctest.Wait()
				must(t, j.Close())
			}
			if len(want) != 60 || f.log.Len() > 0 {
				t.Errorf("%d records, and the log %q", len(want), f.log)
			}
			if used := f.fold.restored > 0; used != (segmentSize != 0) {
				t.Errorf("segments of %d bytes: checkpoint used: %v", segmentSize, used)
			}
		})
	}
}

// countingFold is a fold that only counts.
type countingFold uint64

func newCountingFold() store.Fold { return new(countingFold) }

func (n *countingFold) Apply(store.Record) error       { *n++; return nil }
func (n *countingFold) MarshalBinary() ([]byte, error) { return fmt.Append(nil, *n), nil }

func (n *countingFold) UnmarshalBinary(b []byte) error {
	_, err := fmt.Sscan(string(b), n)
	return err
}

// outOfDescriptorsFS runs out of descriptors at the nth file that is opened for writing.
type outOfDescriptorsFS struct {
	disk.FS
	left atomic.Int32
}

func (s *outOfDescriptorsFS) OpenWrite(path string) (disk.File, error) {
	if s.left.Add(-1) == 0 {
		return nil, &os.PathError{Op: "open", Path: path, Err: syscall.EMFILE}
	}
	return s.FS.OpenWrite(path)
}

func TestRotationWaitsForAFreeDescriptor(t *testing.T) {
	for n := range int32(2) { // the next segment's temporary file, then the segment itself
		scarce := &outOfDescriptorsFS{FS: disk.OS}
		f := &fixture{fs: scarce, dir: t.TempDir(), segmentSize: 200}
		j := f.open(t)
		scarce.left.Store(n + 1)
		fill(t, j, 20)
		if scarce.left.Load() > 0 {
			t.Fatal("no rotation was tried")
		}
		want := f.fold.all()
		must(t, j.Close())
		f.wantRecords(t, f.open(t), want)
	}
}
