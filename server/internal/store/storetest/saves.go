package storetest

import (
	"bytes"
	"testing"

	"github.com/gamesd/gamesd/server/internal/store"
)

// TestSaves checks the contract of [store.Saves]. It calls newSaves for each of its
// tests, which must return an empty one.
func TestSaves(t *testing.T, newSaves func(*testing.T) store.Saves) {
	t.Run("EachKeyHoldsItsLastSave", func(t *testing.T) { eachKeyHoldsItsLastSave(t, newSaves(t)) })
	t.Run("ARefusedWriteKeepsTheOldSave", func(t *testing.T) { aRefusedWriteKeepsTheOldSave(t, newSaves(t)) })
	t.Run("ReadersSeeWholeSaves", func(t *testing.T) { readersSeeWholeSaves(t, newSaves(t)) })
	t.Run("DeleteTakesOnlyThosePlayersSaves", func(t *testing.T) { deleteTakesOnlyThosePlayersSaves(t, newSaves(t)) })
}

var anasAlak = store.SaveKey{Player: "ana", Game: "alak"}

func wantSave(t *testing.T, saves store.Saves, key store.SaveKey, want []byte) {
	t.Helper()
	if got, err := saves.Read(t.Context(), key); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%v holds %.40q (%v), want %.40q", key, got, err, want)
	}
}

func eachKeyHoldsItsLastSave(t *testing.T, saves store.Saves) {
	keys := []store.SaveKey{anasAlak, {Player: "ana", Game: "2048"}, {Player: "aña", Game: "alak"}, {Player: "con", Game: "alak"}}
	locations := map[string]bool{"": true}
	for i, key := range keys {
		_, err := saves.Read(t.Context(), key)
		wantError(t, err, store.ErrNoSave)
		must(t, saves.Write(t.Context(), key, []byte("an older and longer save")))
		must(t, saves.Write(t.Context(), key, bytes.Repeat([]byte{0, 0xff}, i))) // not UTF-8, and the first is empty
		if locations[saves.Location(key)] {
			t.Errorf("%v has no location of its own: %q", key, saves.Location(key))
		}
		locations[saves.Location(key)] = true
	}
	for i, key := range keys {
		wantSave(t, saves, key, bytes.Repeat([]byte{0, 0xff}, i))
	}
}

func aRefusedWriteKeepsTheOldSave(t *testing.T, saves store.Saves) {
	largest := bytes.Repeat([]byte{7}, store.MaxSaveSize)
	must(t, saves.Write(t.Context(), anasAlak, largest))
	wantError(t, saves.Write(t.Context(), anasAlak, make([]byte, store.MaxSaveSize+1)), store.ErrSaveTooLarge)
	wantError(t, saves.Write(endedContext(t), anasAlak, nil), errCallerLeft)
	_, err := saves.Read(endedContext(t), anasAlak)
	wantError(t, err, errCallerLeft)
	wantSave(t, saves, anasAlak, largest)
}

func deleteTakesOnlyThosePlayersSaves(t *testing.T, saves store.Saves) {
	gone := []store.SaveKey{anasAlak, {Player: "ana", Game: "2048"}, {Player: "con", Game: "alak"}}
	kept := []store.SaveKey{{Player: "ana+2", Game: "alak"}, {Player: "banana", Game: "alak"}}
	for _, key := range append(gone, kept...) {
		must(t, saves.Write(t.Context(), key, []byte("a save")))
	}
	for range 2 {
		must(t, saves.Delete(t.Context(), "ana", "con", "nobody", ""))
	}
	for _, key := range gone {
		_, err := saves.Read(t.Context(), key)
		wantError(t, err, store.ErrNoSave)
	}
	for _, key := range kept {
		wantSave(t, saves, key, []byte("a save"))
	}
}

func readersSeeWholeSaves(t *testing.T, saves store.Saves) {
	save := func(n byte) []byte { return bytes.Repeat([]byte{n}, int(n)*10_000) }
	inParallel(8, func(i int) {
		for range 5 {
			wantError(t, saves.Write(t.Context(), anasAlak, save(byte(i+1))), nil)
			if got, err := saves.Read(t.Context(), anasAlak); err != nil || len(got) == 0 || !bytes.Equal(got, save(got[0])) {
				t.Errorf("read %d bytes that nobody wrote (%v)", len(got), err)
			}
		}
	})
}
