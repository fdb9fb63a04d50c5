package journal

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"

	"github.com/gamesd/gamesd/server/internal/store/disk"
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

func TestAppendChecksItsArguments(t *testing.T) {
	j := onDisk(t, 0).open(t)
	must(t, j.Append("k", 0, nil))
	for _, version := range []uint64{0, 2} {
		if err := j.Append("k", version, nil); !errors.Is(err, ErrConflict) {
			t.Errorf("at version %d: %v", version, err)
		}
	}
	for key, size := range map[string]int{"": 0, strings.Repeat("k", maxKey+1): 0, "big": maxData + 1} {
		if err := j.Append(key, 0, make([]byte, size)); err == nil {
			t.Errorf("a key of %d bytes with %d of data was accepted", len(key), size)
		}
	}
	if records, err := j.Read("unknown"); records != nil || err != nil {
		t.Errorf("an unknown key: %v, %v", records, err)
	}
	must(t, j.Close())
	if err := j.Append("k", 1, nil); !errors.Is(err, ErrClosed) {
		t.Errorf("after Close: %v", err)
	}
}

func TestLargestRecordsAtOnce(t *testing.T) {
	cfg := onDisk(t, 0).config()
	cfg.Fold, cfg.NewFold = new(countingFold), newCountingFold
	j, err := Open(cfg)
	must(t, err)
	data := bytes.Repeat([]byte{7}, maxData)
	keys := []string{strings.Repeat("a", maxKey), "b", "c"}
	var wg sync.WaitGroup
	for _, key := range keys {
		wg.Go(func() {
			if err := j.Append(key, 0, data); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	must(t, j.Close())
	j, err = Open(cfg)
	must(t, err)
	defer j.Close()
	for _, key := range keys {
		if r, _, err := j.Last(key); err != nil || !bytes.Equal(r.Data, data) {
			t.Errorf("%.5s: %d bytes, %v", key, len(r.Data), err)
		}
	}
}

func TestOneRacerWinsAndTheLosersSeeItsRecord(t *testing.T) {
	const racers, rounds = 8, 50
	f := onDisk(t, 2000)
	j := f.open(t)
	var wg sync.WaitGroup
	for racer := range racers {
		wg.Go(func() {
			key := testKeys[racer%2]
			for version := range uint64(rounds) {
				err := j.Append(key, version, []byte{byte(racer)})
				records, _ := j.Read(key)
				if err != nil && !errors.Is(err, ErrConflict) || uint64(len(records)) <= version {
					t.Errorf("after %v at version %d, the key has %d records", err, version, len(records))
					return
				}
				r := records[version]
				if won := r.Data[0] == byte(racer); won != (err == nil) || !slices.Contains(f.fold.all(), line(r)) {
					t.Errorf("racer %d was told %v, and %s is unapplied or says otherwise", racer, err, line(r))
				}
			}
		})
	}
	wg.Wait()
	if got := j.Stats().Records; got != 2*rounds {
		t.Errorf("%d records, want %d", got, 2*rounds)
	}
}

// countingFold is a fold that only counts.
type countingFold uint64

func newCountingFold() Fold { return new(countingFold) }

func (n *countingFold) Apply(Record) error             { *n++; return nil }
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
	for n := range int32(2) { // the next segment's draft, then the segment itself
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
