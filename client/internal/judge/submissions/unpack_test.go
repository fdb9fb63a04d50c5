package submissions

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const ana, ben = "Ana_1_assignsubmission_file/", "Ben_2_assignsubmission_file/"

func withMode(name string, mode fs.FileMode) *zip.FileHeader {
	header := &zip.FileHeader{Name: name}
	header.SetMode(mode)
	return header
}

func TestOneStudentIsRefusedAndTheRestPlay(t *testing.T) {
	var many []any
	for i := range maxFiles / 2 {
		many = append(many, fmt.Sprintf("%s%d/a/b", ana, i))
	}
	nested := "bot.py"
	for range maxZipDepth + 1 {
		nested = "a.zip=" + zipOf(t, nested)
	}
	half := func(name string) any { return &zip.FileHeader{Name: ana + name, UncompressedSize64: maxMB<<19 + 1} }
	for name, test := range map[string]struct {
		entries []any
		phrase  string
	}{
		"climbing":           {[]any{ana + "../" + ben + "bot.py"}, "leads out"},
		"climbing inside":    {[]any{ana + "a.zip=" + zipOf(t, `..\..\x`)}, "leads out"},
		"absolute":           {[]any{ana + "a.zip=" + zipOf(t, "/x")}, "leads out"},
		"drive":              {[]any{ana + "a.zip=" + zipOf(t, `C:\x`)}, "leads out"},
		"long path":          {[]any{ana + strings.Repeat("a/", 3000) + "x"}, "cannot be a file's"},
		"link":               {[]any{ana + "bot.py", withMode(ana+"data", fs.ModeSymlink)}, "data is a link"},
		"device":             {[]any{withMode(ana+"data", fs.ModeDevice)}, "special file"},
		"duplicate":          {[]any{ana + "bot.py", ana + "./bot.py"}, "two files named bot.py"},
		"file, then folder":  {[]any{ana + "a", ana + "a/b"}, "two files named a."},
		"folder, then file":  {[]any{ana + "a/b", ana + "a"}, "two files named a."},
		"encrypted":          {[]any{&zip.FileHeader{Name: ana + "bot.py", Flags: 1}}, "password"},
		"wrong checksum":     {[]any{&zip.FileHeader{Name: ana + "bot.py", Comment: "x", UncompressedSize64: 1, CRC32: 1}}, "damaged"},
		"longer than stated": {[]any{&zip.FileHeader{Name: ana + "bot.py", Comment: "xyz", UncompressedSize64: 1}}, "damaged"},
		"unknown method":     {[]any{&zip.FileHeader{Name: ana + "bot.py", Method: 14}}, "damaged"},
		"no zip":             {[]any{ana + "a.zip=Rar!"}, "a.zip is damaged"},
		"large":              {[]any{half("a"), half("b")}, "256 MB"},
		"overflowing":        {[]any{ana + "a=x", &zip.FileHeader{Name: ana + "b", UncompressedSize64: 1<<64 - 1}}, "256 MB"},
		"many":               {many, "10000 files"},
		"long list":          {[]any{ana + "a.zip=" + strings.Repeat("PK\x01\x02", maxZipEntries+1)}, "10000 files"},
		"deep":               {[]any{ana + nested}, "zips within zips"},
		"rar":                {[]any{ana + "report.pdf", ana + "bot.tar.gz"}, "bot.tar.gz is a kind of archive"},
		"empty":              {[]any{ana}, "No file"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			create(t, "class.zip="+zipOf(t, append(test.entries, ben+"bot.py=ben", ben+"old.rar", ben+"env/pyvenv.cfg", withMode(ben+"env/bin/python", fs.ModeSymlink))...))
			found, err := Find([]string{"class.zip"}, levels, "copies")
			must(t, err)
			wantEntrants(t, found, "Ana|Ana|1|", "Ben|Ben|2|bot.py=ben old.rar")
			wantPhrase(t, found.Entrants[0].Problem.En, test.phrase)
			if left := contents(t, "."); len(left) != 3 || strings.Contains(found.Entrants[0].Problem.Es, "%!") {
				t.Errorf("%d files are left, and the note is %q", len(left), found.Entrants[0].Problem.Es)
			}
		})
	}
}

func TestTheClassHasALimit(t *testing.T) {
	t.Chdir(t.TempDir())
	create(t, "bot.py=x")
	s := submission{files: []file{{name: "bot.py", path: "bot.py", size: 1}}}
	wantPhrase(t, fmt.Sprint(s.copyTo("a", &usage{bytes: maxClassGB << 30})), "in all")
	wantPhrase(t, fmt.Sprint(s.copyTo("b", &usage{files: maxClassFiles})), "in all")
}

func FuzzUnpack(f *testing.F) {
	f.Add(ana+"bot.py", zipOf(f, "a/b=x"))
	f.Add(ana+"a.zip", zipOf(f, "a/../../b", "c.zip="+zipOf(f, "d")))
	f.Add("a_101_102_.\x00./b-1.zip", zipOf(f, withMode("a", fs.ModeSymlink)))
	f.Fuzz(func(t *testing.T, name, content string) {
		if name = strings.TrimRight(strings.ReplaceAll(name, "=", ""), "/"); len(name) > 1<<15 {
			t.Skip("no zip holds such a name")
		}
		root := t.TempDir()
		class, other, copies := filepath.Join(root, "class.zip"), filepath.Join(root, "other.zip"), filepath.Join(root, "copies")
		must(t, os.WriteFile(class, []byte(zipOf(t, name+"="+content)), 0o600))
		must(t, os.WriteFile(other, []byte(content), 0o600))
		found, err := Find([]string{class, other}, levels, copies)
		must(t, err)
		files := 2
		for _, e := range found.Entrants {
			if files += len(contents(t, e.Dir)); (e.Dir == "") == (e.Problem.En == "") {
				t.Errorf("the entrant is %+v", e)
			}
		}
		if all := contents(t, root); len(all) != files {
			t.Errorf("some of %q belong to nobody", all)
		}
	})
}
