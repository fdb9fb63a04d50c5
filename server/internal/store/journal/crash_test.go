package journal

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/simdisk"
	"github.com/gamesd/gamesd/server/internal/store"
)

func simulated(seed uint64, segmentSize int64) (*fixture, *simdisk.Disk) {
	d := simdisk.New(seed)
	return &fixture{fs: d, dir: "/data/journal", segmentSize: segmentSize}, d
}

// A simulation runs one process after another on a disk that fails.
type simulation struct {
	*fixture
	ctx   context.Context
	disk  *simdisk.Disk
	rng   *rand.Rand
	shown []string        // all that a fold has ever been told, in order
	sent  map[string]bool // all that was ever given to Append
}

// runProcess opens the journal, appends until that fails, and stops.
func (s *simulation) runProcess(appends int) error {
	defer s.disk.Restart()
	j, err := Open(s.config())
	if err != nil {
		if s.disk.Triggered() && !isDamage(err) {
			return nil
		}
		return err
	}
	defer j.Close()
	synctest.Wait() // The checkpointer takes its steps at a fixed place.
	if err := s.verify(j); err != nil {
		return err
	}
	for range appends {
		if !s.append(j) {
			break
		}
	}
	return s.verify(j)
}

func (s *simulation) append(j *Journal) bool {
	r := store.Record{Key: testKeys[s.rng.IntN(len(testKeys))], Data: make([]byte, s.rng.IntN(40))}
	for i := range r.Data {
		r.Data[i] = byte(s.rng.IntN(3)) // Zeros must not be taken for padding.
	}
	r.Version = j.index.get(r.Key).version + 1
	s.sent[line(r)] = true
	err := j.Append(s.ctx, r.Key, r.Version-1, r.Data)
	synctest.Wait()
	if err == nil {
		s.shown = append(s.shown, line(r))
	}
	return err == nil
}

// verify checks that nothing shown is lost or moved, and nothing is made up.
func (s *simulation) verify(j *Journal) error {
	got := s.fold.all()
	if len(got) < len(s.shown) || !slices.Equal(got[:len(s.shown)], s.shown) {
		return fmt.Errorf("the fold holds %q, but %q was shown before", got, s.shown)
	}
	if i := slices.IndexFunc(got, func(l string) bool { return !s.sent[l] }); i >= 0 {
		return fmt.Errorf("nobody sent %q", got[i])
	}
	s.shown = got
	read, err := readAll(s.ctx, j, testKeys)
	if err != nil && s.disk.Triggered() && !isDamage(err) {
		return nil
	}
	if err != nil || !slices.Equal(read, sorted(got)) {
		return fmt.Errorf("read %q (%w), but the fold holds %q", read, err, got)
	}
	return nil
}

// run has a first fault strike at the given step, and two more at random.
func (s *simulation) run(fault simdisk.Fault, step int) (triggered bool, err error) {
	s.disk.Schedule(fault, step)
	if err := s.runProcess(10); err != nil {
		return true, err
	}
	triggered = s.disk.Triggered()
	for range 2 {
		s.disk.Schedule(simdisk.Faults[s.rng.IntN(len(simdisk.Faults))], s.rng.IntN(30))
		if err := s.runProcess(s.rng.IntN(4)); err != nil {
			return true, err
		}
	}
	s.disk.Reboot()
	s.disk.Schedule(0, 0)
	if err := s.runProcess(1); err != nil {
		return true, err
	}
	result, err := Scan(s.fs, s.dir, func(store.Record) error { return nil })
	if err != nil || len(result.Damage) > 0 || result.Records != len(s.shown) {
		return true, fmt.Errorf("a scan finds %+v (%w), want %d records", result, err, len(s.shown))
	}
	return triggered, nil
}

// simulate has every fault strike at every step, and returns the first loss.
func simulate(t *testing.T, seeds uint64, omit func(path string) bool) (err error) {
	synctest.Test(t, func(t *testing.T) {
		for seed := range seeds {
			for _, fault := range simdisk.Faults {
				for step, triggered := 0, true; triggered; step++ {
					runSeed := seed<<20 | uint64(fault)<<16 | uint64(step)
					s := &simulation{ctx: t.Context(), rng: rand.New(rand.NewPCG(runSeed, 1)), sent: map[string]bool{}}
					s.fixture, s.disk = simulated(runSeed, 200)
					s.disk.OmitSyncs(omit)
					if triggered, err = s.run(fault, step); err != nil {
						err = fmt.Errorf("seed %d, %v at step %d: %w", seed, fault, step, err)
						return
					}
				}
			}
		}
	})
	return err
}

func TestNothingShownIsLostInAnyFault(t *testing.T) {
	must(t, simulate(t, *seeds, nil))
}

func TestSimulationNoticesAMissingSync(t *testing.T) {
	for _, suffix := range []string{segmentSuffix, segmentSuffix + ".0" + disk.TempSuffix, "journal", "data"} {
		if simulate(t, 1, func(path string) bool { return strings.HasSuffix(path, suffix) }) == nil {
			t.Errorf("nothing was lost without the syncs of *%s", suffix)
		}
	}
}

func TestFailureEndsAppendsButNotReads(t *testing.T) {
	f, d := simulated(1, 0)
	j := f.open(t)
	fill(t, j, 3)
	want := f.fold.all()
	_, failed := j.Writable()
	d.Schedule(simdisk.FailedSync, 0)
	var wg sync.WaitGroup
	for i := range 9 {
		wg.Go(func() { wantError(t, j.Append(t.Context(), testKeys[i%3], 1, nil), store.ErrFailed) })
	}
	wg.Wait()
	<-failed
	f.wantRecords(t, j, want)
	wantError(t, j.Close(), store.ErrFailed)
}

type panickingFold struct{ countingFold }

func (*panickingFold) Apply(store.Record) error { panic("a bug") }

func TestPanicInTheFoldFailsTheJournal(t *testing.T) {
	f, _ := simulated(1, 0)
	cfg := f.config()
	cfg.Fold = &panickingFold{}
	j, err := Open(cfg)
	must(t, err)
	wantError(t, j.Append(t.Context(), "k", 0, nil), store.ErrFailed)
	wantError(t, j.Close(), store.ErrFailed)
}

// blockingFS is a file system whose files sync only when the test lets them.
type blockingFS struct {
	disk.FS
	pass chan struct{}
}

type blockingFile struct {
	disk.File
	fs *blockingFS
}

func (g *blockingFS) OpenWrite(path string) (disk.File, error) {
	f, err := g.FS.OpenWrite(path)
	return blockingFile{f, g}, err
}

func (f blockingFile) Sync() error {
	if f.fs.pass != nil {
		<-f.fs.pass
	}
	return f.File.Sync()
}

func TestAppendsShareAFrameAndShowNothingEarly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, d := simulated(1, 0)
		g := &blockingFS{FS: d}
		f.fs = g
		j := f.open(t)
		g.pass = make(chan struct{})
		results := make(chan error, 4)
		for _, key := range append([]string{"k"}, testKeys...) {
			go func() { results <- j.Append(t.Context(), key, 0, nil) }()
			synctest.Wait()
		}
		f.wantRecords(t, j, nil)
		if len(results) > 0 {
			t.Fatalf("Append returned %v before any sync", <-results)
		}
		close(g.pass)
		synctest.Wait()
		if stats := j.Stats(); stats.Records != 3 || stats.Batches != 2 {
			t.Errorf("%+v, want 3 records in 2 frames", stats)
		}
	})
}
