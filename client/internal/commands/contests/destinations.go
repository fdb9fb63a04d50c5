package contests

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// standardOutput is the path that stands for it.
const standardOutput = "-"

// reportFlags are the flags that checkDestinations reads.
var reportFlags = []*flags.Flag{flags.XLSX, flags.CSV, flags.OutDir, flags.Language}

// destinations say where a report is written, and in which language. Each path is absolute
// or "", and CSV may be standardOutput.
type destinations struct {
	XLSX     string `json:"xlsx,omitempty"`
	CSV      string `json:"csv,omitempty"`
	Folder   string `json:"folder,omitempty"`
	Language string `json:"language,omitempty"`
}

// checkDestinations reads a call's destinations, and prepares them.
func (g *group) checkDestinations(call cli.Call) (to destinations, err error) {
	to.Language = cmp.Or(strings.ToLower(call.Flags.Text(flags.Language)), localeLanguage())
	if to.Language != "en" && to.Language != "es" {
		return to, call.UsageErrorf("--lang is en or es, not %s", wording.Quote(call.Flags.Text(flags.Language)))
	}
	for flag, path := range map[*flags.Flag]*string{flags.XLSX: &to.XLSX, flags.CSV: &to.CSV, flags.OutDir: &to.Folder} {
		if given := cli.ExpandHome(call.Flags.Text(flag)); given == standardOutput || isStandardOutput(given) {
			*path = standardOutput
		} else if given != "" {
			if *path, err = absolutePath(given); err != nil {
				return to, failure.File("write", given, err)
			}
		}
	}
	return to, g.prepareDestinations(call, to)
}

var spanishLocale = regexp.MustCompile(`^es([_.@-]|$)`)

func localeLanguage() string {
	if spanishLocale.MatchString(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))) {
		return "es"
	}
	return "en"
}

// prepareDestinations makes sure that a report can be written, so that no long wait ends in a
// mistyped path. It creates the folder, and changes no file.
func (g *group) prepareDestinations(call cli.Call, to destinations) error {
	switch {
	case to.Folder == standardOutput:
		return call.UsageErrorf("--out needs a folder, since each match gets a file")
	case to.XLSX == standardOutput:
		return call.UsageErrorf("--xlsx needs a file, since it writes no text: give it a name such as grades.xlsx")
	case to.CSV == standardOutput && g.out.JSON():
		return call.UsageErrorf("--json and --csv - both want standard output: give --csv a file")
	case to.CSV != "" && to.CSV == to.XLSX:
		return call.UsageErrorf("--xlsx and --csv name the same file: give each its own")
	}
	if to.Folder != "" { // first, since a sheet may go there too
		if err := prepareFolder(to.Folder); err != nil {
			return failure.File("write", shortPath(to.Folder), err)
		}
	}
	for _, file := range to.sheetFiles() {
		if file.holdsOtherWork() {
			return call.UsageErrorf("--%s would overwrite %s, which is no sheet: give it a name such as grades.%[1]s", file.kind, wording.ShellQuote(shortPath(file.path)))
		}
		if err := checkReplaceable(file.path); err != nil {
			return failure.File("write", shortPath(file.path), err)
		}
	}
	return nil
}

// A sheetFile is a file to which a sheet is written.
type sheetFile struct {
	path    string
	kind    string // the name of its flag, and its usual extension
	format  gamesv1.SheetFormat
	isSheet func(path string) bool
}

func (to destinations) sheetFiles() (files []sheetFile) {
	if to.XLSX != "" {
		files = append(files, sheetFile{to.XLSX, flags.XLSX.Name, gamesv1.SheetFormat_SHEET_FORMAT_XLSX, isWorkbook})
	}
	if to.CSV != "" && to.CSV != standardOutput {
		files = append(files, sheetFile{to.CSV, flags.CSV.Name, gamesv1.SheetFormat_SHEET_FORMAT_CSV, beginsLikeCSV})
	}
	return files
}

// holdsOtherWork tells whether the file exists, and is neither named nor made like such a sheet.
// In `--csv students/*` it is a student's program, and in `--xlsx class.zip` the whole class's.
func (f sheetFile) holdsOtherWork() bool {
	_, info := resolve(f.path)
	return info != nil && info.Mode().IsRegular() && info.Size() > 0 && !strings.EqualFold(filepath.Ext(f.path), "."+f.kind) && !f.isSheet(f.path)
}

func isWorkbook(path string) bool {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	defer archive.Close()
	_, err = fs.Stat(archive, "xl/workbook.xml")
	return err == nil
}

func beginsLikeCSV(path string) bool {
	const byteOrderMark, header = "\ufeff", "contest,rank,player"
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := bufio.NewReader(file).Peek(len(byteOrderMark + header))
	return bytes.Contains(start, []byte(header))
}
