// Package storetest is the conformance suite of package store. Every implementation
// of store.Log and of store.Saves runs it from a test of its own.
package storetest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gamesd/gamesd/server/internal/store"
)

// A Storage is the place where one log is kept.
type Storage struct {
	// Open opens the log. Except by TestSharedLog, it is called again only after the log has been closed.
	Open store.OpenFunc
	// FailWrites makes the next write fail, and perhaps others until the next Open.
	FailWrites func()
}

// TestLog checks the contract of [store.Log]. It calls newStorage for each of its
// tests, which must return an empty one.
func TestLog(t *testing.T, newStorage func(*testing.T) Storage) {
	for _, c := range []struct {
		name string
		test func(*testing.T, *openLog)
	}{
		{"KeysAreReadApartAndFoldedTogether", keysAreReadApartAndFoldedTogether},
		{"AppendChecksItsArguments", appendChecksItsArguments},
		{"LargestRecordsAtOnce", largestRecordsAtOnce},
		{"DataIsCopied", dataIsCopied},
		{"OneRacerWinsAndTheLosersSeeItsRecord", oneRacerWinsAndTheLosersSeeItsRecord},
		{"AClaimIsLostToTheSameServer", func(t *testing.T, l *openLog) { aClaimIsLost(t, l, l) }},
		{"ClaimsKeepALimit", func(t *testing.T, l *openLog) { claimsKeepALimit(t, l, l) }},
		{"ARefusedAppendTakesNoClaim", aRefusedAppendTakesNoClaim},
		{"TheOrderSurvivesReopening", theOrderSurvivesReopening},
		{"AnEndedContextChangesNothing", anEndedContextChangesNothing},
		{"AppendsCutShortTellTheTruth", appendsCutShortTellTheTruth},
		{"AFailedWriteIsReported", aFailedWriteIsReported},
	} {
		t.Run(c.name, func(t *testing.T) {
			l := &openLog{t: t, storage: newStorage(t)}
			l.open()
			c.test(t, l)
		})
	}
}

func keysAreReadApartAndFoldedTogether(t *testing.T, l *openLog) {
	keys := []string{"player/josé", "player/jose", "player/JOSE", "player/jos"}
	byKey := map[string][]string{}
	var all []string
	for i, data := range [][]byte{nil, {0}, {0xff, 0}, []byte("a"), []byte("b"), {0, 0}, []byte("c")} {
		r := store.Record{Key: keys[i%len(keys)], Version: uint64(i/len(keys) + 1), Data: data}
		must(t, l.Append(t.Context(), r.Key, r.Version-1, r.Data))
		all, byKey[r.Key] = append(all, describe(r)), append(byKey[r.Key], describe(r))
		wantRecords(t, "the fold", l.fold.all(), all)
		wantRecords(t, r.Key, l.read(r.Key), byKey[r.Key])
		if last, found, err := l.Last(t.Context(), r.Key); err != nil || !found || describe(last) != describe(r) {
			t.Errorf("the last record is %s (%v, %v), want %s", describe(last), found, err, describe(r))
		}
	}
	must(t, l.CatchUp(t.Context()))
	wantRecords(t, "the fold after CatchUp", l.fold.all(), all)
	if stats := l.Stats(); stats.Records != uint64(len(all)) || stats.Batches == 0 || stats.Bytes == 0 {
		t.Errorf("after %d appends: %+v", len(all), stats)
	}
}

func appendChecksItsArguments(t *testing.T, l *openLog) {
	ctx := t.Context()
	must(t, l.Append(ctx, "k", 0, nil))
	for _, version := range []uint64{0, 2} {
		wantError(t, l.Append(ctx, "k", version, nil), store.ErrConflict)
	}
	wantError(t, l.Append(ctx, "unknown", 1, nil), store.ErrConflict)
	for key, size := range map[string]int{"": 0, strings.Repeat("k", store.MaxKeySize+1): 0, "big": store.MaxDataSize + 1} {
		if err := l.Append(ctx, key, 0, make([]byte, size)); err == nil {
			t.Errorf("a key of %d bytes with %d of data was accepted", len(key), size)
		}
	}
	if records, err := l.Read(ctx, "unknown"); records != nil || err != nil {
		t.Errorf("an unknown key: %v, %v", records, err)
	}
	if _, found, err := l.Last(ctx, "unknown"); found || err != nil {
		t.Errorf("the last of an unknown key: %v, %v", found, err)
	}
	if writable, _ := l.Writable(); !writable || len(l.fold.all()) != 1 {
		t.Errorf("after refused appends: writable is %v, and the fold holds %q", writable, l.fold.all())
	}

	must(t, l.Close())
	must(t, l.Close())
	wantError(t, l.Append(ctx, "k", 1, nil), store.ErrClosed)
	_, err := l.Read(ctx, "k")
	wantError(t, err, store.ErrClosed)
}

func largestRecordsAtOnce(t *testing.T, l *openLog) {
	data := bytes.Repeat([]byte{7}, store.MaxDataSize)
	keys := []string{strings.Repeat("a", store.MaxKeySize), "b", "c"}
	inParallel(len(keys), func(i int) { wantError(t, l.Append(t.Context(), keys[i], 0, data), nil) })
	l.reopen()
	for _, key := range keys {
		if r, _, err := l.Last(t.Context(), key); err != nil || !bytes.Equal(r.Data, data) {
			t.Errorf("%.5s: %d bytes, %v", key, len(r.Data), err)
		}
	}
}

