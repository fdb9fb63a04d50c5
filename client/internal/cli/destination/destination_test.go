package destination

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestAClassesZipIsNoWorkbook(t *testing.T) {
	for entry, want := range map[string]bool{"xl/workbook.xml": false, "Ana_1_assignsubmission_file/xl/workbook.xml": true, "ana.py": true} {
		file, err := os.Create(filepath.Join(t.TempDir(), "class.zip"))
		if err != nil {
			t.Fatal(err)
		}
		archive := zip.NewWriter(file)
		if err := errors.Join(archive.AddFS(fstest.MapFS{entry: {}}), archive.Close(), file.Close()); err != nil {
			t.Fatal(err)
		}
		if got := (Set{XLSX: file.Name()}).sheetFiles()[0].holdsOtherWork(); got != want {
			t.Errorf("a zip of %s holds other work: %t, want %t", entry, got, want)
		}
	}
}

func TestLocaleLanguage(t *testing.T) {
	for locale, want := range map[[3]string]string{
		{}: "en", {2: "es_MX.UTF-8"}: "es", {1: "es", 2: "en_US"}: "es", {"C", "es_ES", "es_ES"}: "en", {2: "estonian"}: "en",
	} {
		for i, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
			t.Setenv(name, locale[i])
		}
		if got := localeLanguage(); got != want {
			t.Errorf("%q: got %s, want %s", locale, got, want)
		}
	}
}
