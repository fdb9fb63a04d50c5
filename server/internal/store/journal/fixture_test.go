package journal

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
)

var seeds = flag.Uint64("seeds", 2, "how many seeds the crash simulation runs")

// history is a fold that remembers every record, in order.
type history struct {
	mu       sync.Mutex
	lines    []string
	restored int // how many of them came from a checkpoint
}

func line(r store.Record) string { return fmt.Sprintf("%s %d %x", r.Key, r.Version, r.Data) }

func (h *history) Apply(r store.Record) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.lines = append(h.lines, line(r))
	return nil
}

func (h *history) MarshalBinary() ([]byte, error) { return json.Marshal(h.lines) }

func (h *history) UnmarshalBinary(b []byte) error {
	var lines []string
	if err := json.Unmarshal(b, &lines); err != nil {
		return err
	}
	h.lines, h.restored = lines, len(lines)
	return nil
}

func (h *history) all() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.lines)
}

// A fixture is a journal's directory, with the fold and log of its last Open.
type fixture struct {
	fs          disk.FS
	dir         string
	segmentSize int64
	fold        *history
	log         *bytes.Buffer
}

func onDisk(t testing.TB, segmentSize int64) *fixture {
	return &fixture{fs: disk.OS, dir: t.TempDir(), segmentSize: segmentSize}
}

func (f *fixture) config() Config {
	f.fold, f.log = &history{}, &bytes.Buffer{}
	return Config{
		FS: f.fs, Dir: f.dir, SegmentSize: f.segmentSize,
		Logger: slog.New(slog.NewTextHandler(f.log, nil)),
		Fold:   f.fold, NewFold: func() store.Fold { return &history{} },
	}
}

func (f *fixture) open(t testing.TB) *Journal {
	t.Helper()
	j, err := Open(f.config())
	must(t, err)
	t.Cleanup(func() { _ = j.Close() })
	return j
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var testKeys = []string{"match/0123456789", "player/a-name-of-some-length", "k"}

// fill appends n records, to each of testKeys in turn.
func fill(t testing.TB, j *Journal, n int) {
	t.Helper()
	for i := range n {
		key := testKeys[i%len(testKeys)]
		last, _, err := j.Last(t.Context(), key)
		must(t, err)
		must(t, j.Append(t.Context(), key, last.Version, fmt.Appendf(nil, "move %d", i)))
	}
}

// readAll returns the records of the keys as lines, sorted.
func readAll(ctx context.Context, j *Journal, keys []string) (lines []string, err error) {
	for _, key := range keys {
		records, err := j.Read(ctx, key)
		if err != nil {
			return nil, err
		}
		for _, r := range records {
			lines = append(lines, line(r))
		}
	}
	return sorted(lines), nil
}

func sorted(lines []string) []string { return slices.Sorted(slices.Values(lines)) }

// wantRecords checks both the fold and what Read returns for testKeys.
func (f *fixture) wantRecords(t testing.TB, j *Journal, want []string) {
	t.Helper()
	if got := f.fold.all(); !slices.Equal(got, want) {
		t.Fatalf("the fold holds %q, want %q", got, want)
	}
	if got, err := readAll(t.Context(), j, testKeys); err != nil || !slices.Equal(got, sorted(want)) {
		t.Fatalf("read %q, %v; want %q", got, err, want)
	}
}

func wantError(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func isDamage(err error) bool {
	_, ok := errors.AsType[*store.DamageError](err)
	return ok
}
