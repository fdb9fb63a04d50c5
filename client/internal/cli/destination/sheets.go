package destination

import (
	"archive/zip"
	"bufio"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// WriteSheets writes each sheet that is wanted, and returns a line for each file. CSV for standard
// output is written there at once.
func (to Set) WriteSheets(out *output.Printer, encode func(gamesv1.SheetFormat) ([]byte, error)) (written string, err error) {
	if to.CSV == StandardOutput {
		sheet, err := encode(gamesv1.SheetFormat_SHEET_FORMAT_CSV)
		if err != nil {
			return "", err
		}
		out.Print(wording.SanitizeLines(string(sheet)))
	}
	for _, file := range to.sheetFiles() {
		sheet, err := encode(file.format)
		if err != nil {
			return written, err
		}
		if err := replaceFile(file.path, sheet); err != nil {
			return written, failure.File("write", ShortPath(file.path), err)
		}
		written += "Wrote " + ShortPath(file.path) + "\n"
	}
	return written, nil
}

// A sheetFile is a file to which a sheet is written.
type sheetFile struct {
	path    string
	kind    string // the name of its flag, and its usual extension
	format  gamesv1.SheetFormat
	isSheet func(path string) bool
}

func (to Set) sheetFiles() (files []sheetFile) {
	if to.XLSX != "" {
		files = append(files, sheetFile{to.XLSX, flags.XLSX.Name, gamesv1.SheetFormat_SHEET_FORMAT_XLSX, isWorkbook})
	}
	if to.CSV != "" && to.CSV != StandardOutput {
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
	const byteOrderMark, contestHeader, marksHeader = "\ufeff", "contest,rank,player", "game,player,name,id"
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := bufio.NewReader(file).Peek(len(byteOrderMark + contestHeader))
	return bytes.Contains(start, []byte(contestHeader)) || bytes.Contains(start, []byte(marksHeader))
}
