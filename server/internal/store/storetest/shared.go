package storetest

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/gamesd/gamesd/server/internal/store"
)

// TestSharedLog checks what the contract of [store.Log] says of servers that share one. It opens
// each storage twice at once.
func TestSharedLog(t *testing.T, newStorage func(*testing.T) Storage) {
	for name, test := range map[string]func(t *testing.T, a, b *openLog){
		"CatchingUpShowsWhatAnotherAcknowledged": catchingUpShowsWhatAnotherAcknowledged,
		"OneServerWinsAndAllFoldOneOrder":        oneServerWinsAndAllFoldOneOrder,
		"AClaimIsLostToAnotherServer":            aClaimIsLost,
		"ClaimsKeepALimitAcrossServers":          claimsKeepALimit,
	} {
		t.Run(name, func(t *testing.T) {
			storage := newStorage(t)
			a, b := &openLog{t: t, storage: storage}, &openLog{t: t, storage: storage}
			a.open()
			b.open()
			test(t, a, b)
		})
	}
}

func catchingUpShowsWhatAnotherAcknowledged(t *testing.T, a, b *openLog) {
	for version := range uint64(100) {
		must(t, a.Append(t.Context(), "k", version, []byte{byte(version)}))
		must(t, b.CatchUp(t.Context()))
		wantRecords(t, "the other fold", b.fold.all(), a.fold.all())
		wantRecords(t, "the other's key", b.read("k"), a.fold.all())
		a, b = b, a
	}
}

func oneServerWinsAndAllFoldOneOrder(t *testing.T, a, b *openLog) {
	const racers, keys, rounds = 12, 3, 50
	var wins atomic.Int32
	inParallel(racers, func(racer int) {
		l, key := []*openLog{a, b}[racer%2], fmt.Sprint("key/", racer%keys)
		for version := range uint64(rounds) {
			mine := store.Record{Key: key, Version: version + 1, Data: []byte{byte(racer)}}
			err := l.Append(t.Context(), key, version, mine.Data)
			if err == nil {
				wins.Add(1)
			}
			if stored := slices.Contains(l.fold.all(), describe(mine)); stored != (err == nil) || !stored && !errors.Is(err, store.ErrConflict) {
				t.Errorf("racer %d was told %v, and its record's being in the fold is %v", racer, err, stored)
			}
		}
	})
	must(t, errors.Join(a.CatchUp(t.Context()), b.CatchUp(t.Context())))
	wantRecords(t, "the other fold", b.fold.all(), a.fold.all())
	if wins.Load() != keys*rounds || len(a.fold.all()) != keys*rounds {
		t.Errorf("%d appends won and %d are stored, want %d", wins.Load(), len(a.fold.all()), keys*rounds)
	}
}
