package submissions

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var levels = []string{"easy", "medium"}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// zipOf returns a zip. Each entry is NAME, NAME=CONTENT, or a header to be written as it is.
func zipOf(t testing.TB, entries ...any) string {
	t.Helper()
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	for _, entry := range entries {
		switch entry := entry.(type) {
		case string:
			name, content, _ := strings.Cut(entry, "=")
			w, err := z.Create(name)
			must(t, err)
			_, err = w.Write([]byte(content))
			must(t, err)
		case *zip.FileHeader:
			entry.CompressedSize64 = uint64(len(entry.Comment))
			w, err := z.CreateRaw(entry)
			must(t, err)
			_, err = w.Write([]byte(entry.Comment))
			must(t, err)
		}
	}
	must(t, z.Close())
	return out.String()
}

// create makes files, each NAME or NAME=CONTENT.
func create(t testing.TB, files ...string) {
	t.Helper()
	for _, file := range files {
		name, content, _ := strings.Cut(file, "=")
		must(t, os.MkdirAll(filepath.Dir(name), 0o700))
		must(t, os.WriteFile(name, []byte(content), 0o600))
	}
}

func find(t testing.TB, args ...string) Lineup {
	t.Helper()
	found, err := Find(args, levels, t.TempDir())
	must(t, err)
	return found
}

// contents lists a private copy as create takes it.
func contents(t testing.TB, dir string) (files []string) {
	t.Helper()
	if dir == "" {
		return nil
	}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if !entry.Type().IsRegular() {
			t.Errorf("%s is not a regular file", name)
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		files = append(files, strings.TrimSuffix(name+"="+string(content), "="))
		return err
	}))
	return files
}

// wantEntrants compares with one PLAYER|NAME|ID|FILES for each.
func wantEntrants(t *testing.T, found Lineup, want ...string) {
	t.Helper()
	var got []string
	for _, e := range found.Entrants {
		got = append(got, strings.Join([]string{e.Player, e.Name, e.ID, strings.Join(contents(t, e.Dir), " ") + e.Command}, "|"))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func wantPhrase(t *testing.T, text, phrase string) {
	t.Helper()
	if !strings.Contains(text, phrase) {
		t.Errorf("%q lacks %q", text, phrase)
	}
}
