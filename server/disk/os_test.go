package disk_test

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gamesd/gamesd/server/disk"
)

// Windows is where a reader and a rename get in each other's way.
func TestAFileIsReplacedWhileItIsBeingRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	versions := []string{"short", "much longer"}
	if err := disk.Replace(disk.OS, path, []byte(versions[0])); err != nil {
		t.Fatal(err)
	}
	var done atomic.Bool
	var reader sync.WaitGroup
	defer reader.Wait()
	defer done.Store(true)
	reader.Go(func() {
		for !done.Load() {
			if got, err := disk.ReadFile(disk.OS, path, 100); err != nil || !slices.Contains(versions, string(got)) {
				t.Errorf("read %q, %v", got, err)
				return
			}
		}
	})
	for n := range 20 {
		if err := disk.Replace(disk.OS, path, []byte(versions[n%2])); err != nil {
			t.Fatal(err)
		}
	}
}

func TestRenameMovesADirectory(t *testing.T) {
	from, to := filepath.Join(t.TempDir(), "from"), filepath.Join(t.TempDir(), "to")
	if err := errors.Join(disk.Replace(disk.OS, filepath.Join(from, "file"), nil), disk.OS.Rename(from, to)); err != nil {
		t.Fatal(err)
	}
	if _, err := disk.ReadFile(disk.OS, filepath.Join(to, "file"), 0); err != nil {
		t.Error(err)
	}
	if err := disk.OS.SyncDir(from); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("syncing the old name: %v", err)
	}
}
