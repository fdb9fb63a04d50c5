package admin

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/store"
)

func TestBackupIsWholeOrRefusesToStart(t *testing.T) {
	throughFaults(t, func(s sample, plan func()) {
		s.write(savePath, []byte("a save"))
		s.write("/data/tls/key.pem", []byte("a key"))
		plan()
		_, _, failure := s.Backup(t.Context(), "/copy")
		s.disk.Reboot()
		if names, _ := s.FS.List("/copy"); len(names) == 0 && failure != nil {
			return
		}
		if _, err := s.start("/copy"); err != nil {
			s.Dir = "/copy"
			if _, unrepaired := s.repair(); failure == nil || unrepaired == nil {
				t.Errorf("after %v: the start says %v, and repair %v", failure, err, unrepaired)
			}
		} else if s.dump("/copy") != s.dump(s.Dir) ||
			string(s.read("/copy/players/ana/alak/tablero.dat")) != "a save" || string(s.read("/copy/tls/key.pem")) != "a key" {
			t.Errorf("after %v, a server starts on a partial copy", failure)
		}
	})
}

// A busyFS has a server write the first save once the backup has listed the files.
type busyFS struct {
	disk.FS
	writeSave func()
}

func (b busyFS) Mkdir(path string) error {
	b.writeSave()
	return b.FS.Mkdir(path)
}

func TestBackupWhileTheFirstSaveIsWritten(t *testing.T) {
	s := newSample(t, 1, sampleRecords())
	busy := s.Store
	busy.FS = busyFS{s.FS, func() { s.write(savePath, []byte("a save")) }}
	_, _, err := busy.Backup(t.Context(), "/copy")
	must(t, err)
}

func TestBackupOfDamageFails(t *testing.T) {
	s := newSample(t, 1, sampleRecords())
	s.corrupt(live, 2)
	if _, _, err := s.Backup(t.Context(), "/copy"); !errors.As(err, new(*store.DamageError)) {
		t.Errorf("the backup: %v", err)
	}
	if _, err := s.start("/copy"); err == nil {
		t.Error("a server starts on the copy")
	}
}

func TestBackupStopsWithItsCaller(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, _, err := newSample(t, 1, sampleRecords()).Backup(ctx, "/copy")
	if !errors.Is(err, context.Canceled) || !strings.Contains(err.Error(), "incomplete") {
		t.Errorf("the backup: %v", err)
	}
}
