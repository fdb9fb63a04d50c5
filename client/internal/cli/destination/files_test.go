//go:build unix

package destination

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestReplaceFile(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "grades.csv"), filepath.Join(dir, "link.csv")
	if err := errors.Join(os.WriteFile(file, []byte("old"), 0o600), os.Symlink(file, link)); err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()

	if err := errors.Join(checkReplaceable(link), replaceFile(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if got, _ := io.ReadAll(reader); string(got) != "old" {
		t.Errorf("the old file was written in place, and holds %q", got)
	}
	if got, _ := os.ReadFile(file); string(got) != "new" {
		t.Errorf("the link's target holds %q", got)
	}
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the permissions are not kept: %v, %v", info, err)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("a temporary file is left among %v", entries)
	}
}

func TestPathsFromALinkedWorkingDirectory(t *testing.T) {
	dir, _ := resolve(t.TempDir())
	class, link := filepath.Join(dir, "school", "class"), filepath.Join(dir, "link")
	if err := errors.Join(os.MkdirAll(class, 0o700), os.Symlink(class, link)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(link)
	above := filepath.Join(dir, "school", "grades.csv")
	for path, want := range map[string]string{"out/grades.csv": "out/grades.csv", "../grades.csv": above} {
		if got, err := absolutePath(path); err != nil || !filepath.IsAbs(got) || ShortPath(got) != want {
			t.Errorf("%s is %s, shown as %s: %v", path, got, ShortPath(got), err)
		}
	}
}
