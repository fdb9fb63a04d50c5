package storetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"sync"
	"testing"

	"github.com/gamesd/gamesd/server/internal/store"
)

// An openLog is the log under test, with the fold that it was opened with.
type openLog struct {
	store.Log
	t       *testing.T
	storage Storage
	fold    *recorder
}

func (l *openLog) open() {
	l.t.Helper()
	l.fold = &recorder{}
	log, err := l.storage.Open(l.t.Context(), l.fold, func() store.Fold { return &recorder{} })
	must(l.t, err)
	l.Log = log
	l.t.Cleanup(func() { _ = log.Close() })
}

func (l *openLog) reopen() {
	l.t.Helper()
	must(l.t, l.Close())
	l.open()
}

func (l *openLog) read(key string) (described []string) {
	l.t.Helper()
	records, err := l.Read(l.t.Context(), key)
	must(l.t, err)
	for _, r := range records {
		described = append(described, describe(r))
	}
	return described
}

// describe returns a short text that differs between any two records of the tests.
func describe(r store.Record) string {
	return fmt.Sprintf("%s #%d: %d bytes, %08x", r.Key, r.Version, len(r.Data), crc32.ChecksumIEEE(r.Data))
}

// A recorder is a fold that remembers every record, in order.
type recorder struct {
	mu      sync.Mutex
	records []string
}

func (f *recorder) Apply(r store.Record) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.records = append(f.records, describe(r))
	return nil
}

func (f *recorder) MarshalBinary() ([]byte, error)    { return json.Marshal(f.records) }
func (f *recorder) UnmarshalBinary(data []byte) error { return json.Unmarshal(data, &f.records) }

func (f *recorder) all() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.records)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got the error %v, want %v", got, want)
	}
}

func wantRecords(t *testing.T, where string, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("%s holds %q, want %q", where, got, want)
	}
}