func dataIsCopied(t *testing.T, l *openLog) {
	data := []byte("a move")
	want := []string{describe(store.Record{Key: "k", Version: 1, Data: data})}
	must(t, l.Append(t.Context(), "k", 0, data))
	clear(data)
	last, _, err := l.Last(t.Context(), "k")
	must(t, err)
	clear(last.Data)
	wantRecords(t, "k", l.read("k"), want)
}

func oneRacerWinsAndTheLosersSeeItsRecord(t *testing.T, l *openLog) {
	const racers, rounds = 8, 50
	inParallel(racers, func(racer int) {
		key := fmt.Sprint("key/", racer%2)
		for version := range uint64(rounds) {
			err := l.Append(t.Context(), key, version, []byte{byte(racer)})
			records, _ := l.Read(t.Context(), key)
			if err != nil && !errors.Is(err, store.ErrConflict) || uint64(len(records)) <= version {
				t.Errorf("after %v at version %d, the key has %d records", err, version, len(records))
				return
			}
			r := records[version]
			if won := r.Data[0] == byte(racer); won != (err == nil) || !slices.Contains(l.fold.all(), describe(r)) {
				t.Errorf("racer %d was told %v, and %s is unapplied or says otherwise", racer, err, describe(r))
			}
		}
	})
	if got := l.Stats().Records; got != 2*rounds {
		t.Errorf("%d records, want %d", got, 2*rounds)
	}
}

func theOrderSurvivesReopening(t *testing.T, l *openLog) {
	const writers, appends = 4, 20
	for round := range uint64(3) {
		inParallel(writers, func(writer int) {
			for i := range uint64(appends) {
				wantError(t, l.Append(t.Context(), fmt.Sprint("key/", writer), round*appends+i, []byte("a move")), nil)
			}
		})
		before := l.fold.all()
		if want := int(round+1) * writers * appends; len(before) != want {
			t.Fatalf("the fold holds %d records, want %d", len(before), want)
		}
		l.reopen()
		wantRecords(t, "the fold", l.fold.all(), before)
	}
}

var errCallerLeft = errors.New("the caller has left")

func endedContext(t *testing.T) context.Context {
	ctx, cancel := context.WithCancelCause(t.Context())
	cancel(errCallerLeft)
	return ctx
}

func anEndedContextChangesNothing(t *testing.T, l *openLog) {
	must(t, l.Append(t.Context(), "k", 0, nil))
	wantError(t, l.Append(endedContext(t), "k", 1, nil), errCallerLeft)
	_, err := l.Read(endedContext(t), "k")
	wantError(t, err, errCallerLeft)
	_, _, err = l.Last(endedContext(t), "k")
	wantError(t, err, errCallerLeft)
	must(t, l.Append(t.Context(), "k", 1, nil))
}

// appendsCutShortTellTheTruth ends a context, and then closes the log, with appends
// under way. Exactly those that returned nil must be stored.
func appendsCutShortTellTheTruth(t *testing.T, l *openLog) {
	const writers, appendsBeforeCut = 8, 10
	for _, cause := range []error{errCallerLeft, store.ErrClosed} {
		ctx, cancel := context.WithCancelCause(t.Context())
		key := func(writer int) string { return fmt.Sprint(cause, "/", writer) }
		acknowledged := make([]uint64, writers)
		inParallel(writers, func(writer int) {
			defer cancel(errCallerLeft)
			for ; acknowledged[writer] < 100*appendsBeforeCut; acknowledged[writer]++ {
				if writer == 0 && acknowledged[writer] == appendsBeforeCut {
					if errors.Is(cause, store.ErrClosed) {
						wantError(t, l.Close(), nil)
					}
					return
				}
				if err := l.Append(ctx, key(writer), acknowledged[writer], nil); err != nil {
					if !errors.Is(err, errCallerLeft) {
						wantError(t, err, cause)
					}
					return
				}
			}
		})
		l.reopen()
		for writer, want := range acknowledged {
			if got := len(l.read(key(writer))); uint64(got) != want {
				t.Errorf("%s has %d records, and %d were acknowledged", key(writer), got, want)
			}
		}
	}
}

func aFailedWriteIsReported(t *testing.T, l *openLog) {
	must(t, l.Append(t.Context(), "k", 0, []byte("acknowledged")))
	acknowledged := l.fold.all()
	_, changed := l.Writable()
	l.storage.FailWrites()
	wantError(t, l.Append(t.Context(), "k", 1, []byte("unknown")), store.ErrFailed)
	<-changed
	if writable, _ := l.Writable(); writable {
		t.Error("the log is still writable")
	}
	wantRecords(t, "the fold", l.fold.all(), acknowledged)

	_ = l.Close() // It may return the failure.
	l.open()
	got := l.fold.all()
	if len(got) > 1 {
		acknowledged = append(acknowledged, describe(store.Record{Key: "k", Version: 2, Data: []byte("unknown")}))
	}
	wantRecords(t, "the fold", got, acknowledged)
	wantRecords(t, "k", l.read("k"), acknowledged)
	must(t, l.Append(t.Context(), "k", uint64(len(got)), nil))
}

func inParallel(count int, do func(i int)) {
	var wg sync.WaitGroup
	for i := range count {
		wg.Go(func() { do(i) })
	}
	wg.Wait()
}
