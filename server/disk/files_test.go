package disk_test

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/gamesd/gamesd/server/disk"
)

func TestReadFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a", "b", "file")
	if _, err := disk.ReadFile(disk.OS, path, 5); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
	if err := disk.Replace(disk.OS, path, []byte("hello")); err != nil {
		t.Fatal(err)
	}
	if got, err := disk.ReadFile(disk.OS, path, 5); err != nil || string(got) != "hello" {
		t.Errorf("at the limit: %q, %v", got, err)
	}
	if _, err := disk.ReadFile(disk.OS, path, 4); !errors.Is(err, disk.ErrTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
	if _, err := disk.ReadFile(disk.OS, dir, 1<<20); err == nil {
		t.Error("a directory was read as a file")
	}
}

func TestReplaceKeepsFilesPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	path := filepath.Join(t.TempDir(), "a", "file")
	if err := disk.Replace(disk.OS, path, nil); err != nil {
		t.Fatal(err)
	}
	for _, p := range []string{path, filepath.Dir(path)} {
		info, err := os.Stat(p)
		if err != nil {
			t.Fatal(err)
		}
		if info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", p, info.Mode())
		}
	}
}

func TestReplaceAtOnceLeavesOneWholeFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a", "b", "file")
	var wg sync.WaitGroup
	for n := range byte(8) {
		wg.Go(func() {
			if err := disk.Replace(disk.OS, path, bytes.Repeat([]byte{n + 1}, int(n+1)*1000)); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	got, err := os.ReadFile(path)
	if err != nil || !bytes.Equal(got, bytes.Repeat(got[:1], int(got[0])*1000)) {
		t.Errorf("the file mixes several writes (%d bytes, %v)", len(got), err)
	}
	if names, _ := disk.OS.List(filepath.Dir(path)); !slices.Equal(names, []string{"file"}) {
		t.Errorf("the directory holds %q", names)
	}
}
